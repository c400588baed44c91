import type { LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { previewResult } from '~/domain/betting/preview';
import type { Listing } from '~/domain/sports/catalogue';
import { COUNTRIES } from '~/rules/countries';
import { formatMoney } from '~/rules/money';
import { refuse } from '~/rules/refusal';
import type { Sport } from '~/rules/sports';
import { RESULT_FIELDS, resultOf } from './result-fields';

export interface ResultView {
  sport: Sport;
  isOutright: boolean;
  /** The stored or proposed result, as it would be typed. */
  known: Record<'ending' | 'score' | 'periods' | 'winners' | 'nonRunners', string>;
  isCorrection: boolean;
  problem: string | null;
  /** With the fields that it was worked out from, to be sent again. */
  preview: { typed: Record<string, string>; rows: (string | number)[][] } | null;
}

export async function resultView(
  { request, context: { services, visit } }: LoaderFunctionArgs,
  { match, league }: Listing,
): Promise<ResultView> {
  const { searchParams } = new URL(request.url);
  const typed = Object.fromEntries([...searchParams].filter(([name, value]) => name in RESULT_FIELDS && value));
  const parsed = searchParams.has('ending') && z.object(RESULT_FIELDS).safeParse(typed);
  const result = parsed && (parsed.success ? resultOf(parsed.data) : refuse('score-invalid'));
  const moving = result && (result.ok ? await previewResult(services, match.id, result.value) : result);

  const known = match.proposedResult ?? match.result;
  const [score, placings] = known?.kind === 'placings' ? [null, known] : [known?.score, null];
  return {
    sport: league.sport,
    isOutright: match.away === '',
    isCorrection: match.result !== null,
    known: {
      ending: known?.kind ?? '',
      score: score ? `${score.home}-${score.away}` : '',
      periods: score?.periods.map((period) => period.join('-')).join(', ') ?? '',
      winners: placings?.winners.join('; ') ?? '',
      nonRunners: placings?.nonRunners.join('; ') ?? '',
    },
    problem: moving && !moving.ok ? visit.explain(moving) : null,
    preview:
      moving && moving.ok
        ? {
            typed,
            rows: moving.value.map(({ country, tickets, paid, takenBack }) => [
              COUNTRIES[country].region,
              tickets,
              formatMoney(paid, country),
              formatMoney(takenBack, country),
            ]),
          }
        : null,
  };
}
