import { migrationsApplied } from './database/migrations';
import type { Db } from './database/types';
import { storeValueIfAbsent, readStoredValue } from './stored-values';
import { OperatorError } from './operator-error';
import type { Settings } from './settings/index';

type Mode = Settings['MODE'];

/** Undefined in a database that has never held a site. */
export async function storedMode(db: Db): Promise<Mode | undefined> {
  return (await migrationsApplied(db)) > 0 ? (await readStoredValue<{ mode: Mode }>(db, 'mode'))?.mode : undefined;
}

export async function claimMode(db: Db, mode: Mode): Promise<void> {
  await storeValueIfAbsent(db, 'mode', { mode });
  await refuseOtherMode(db, mode);
}

/** Play money and demo logins must never become real, nor real balances be opened to the sandbox's calls. */
export async function refuseOtherMode(db: Db, mode: Mode): Promise<void> {
  const stored = (await storedMode(db)) ?? mode;
  if (stored !== mode)
    throw new OperatorError(`This database belongs to MODE=${stored}. MODE=${mode} needs one of its own.`);
}
