import { z } from 'zod';
import { findDraw } from '~/domain/games/draws';
import { ruleOnDraw } from '~/domain/games/official';
import { findMatch } from '~/domain/sports/catalogue';
import { readStoredMarkets, type PricedMarket } from '~/domain/sports/offer';
import { ruleOnMatch } from '~/domain/sports/staff-results';
import { controlMarket, createMatch, editMatch, haltMatch, priceMarket } from '~/domain/sports/trading';
import { queueUpload } from '~/domain/sports/uploads';
import type { Db } from '~/platform/database/types';
import { DATE_ORDERS } from '~/providers/feeds/football-data/dates';
import { MARKET_TYPES, MARKETS, type ScoreMarketType } from '~/rules/markets/catalogue';
import { readOdds } from '~/rules/odds';
import { accept, refuse } from '~/rules/refusal';
import { SPORTS } from '~/rules/sports';
import { field, idField, matching, plainText, requestIdField } from '~/web/fields';
import { momentField, numbered, priceField, textField, tickField, WHY } from '../fields';
import { intent, type Intent, type Intents, type Scene } from '../intent';
import { RESULT_FIELDS, resultOf } from '../result-fields';
import { staffPath } from '../routes';

const runnersField = field((typed) => {
  const lines = typed
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => /^(.*\S)\s+(\d+\.\d+)$/.exec(plainText(120).parse(line)));
  const runners = lines.flatMap((line) => {
    const odds = readOdds(line?.[2] ?? '');
    return line?.[1] && odds && !line[1].includes(';') ? [{ key: line[1], odds }] : [];
  });
  const areDistinct = new Set(runners.map(({ key }) => key)).size === lines.length;
  return areDistinct && lines.length >= 2 && lines.length <= 500 ? accept(runners) : refuse('runners-invalid');
});
const lineField = field((typed) =>
  /^\s*[-+−]?\d{1,3}(\.\d\d?)?\s*$/.test(typed) ? accept(Number(typed.replace('−', '-'))) : refuse('line-invalid'),
);

export function matchesActions({ country }: Scene): Intents {
  const shape = {
    requestId: requestIdField,
    sport: z.enum(SPORTS),
    region: textField(60),
    league: textField(80),
    home: textField(80),
    away: textField(80, null),
    startsAt: momentField(country),
  };
  return {
    create: intent(shape, {
      subject: ({ home, away }) => `match ${[home, away].filter(Boolean).join(' v ')}`,
      given: (plan) => plan,
      fields: { startsAt: ['time-past'] },
      run: ({ requestId, ...plan }, services) => createMatch(services, requestId, plan),
      next: ({ id }) => staffPath('match', { id }),
    }),
  };
}

export async function matchActions({ services: { db }, country, id }: Scene): Promise<Intents> {
  const subject = `match ${id}`;
  const next = (): string => staffPath('match', { id });
  const onMatch = {
    subject,
    next,
    async state(tx: Db) {
      const { home, away, startsAt, status, result, isHalted } = (await findMatch(tx, id))?.match ?? {};
      return { home, away, startsAt, status, result, isHalted };
    },
  };
  const onMarket = (isIt: (market: PricedMarket) => boolean) => async (tx: Db) => {
    const { type, line, outcomes = [] } = (await readStoredMarkets(tx, [id])).get(id)?.find(isIt) ?? {};
    return {
      type,
      line,
      ...Object.fromEntries(outcomes.map(({ key, odds, staffOdds, hold }) => [key, { odds, staffOdds, hold }])),
    };
  };
  const stored = (await readStoredMarkets(db, [id])).get(id) ?? [];
  const rows = Math.max(
    0,
    ...stored.map(({ outcomes }) => outcomes.length),
    ...MARKET_TYPES.map((type) => Object.keys(MARKETS[type].outcomes).length),
  );
  const prices = { ...numbered('odds', rows, () => priceField.optional()), allowsGift: tickField };
  const oddsAt = (input: object, place: number): string | null =>
    (input as Record<string, string | undefined>)[`odds${place}`] ?? null;

  return {
    edit: intent(
      { home: textField(80), away: textField(80, null), startsAt: momentField(country), ...WHY },
      {
        ...onMatch,
        fields: { startsAt: ['time-past', 'kick-off-fixed'] },
        run: (plan, services) => editMatch(services, id, plan),
      },
    ),
    halt: intent(WHY, { ...onMatch, run: (_, services) => haltMatch(services, id, true) }),
    resume: intent(WHY, { ...onMatch, run: (_, services) => haltMatch(services, id, false) }),
    postpone: intent(WHY, {
      ...onMatch,
      run: (_, services) => ruleOnMatch(services, id, { calledOff: { status: 'postponed', score: null } }),
    }),
    settle: intent(
      { ...RESULT_FIELDS, ...WHY },
      {
        ...onMatch,
        async run(typed, services) {
          const result = resultOf(typed);
          return result.ok ? ruleOnMatch(services, id, { result: result.value }) : result;
        },
      },
    ),
    price: intent(
      { ...prices, type: z.enum(MARKET_TYPES as [ScoreMarketType]), line: lineField.optional() },
      {
        subject,
        next,
        state: (tx, { type, line = null }) => onMarket((market) => market.type === type && market.line === line)(tx),
        fields: { line: ['line-invalid'] },
        async run(input, services) {
          const outcomes = Object.keys(MARKETS[input.type].outcomes).map((key, place) => ({
            key,
            odds: oddsAt(input, place),
          }));
          return outcomes.every(({ odds }) => odds)
            ? priceMarket(services, id, { type: input.type, line: input.line ?? null, outcomes }, input.allowsGift)
            : refuse('prices-missing');
        },
      },
    ),
    priceRunners: intent(
      { runners: runnersField, allowsGift: tickField },
      {
        subject,
        next,
        state: onMarket(({ type }) => type === 'outright'),
        run: ({ runners: outcomes, allowsGift }, services) =>
          priceMarket(services, id, { type: 'outright', line: null, outcomes }, allowsGift),
      },
    ),
    override: intent(
      { ...prices, ...numbered('suspended', rows, () => tickField), marketId: idField, ...WHY },
      {
        subject,
        next,
        state: (tx, { marketId }) => onMarket((market) => market.id === marketId)(tx),
        run(input, services) {
          const outcomes = stored.find((market) => market.id === input.marketId)?.outcomes ?? [];
          const orders = outcomes.map((outcome, place) => ({
            id: outcome.id,
            odds: oddsAt(input, place),
            isSuspended: (input as Record<string, unknown>)[`suspended${place}`] === true,
          }));
          return controlMarket(services, id, input.marketId, orders, input.allowsGift);
        },
      },
    ),
  };
}

export function importActions(): Intents {
  return {
    import: intent(
      { file: z.instanceof(File, { message: 'file-missing' }), dates: z.enum(DATE_ORDERS).optional() },
      {
        subject: 'import',
        given: ({ file: { name, size } }) => ({ name: plainText(100).parse(name), size }),
        run: async ({ file, dates: dateOrder }, services, by) =>
          queueUpload(services, {
            by,
            dateOrder,
            name: plainText(100).parse(file.name),
            bytes: new Uint8Array(await file.arrayBuffer()),
          }),
        next: () => staffPath('import'),
      },
    ),
  };
}

export function drawActions(): Intents {
  const numbers = matching(/^\s*\d{1,2}((\s*[,;]\s*|\s+|-)\d{1,2}){4}\s*$/, 'official-numbers').transform((typed) =>
    (typed.match(/\d+/g) ?? []).map(Number),
  );
  const onDraw = {
    subject: ({ id }: { id: number }) => `draw ${id}`,
    async state(db: Db, { id }: { id: number }) {
      const { status, official } = (await findDraw(db, id)) ?? {};
      return { status, official };
    },
  };
  const plain = (name: 'make-official' | 'cancel'): Intent =>
    intent(
      { id: idField },
      { ...onDraw, run: ({ id }, services, by) => ruleOnDraw(services, id, { intent: name }, by) },
    );
  const typed = (name: 'enter' | 'confirm'): Intent =>
    intent(
      { id: idField, numbers },
      {
        ...onDraw,
        fields: { numbers: ['official-numbers', 'official-differs'] },
        run: ({ id, numbers: drawn }, services, by) => ruleOnDraw(services, id, { intent: name, numbers: drawn }, by),
      },
    );
  return {
    'make-official': plain('make-official'),
    cancel: plain('cancel'),
    enter: typed('enter'),
    confirm: typed('confirm'),
  };
}
