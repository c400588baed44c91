import { previewResult, type MoneyToMove } from '~/domain/betting/preview';
import type { Services } from '~/domain/services';
import { findMatch, type Listing } from '~/domain/sports/catalogue';
import { ruleOnMatch } from '~/domain/sports/staff-results';
import type { Match } from '~/domain/sports/tables';
import { holdFeedOf } from '~/domain/sports/trading';
import { COUNTRIES } from '~/rules/countries';
import { formatMoney } from '~/rules/money';
import { refuse } from '~/rules/refusal';
import type { MatchResult } from '~/rules/sports';
import { hasUnusualScore, USUAL_SCORES } from '~/rules/usual-scores';
import { withControl } from '~/fields/controls';
import { found } from '~/fields/query';
import { optionalWhy, WHY } from '../fields';
import { staffForm, type StaffForm, type Typed } from '../forms/define';
import type { PageTools } from '../page';
import { RESULT_FIELDS, resultOf } from '../result-fields';
import { resultInWords } from '../result-words';
import { staffPath } from '~/staff-routes';

type Page = PageTools<'staffTrading'>;

/** What a preview shows: the result that stands, and the money that the new one moves. */
export function typedPreview(page: Page, match: Match, moving: MoneyToMove[]): Typed {
  const lines = moving.map(({ country, tickets, paid, takenBack }): [string, string] => [
    COUNTRIES[country].region,
    page.t('staffTrading', 'moves', {
      tickets,
      paid: formatMoney(paid, country),
      takenBack: formatMoney(takenBack, country),
    }),
  ]);
  return { storedResult: resultInWords(page, match, match.result), ...Object.fromEntries(lines) };
}

export function settleForm(page: Page, id: number): StaffForm {
  const { text, t } = page;
  const stored = async ({ db }: Services): Promise<Listing> => found(await findMatch(db, id));
  const preview = async (result: MatchResult, services: Services): Promise<Typed | null> => {
    const moving = await previewResult(services, id, result);
    return moving.ok ? typedPreview(page, (await stored(services)).match, moving.value) : null;
  };
  return staffForm(
    { ...RESULT_FIELDS, why: withControl(WHY.why, { hint: text.resultSource }) },
    {
      subject: `match ${id}`,
      async saved(typed, services) {
        await holdFeedOf(services, (await stored(services)).match);
        const result = resultOf(typed);
        return result.ok ? preview(result.value, services) : null;
      },
      async state(_, services) {
        const { match } = await stored(services);
        return { result: resultInWords(page, match, match.result), status: text[match.status] };
      },
      async doubts(typed, services) {
        const { match, league } = await stored(services);
        const [[least, most], [score = []]] = [USUAL_SCORES[league.sport], typed.score];
        const result = resultOf(typed);
        const shown =
          result.ok && hasUnusualScore(league.sport, result.value) && (await preview(result.value, services));
        if (!shown) return [];
        const { storedResult, ...money } = shown;
        return [
          t('staffDoubts', 'score', { home: match.home, away: match.away, score: score.join('-'), least, most }),
          ...Object.entries(money).map((line) => line.join(': ')),
        ];
      },
      async run(typed, services) {
        const result = resultOf(typed);
        return result.ok ? ruleOnMatch(services, id, { result: result.value }) : result;
      },
      next: () => staffPath('match', { id }),
    },
  );
}

export function typedDispute(page: Page, match: Match): Typed {
  return {
    storedResult: resultInWords(page, match, match.result),
    otherResult: resultInWords(page, match, match.proposedResult),
  };
}

/** Makes the result that stands the staff's own, so that the other does not come back. It moves no money. */
export function keepResultForm(page: Page, id: number): StaffForm {
  const stored = async ({ db }: Services): Promise<Match> => found(await findMatch(db, id)).match;
  return staffForm(optionalWhy(page.text), {
    subject: `match ${id}`,
    async saved(_, services) {
      await holdFeedOf(services, await stored(services));
      return typedDispute(page, await stored(services));
    },
    async run(_, services) {
      const { result, proposedResult } = await stored(services);
      return result && proposedResult ? ruleOnMatch(services, id, { result }) : refuse('already-decided');
    },
    next: () => staffPath('match', { id }),
  });
}
