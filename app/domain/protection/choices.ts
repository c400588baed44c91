import { refusableTransaction, inTransaction } from '~/platform/database/queries';
import { BREAK_DAYS, changeLimit, type BreakKind, type LimitName, type LimitValue } from '~/rules/protection';
import { accept, refuse, type Result } from '~/rules/refusal';
import { DAY, later } from '~/rules/time';
import type { Services } from '../services';
import { lockWallets } from '../wallet/ledger';
import { standingOf } from './standing';
import { protections } from './tables';

/** Null takes a limit away, which is a loosening like any other. What is left out stays as it is. */
export function setLimits(
  { db, clock }: Services,
  playerId: number,
  wanted: { [Name in LimitName]?: LimitValue<Name> | null },
): Promise<void> {
  return inTransaction(db, async (tx) => {
    await lockWallets(tx, [playerId]);
    const { limits } = await standingOf(tx, playerId, clock.now());
    for (const name of Object.keys(wanted) as LimitName[]) {
      const value = wanted[name];
      if (value !== undefined) Object.assign(limits, { [name]: changeLimit(limits[name], value, clock.now()) });
    }
    await tx
      .insert(protections)
      .values({ playerId, limits })
      .onConflictDoUpdate({ target: protections.playerId, set: { limits } });
  });
}

/** A break can be made longer. Nothing shortens or ends one. */
export function takeBreak({ db, clock }: Services, playerId: number, days: number): Promise<Result<null>> {
  return refusableTransaction(db, async (tx) => {
    const breakKind = breakKindOf(days);
    if (!breakKind) return refuse('break-invalid');
    await lockWallets(tx, [playerId]);
    const { onBreak } = await standingOf(tx, playerId, clock.now());
    const breakUntil = later(clock.now(), days * DAY);
    if (onBreak && onBreak.until > breakUntil) return refuse('break-shorter');
    const taken = { breakKind: onBreak?.kind === 'self-exclusion' ? onBreak.kind : breakKind, breakUntil };
    await tx
      .insert(protections)
      .values({ playerId, ...taken })
      .onConflictDoUpdate({ target: protections.playerId, set: taken });
    return accept(null);
  });
}

function breakKindOf(days: number): BreakKind | undefined {
  return (Object.keys(BREAK_DAYS) as BreakKind[]).find((kind) => BREAK_DAYS[kind].includes(days));
}
