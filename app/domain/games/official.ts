import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import { refusableTransaction } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { BALLS } from '~/rules/games/five-ninety';
import { areDistinctWithin } from '~/rules/games/picks';
import { accept, refuse, type Result } from '~/rules/refusal';
import type { Services } from '../services';
import { draws, gameTickets, type Draw } from './tables';

export type OfficialRuling =
  { intent: 'make-official' | 'cancel' } | { intent: 'enter' | 'confirm'; numbers: number[] };

/** 5/90 draws that are on sale, or that wait for their official numbers. */
export function undrawnFiveNinety(db: Db): Promise<Draw[]> {
  return db
    .select()
    .from(draws)
    .where(and(eq(draws.game, '5-90'), eq(draws.status, 'open')))
    .orderBy(draws.closesAt)
    .limit(50);
}

/** Official numbers count once a second person has typed the same ones. Cancelling takes two people as well. */
export function ruleOnDraw(
  { db, clock }: Services,
  id: number,
  ruling: OfficialRuling,
  by: string,
): Promise<Result<null>> {
  return refusableTransaction(db, async (tx) => {
    const [draw] = await tx
      .select()
      .from(draws)
      .where(and(eq(draws.id, id), eq(draws.game, '5-90')))
      .for('update');
    if (draw?.status !== 'open') return refuse('already-decided');
    const change = await changeFor(tx, draw, ruling, by, clock.now());
    if (change.ok) await tx.update(draws).set(change.value).where(eq(draws.id, id));
    return change.ok ? accept(null) : change;
  });
}

async function changeFor(
  tx: Tx,
  { id, official, closesAt }: Draw,
  ruling: OfficialRuling,
  by: string,
  now: Date,
): Promise<Result<Partial<Draw>>> {
  // Players must know how a draw will be made before they buy into it.
  if (ruling.intent === 'make-official')
    return official || (await tx.$count(gameTickets, eq(gameTickets.drawId, id)))
      ? refuse('draw-has-tickets')
      : accept({ official: {} });
  if (!official || now < closesAt) return refuse('draw-not-due');
  if (!('numbers' in ruling)) {
    if (!official.cancelAskedBy) return accept({ official: { ...official, cancelAskedBy: by } });
    return official.cancelAskedBy === by
      ? refuse('second-person')
      : accept({ status: 'cancelled', official: { ...official, confirmedBy: by } });
  }

  const { intent, numbers } = ruling;
  if (numbers.length !== 5 || !areDistinctWithin(numbers, 1, BALLS)) return refuse('official-numbers');
  if (intent === 'enter') return accept({ official: { numbers, enteredBy: by } });
  if (!official.numbers || official.enteredBy === by) return refuse('second-person');
  if (!isDeepStrictEqual(numbers, official.numbers)) return refuse('official-differs');
  return accept({ status: 'drawn', official: { ...official, confirmedBy: by }, outcome: { numbers, matches: [] } });
}
