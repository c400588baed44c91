import { and, eq, ne, type SQL } from 'drizzle-orm';
import { inTransaction, isAnyOf, takeTurn } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import type { DateOrder } from '~/providers/feeds/football-data/dates';
import { readFootballData, type FileProblem } from '~/providers/feeds/football-data/read';
import { pairingOf, type FileMatch, type RowProblem } from '~/providers/feeds/football-data/rows';
import { groupBy } from '~/rules/lists';
import { DAY } from '~/rules/time';
import { ticketsPlacedLate } from '../betting/late';
import type { Services } from '../services';
import { applyUpdates } from './feed/apply';
import { matches } from './tables';

const SOURCE = 'football-data';
const MOVED_WITHIN_DAYS = 14;

export interface ImportReport {
  matches: number;
  results: number;
  /** Results for matches that have not kicked off yet by the platform's clock. They are not taken. */
  resultsAhead: number;
  /** Stored results that this file changed. */
  corrected: number;
  /** Tickets that were placed after a kick-off that turned out to be earlier. */
  lateTickets: number[];
  skipped: { line: number; problem: RowProblem }[];
}

/** Imports a football-data.co.uk file. A problem with the file as a whole imports nothing; a repeat changes nothing. */
export async function importFile(
  services: Services,
  bytes: Buffer,
  dateOrder?: DateOrder,
  onProgress?: (done: number, total: number) => Promise<void>,
): Promise<ImportReport | { problem: FileProblem }> {
  const file = readFootballData(bytes, dateOrder);
  if ('problem' in file) return file;

  const now = services.clock.now();
  await followMoves(services, file.matches);
  const inFile = and(
    eq(matches.source, SOURCE),
    isAnyOf(
      matches.key,
      file.matches.map(({ key }) => key),
    ),
  );
  const before = await finalScores(services.db, inFile);
  await applyUpdates(services, SOURCE, file.matches, { onProgress });
  const after = await finalScores(services.db, inFile);
  const results = file.matches.filter(({ result }) => result);
  return {
    matches: file.matches.length,
    results: results.length,
    resultsAhead: results.filter(({ fixture }) => fixture.startsAt > now).length,
    corrected: [...before].filter(([id, score]) => after.get(id) !== score).length,
    lateTickets: await ticketsPlacedLate(services.db, inFile),
    skipped: file.skipped,
  };
}

async function finalScores(db: Db, which: SQL | undefined): Promise<Map<number, string>> {
  const rows = await db.select({ id: matches.id, result: matches.result }).from(matches).where(which);
  return new Map(
    rows.flatMap(({ id, result }) =>
      result?.kind === 'played' ? [[id, `${result.score.home}-${result.score.away}`] as const] : [],
    ),
  );
}

/** The files have no match ids. A stored fixture whose teams return under a nearby date takes that date's key. */
function followMoves({ db }: Services, incoming: readonly FileMatch[]): Promise<void> {
  return inTransaction(db, async (tx) => {
    await takeTurn(tx, `feed:${SOURCE}`);
    const keys = new Set(incoming.map(({ key }) => key));
    const fromFiles = eq(matches.source, SOURCE);
    const known = new Set(
      (
        await tx
          .select({ key: matches.key })
          .from(matches)
          .where(and(fromFiles, isAnyOf(matches.key, [...keys])))
      ).map(({ key }) => key),
    );
    const waiting = await tx
      .select({ id: matches.id, key: matches.key })
      .from(matches)
      .where(and(fromFiles, ne(matches.status, 'finished')));
    const candidates: Map<string, typeof waiting> = groupBy(
      waiting.filter(({ key }) => !keys.has(key)),
      ({ key }) => pairingOf(key).teams,
    );

    for (const { key } of incoming.filter((match) => !known.has(match.key))) {
      const { teams, date } = pairingOf(key);
      const daysApart = (stored: { key: string }): number =>
        Math.abs(Date.parse(pairingOf(stored.key).date) - Date.parse(date)) / DAY;
      const [nearest, ...others] = (candidates.get(teams) ?? []).sort((a, b) => daysApart(a) - daysApart(b));
      if (!nearest || daysApart(nearest) > MOVED_WITHIN_DAYS) continue;
      candidates.set(teams, others);
      await tx.update(matches).set({ key }).where(eq(matches.id, nearest.id));
    }
  });
}
