import type { importFile } from '~/domain/sports/import';
import type { Translator } from '~/locales/translator';

export type ImportReply =
  | { matches: number; results: number; resultsAhead: number; skipped: { line: number; reason: string }[] }
  | { error: string };

/** An import's outcome in words, as the command, the operator API and the staff page all give it. */
export function importReply(report: Awaited<ReturnType<typeof importFile>>, { t }: Pick<Translator, 't'>): ImportReply {
  if ('problem' in report) return { error: t('importProblems', report.problem.code, report.problem.params) };
  return {
    ...report,
    skipped: report.skipped.map(({ line, problem }) => ({
      line,
      reason: t('importProblems', problem.code, problem.params),
    })),
  };
}
