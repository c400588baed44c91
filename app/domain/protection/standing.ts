import { prepared, type Slots } from '~/platform/database/prepared';
import { and, eq, gt, sql, type SQL } from 'drizzle-orm';
import { isAnyOf } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { atLeastZero, minus, negated, smallest, ZERO, type Minor } from '~/rules/money';
import { limitAt, PERIOD_NAMES, PERIODS, type BreakKind, type LimitKind, type Limits } from '~/rules/protection';
import { refuse, type Refusal } from '~/rules/refusal';
import { later } from '~/rules/time';
import { players } from '../players/tables';
import { entries, PLAY_KINDS, transfers, type Account, type TransferKind } from '../wallet/tables';
import { protections } from './tables';
import type { Services } from '../services';
import type { Player } from '../players/accounts';

export interface Standing {
  limits: Limits;
  /** Cooling off or self-exclusion, while it lasts. */
  onBreak: { kind: BreakKind; until: Date } | null;
}

const protectionsOfPerson = prepared((db, { playerId }: Slots<'playerId'>) =>
  db
    .select()
    .from(protections)
    .where(
      sql`${protections.playerId} = any(${playerId}::bigint || array(
        select other.id from ${players} own join ${players} other using (person_key) where own.id = ${playerId}))`,
    )
    .orderBy(sql`${protections.breakUntil} desc nulls last`),
);

export async function standingOf(db: Db, playerId: number, now: Date): Promise<Standing> {
  const rows = await protectionsOfPerson(db, { playerId });
  const limits = rows.find((row) => row.playerId === playerId)?.limits ?? {};
  const { breakKind: kind, breakUntil: until } = rows[0] ?? {};
  return {
    limits: Object.fromEntries(Object.entries(limits).map(([name, limit]) => [name, limitAt(limit, now)])),
    onBreak: kind && until && until > now ? { kind, until } : null,
  };
}

const standingsShown = new WeakMap<Player, Promise<Standing>>();

/** For choosing what to show, which several parts of a page ask. A player is read afresh for each request, and so is this. */
export function shownStanding({ db, clock }: Services, player: Player): Promise<Standing> {
  const standing = standingsShown.get(player) ?? standingOf(db, player.id, clock.now());
  standingsShown.set(player, standing);
  return standing;
}

/** What was paid in, before tax, and what was staked less what came back. An open bet counts as lost. */
export async function usageSince(db: Db, playerId: number, since: Date): Promise<Record<LimitKind, Minor>> {
  const total = (kinds: readonly TransferKind[], accounts: Account[]): SQL<Minor> =>
    sql`coalesce(sum(${entries.amount}) filter (where ${isAnyOf(transfers.kind, kinds)} and ${isAnyOf(entries.account, accounts)}), 0)::bigint`;
  const [row] = await db
    .select({ deposit: total(['deposit'], ['cash', 'tax-deposit']), gain: total(PLAY_KINDS, ['cash']) })
    .from(transfers)
    .innerJoin(entries, eq(entries.transferId, transfers.id))
    .where(and(eq(transfers.playerId, playerId), gt(transfers.createdAt, since)));
  return { deposit: row?.deposit ?? ZERO, loss: negated(row?.gain ?? ZERO) };
}

/** Why the player may not deposit or stake this much now, or null. Call it under their wallet's lock. */
export async function protectionRefusal(
  db: Db,
  playerId: number,
  kind: LimitKind,
  amount: Minor,
  now: Date,
): Promise<Refusal | null> {
  const { limits, onBreak } = await standingOf(db, playerId, now);
  if (onBreak) return refuse(onBreak.kind);
  const allowances: Minor[] = [];
  for (const period of PERIOD_NAMES) {
    const most = limits[`${kind}-${period}`]?.value ?? null;
    if (most !== null)
      allowances.push(minus(most, (await usageSince(db, playerId, later(now, -PERIODS[period])))[kind]));
  }
  return allowances.some((left) => amount > left)
    ? refuse(`${kind}-limit`, { left: atLeastZero(smallest(...allowances)) })
    : null;
}

export function stakeRefusal(db: Db, playerId: number, cash: Minor, now: Date): Promise<Refusal | null> {
  return protectionRefusal(db, playerId, 'loss', cash, now);
}

export async function isOnBreak(db: Db, playerId: number, now: Date): Promise<boolean> {
  return (await standingOf(db, playerId, now)).onBreak !== null;
}
