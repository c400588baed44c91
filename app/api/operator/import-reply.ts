import type { importFile } from '~/domain/season-files/import';
import type { Translator } from '~/locales/translator';

const NOTES_GIVEN = 200;

export type ImportReply =
  | {
      matches: number;
      results: number;
      resultsAhead: number;
      warnings: string[];
      skipped: { line: number; reason: string }[];
    }
  | { error: string };

/** An import's outcome in words, as the command, the operator API and the staff page all give it. */
export function importReply(report: Awaited<ReturnType<typeof importFile>>, { t }: Pick<Translator, 't'>): ImportReply {
  if ('problem' in report) return { error: t('importProblems', report.problem.code, report.problem.params) };
  const { corrected, lateTickets, newerPrices = 0, notes = [], ...counts } = report;
  const warnings = [
    counts.resultsAhead > 0 && t('staffImport', 'resultsAhead', { count: counts.resultsAhead }),
    corrected > 0 && t('staffImport', 'corrected', { count: corrected }),
    newerPrices > 0 && t('staffImport', 'newerPrices', { count: newerPrices }),
    lateTickets.length > 0 && t('staffImport', 'lateTickets', { tickets: lateTickets.join(', ') }),
    ...notes
      .slice(0, NOTES_GIVEN)
      .map(({ line, problem }) =>
        t('staffImport', 'skippedLine', { line, reason: t('importProblems', problem.code, problem.params) }),
      ),
    notes.length > NOTES_GIVEN && t('staffImport', 'moreNotes', { notes: notes.length - NOTES_GIVEN }),
  ].filter((warning) => warning !== false);
  return {
    ...counts,
    warnings,
    skipped: report.skipped.map(({ line, problem }) => ({
      line,
      reason: t('importProblems', problem.code, problem.params),
    })),
  };
}

/** Such as "1 match, 0 results, 2 rows skipped". */
export function importCounts(reply: Exclude<ImportReply, { error: string }>, { t }: Pick<Translator, 't'>): string {
  return [
    t('staffImport', 'matchCount', { count: reply.matches }),
    t('staffImport', 'resultCount', { count: reply.results }),
    t('staffImport', 'skippedCount', { count: reply.skipped.length }),
  ].join(', ');
}
