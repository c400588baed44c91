import { eq } from 'drizzle-orm';
import { requireSoleUse } from './database/other-processes';
import { inTransaction, advisoryLock } from './database/queries';
import { rewriteValues, sampleOf, sealedPlaces, type Place } from './database/sealed-values';
import type { Db, Tx } from './database/types';
import { readStoredValue, storeValue } from './stored-values';
import { OperatorError } from './operator-error';
import { keyCheckOf, randomToken, secretsOf, type Secrets } from './secrets';
import { installation } from './tables';

// The database records which key its data is under, so that no command works with another.

const RECORD = 'secret-key';
/** A sandbox without SECRET_KEY keeps its key here, where every process finds it. */
const GENERATED = 'secret';
const SAMPLE_SIZE = 200;

interface KeyRecord {
  check: string;
  /** Oldest first, each sealed under the present key. */
  earlier: string[];
}

/** How much of the first release's data a key must open. */
type Share = 'most' | 'some';

interface Keys {
  key: string;
  earlier: string[];
}

/** For a process that may seal something. The first one settles the key, and makes one up if none is set. */
export function openSecrets(db: Db, configured: string | undefined): Promise<Secrets> {
  return inTransaction(db, async (tx) => {
    await advisoryLock(tx, RECORD);
    const proven = await provenKeys(tx, configured);
    const keys = proven ?? { key: randomToken(), earlier: [] };
    if (!proven) await storeValue(tx, GENERATED, { key: keys.key });
    if (!(await readStoredValue(tx, RECORD))) await recordKeys(tx, keys);
    return secretsOf(keys.key, keys.earlier);
  });
}

/** Refuses a key that is not the data's, and writes nothing. Null while there is neither a key nor data under one. */
export async function checkKey(
  db: Db,
  configured: string | undefined,
  mustOpen: Share = 'most',
): Promise<Secrets | null> {
  const keys = await provenKeys(db, configured, mustOpen);
  return keys && secretsOf(keys.key, keys.earlier);
}

export async function isRecordedKey(db: Db, secrets: Secrets): Promise<boolean> {
  return (await readStoredValue<KeyRecord>(db, RECORD))?.check === keyCheckOf(secrets);
}

export interface KeyChange {
  before: Secrets;
  after: Secrets;
  resealed: number;
  /** Sealed under some other key, and left as they were. */
  unreadable: number;
}

/** Seals everything afresh and records the new key. What was signed under the old one is the caller's to renew. */
export async function replaceKey(tx: Tx, configured: string | undefined, newKey: string): Promise<KeyChange> {
  await advisoryLock(tx, RECORD);
  await requireSoleUse(tx);
  const keys = await provenKeys(tx, configured, 'some');
  if (!keys) throw new OperatorError('This database has no key yet. Start it with the one that you want.');
  const earlier = [...keys.earlier, keys.key];
  if (earlier.includes(newKey)) throw new OperatorError('NEW_SECRET_KEY has been used here before. Make a new one.');

  const change = {
    before: secretsOf(keys.key, keys.earlier),
    after: secretsOf(newKey, earlier),
    resealed: 0,
    unreadable: 0,
  };
  for (const place of await sealedPlaces(tx))
    await rewriteValues(tx, place, (sealed) => {
      const text = change.before.tryUnseal(sealed);
      change[text === null ? 'unreadable' : 'resealed']++;
      return text === null ? sealed : change.after.seal(text);
    });
  await recordKeys(tx, { key: newKey, earlier });
  await tx.delete(installation).where(eq(installation.name, GENERATED));
  return change;
}

export function wrongKey(): OperatorError {
  return new OperatorError('SECRET_KEY is not the key that this data is under. Nothing was done with it.');
}

async function recordKeys(tx: Tx, { key, earlier }: Keys): Promise<void> {
  const secrets = secretsOf(key);
  const record: KeyRecord = { check: keyCheckOf(secrets), earlier: earlier.map(secrets.seal) };
  await storeValue(tx, RECORD, record);
}

/** Without a record, as in data from the first release, the key is proved by the sealed values that it opens. */
async function provenKeys(db: Db, configured: string | undefined, mustOpen: Share = 'most'): Promise<Keys | null> {
  const generated = (await readStoredValue<{ key: string }>(db, GENERATED))?.key;
  const record = await readStoredValue<KeyRecord>(db, RECORD);
  const sample = record ? [] : await sealedSample(db);
  const shareOpenedBy = (key: string): number => {
    const secrets = secretsOf(key);
    if (record) return Number(record.check === keyCheckOf(secrets));
    return sample.length === 0
      ? 1
      : sample.filter((sealed) => secrets.tryUnseal(sealed) !== null).length / sample.length;
  };

  const key = configured ?? generated;
  if (!key && !record && sample.length === 0) return null;
  const share = key ? shareOpenedBy(key) : 0;
  if (key && (share >= 0.5 || (share > 0 && mustOpen === 'some')))
    return { key, earlier: record?.earlier.map(secretsOf(key).unseal) ?? [] };

  if (!configured) throw new OperatorError('This data is under a SECRET_KEY, and none is set.');
  if (generated && shareOpenedBy(generated) >= 0.5)
    throw new OperatorError(
      'This data is under the key that the sandbox made for itself. Unset SECRET_KEY. ' +
        'To move to yours, set it as NEW_SECRET_KEY and run `uwanja change-key`.',
    );
  if (share === 0) throw wrongKey();
  throw new OperatorError(
    'The site has run under two keys, and most of its data is not under this SECRET_KEY. Set the other. ' +
      'If that is lost, `uwanja change-key --skip-unreadable` carries on from this one.',
  );
}

/** Games seal new seeds all day under whatever key they are given, so seeds count only if there is nothing else. */
async function sealedSample(db: Db): Promise<string[]> {
  const places = await sealedPlaces(db);
  const isLasting = ({ column, property = column }: Place): boolean => !/seed$/i.test(property);
  const lasting = await sampleOf(db, places.filter(isLasting), SAMPLE_SIZE);
  return lasting.length > 0 ? lasting : sampleOf(db, places, SAMPLE_SIZE);
}
