import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withChances } from '~/rules/markets/chances';
import { judge } from '~/rules/markets/grading';
import { gradeBetween } from '~/rules/markets/refunds';
import { partOffer, remainderOf, wholeOffer } from '~/rules/tickets/cashout';
import { liabilitiesOf } from '~/rules/tickets/liability';
import { decide, exciseOn } from '~/rules/tickets/payout';
import { market, oneXTwo, played } from '../../support/feed';

const SEEDED = { seed: 20_300_801, numRuns: 150 };
const CAP = 50_000_000_00;
const KENYAN = { exciseRate: '0.075', winTaxRate: '0.2' };

const won = (odds, more) => ({ odds, grade: 'won', deadHeat: 1, banker: false, ...more });
const open = (odds, chance, more) => won(odds, { grade: null, chance, refundChance: '0', between: 'void', ...more });
function wager(stake, sizes, more) {
  const terms = { exciseRate: '0', winTaxRate: '0', maxPayout: CAP, reward: null, ...more };
  return { stake, excise: exciseOn(stake, terms.exciseRate), sizes, terms };
}

describe('an offer', () => {
  test('is the expected return less 5%, taxed like a win', () => {
    expect(wholeOffer(wager(100_00, [2]), [won('2.00'), open('3.00', '0.5')]).net).toBe(285_00);
    expect(wholeOffer(wager(100_00, [1]), [open('2.00', '0.6', { refundChance: '0.3' })]).net).toBe(142_50);
    expect(wholeOffer(wager(100_00, [1], KENYAN), [open('2.00', '0.9')])).toMatchObject({
      gross: 159_06,
      tax: 13_20,
      net: 145_86,
    });
  });

  test('cuts each return to the cap before it weighs it', () => {
    expect(wholeOffer(wager(1000_00, [2]), [won('1000.00'), open('1000.00', '0.001')]).net).toBe(47_500_00);
    const system = [won('25.00'), won('25.00'), won('25.00'), open('2.00', '0.5', { banker: true })];
    expect(wholeOffer(wager(300_000_00, [2]), system).net).toBe(23_750_000_00);
  });

  test('counts a dead heat that has been run', () => {
    expect(wholeOffer(wager(100_00, [2]), [won('6.00', { deadHeat: 3 }), open('2.00', '0.5')]).net).toBe(190_00);
  });
});

describe('against every ending, settled one by one', () => {
  /** Chances in twentieths, of a win and of the grade between a win and a loss. */
  const anyLeg = fc
    .record({
      hundredths: fc.integer({ min: 110, max: 900 }),
      wins: fc.integer({ min: 1, max: 14 }),
      middles: fc.constantFrom(0, 0, 2, 5),
      between: fc.constantFrom('void', 'half-won', 'half-lost'),
      grade: fc.constantFrom(null, null, null, 'won', 'half-won', 'void', 'lost'),
      banker: fc.constantFrom(false, false, false, true),
    })
    .map(({ hundredths, wins, middles, between, ...more }) =>
      open((hundredths / 100).toFixed(2), String((wins + (between === 'half-won' ? middles / 2 : 0)) / 20), {
        ...more,
        between,
        refundChance: String(middles / (between === 'void' ? 20 : 40)),
        results: [
          ['won', wins / 20],
          [between, middles / 20],
          ['lost', (20 - wins - middles) / 20],
        ],
      }),
    );
  const anyTicket = (terms) =>
    fc
      .tuple(
        fc.array(anyLeg, { minLength: 1, maxLength: 5 }),
        fc.uniqueArray(fc.integer({ min: 1, max: 5 }), { minLength: 1 }),
        fc.integer({ min: 100_00, max: 9000_00 }),
        fc.integer({ min: 9000_00, max: 60_000_00 }),
      )
      .map(([legs, wanted, stake, maxPayout]) => {
        const sizes = wanted.filter((size) => size <= legs.filter(({ banker }) => !banker).length);
        return { legs, ticket: wager(stake, sizes, { maxPayout, ...terms }) };
      })
      .filter(({ legs, ticket }) => ticket.sizes.length > 0 && !decide(ticket, legs));

  function expectedPayout(ticket, legs) {
    const place = legs.findIndex(({ grade }) => !grade);
    if (place < 0) return decide(ticket, legs).net;
    return legs[place].results.reduce(
      (sum, [grade, chance]) =>
        sum + (chance && chance * expectedPayout(ticket, legs.with(place, { ...legs[place], grade }))),
      0,
    );
  }

  test('an offer is 95% of what the ticket would pay on average', () => {
    fc.assert(
      fc.property(anyTicket(), ({ legs, ticket }) => {
        expect(Math.abs(wholeOffer(ticket, legs).net - 0.95 * expectedPayout(ticket, legs))).toBeLessThan(1.01);
      }),
      SEEDED,
    );
  });

  test('parts never fetch more than the whole, with tax or without', () => {
    const shares = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 9 });
    fc.assert(
      fc.property(fc.oneof(anyTicket(), anyTicket(KENYAN)), shares, ({ legs, ticket }, percents) => {
        let [left, fetched] = [ticket, 0];
        for (const percent of percents) {
          const part = partOffer(left, legs, Math.floor((left.stake * percent) / 100));
          expect(part.gross - part.tax).toBe(part.net);
          [left, fetched] = [remainderOf(left, part), fetched + part.net];
        }
        const lost = wholeOffer(ticket, legs).net - fetched - wholeOffer(left, legs).net;
        expect(lost).toBeGreaterThanOrEqual(0);
        expect(lost).toBeLessThan(20_00);
      }),
      SEEDED,
    );
  });

  test.each([
    [[8], 4e8],
    [[3, 4], 2e8],
    [[12], 1e9],
  ])('a system of %j from 16, whose endings are merged, is within 1%', (sizes, maxPayout) => {
    const legs = Array.from({ length: 16 }, (_, place) => {
      const odds = 1.3 + 0.23 * place;
      return open(odds.toFixed(2), (0.95 / odds).toFixed(6));
    });
    const linesOf = (multipliers) => {
      const bySize = multipliers.reduce(
        (sums, each) => [...sums, 0].map((without, size) => without + each * (sums[size - 1] ?? 0)),
        [1],
      );
      return sizes.reduce((sum, size) => sum + (bySize[size] ?? 0), 0);
    };
    const perLine = 2e8 / linesOf(legs.map(() => 1));
    const worth = ([next, ...rest], winners) =>
      next
        ? next.chance * worth(rest, [...winners, Number(next.odds)]) + (1 - next.chance) * worth(rest, winners)
        : Math.min(maxPayout, perLine * linesOf(winners));
    const ratio = wholeOffer(wager(2e8, sizes, { maxPayout }), legs).net / (0.95 * worth(legs, []));
    expect(Math.abs(ratio - 1)).toBeLessThan(0.01);
  });
});

describe('chances from prices alone', () => {
  const chancesOn = (priced, others = [], progress = null) =>
    withChances(priced, [priced, ...others], progress).map(({ chance, refundChance }) => [+chance, +refundChance]);
  const evens = (type, line, [first, second]) => market(type, line, { [first]: '1.90', [second]: '1.90' });
  const SIDES = ['home', 'away'];
  const TOTALS = ['over', 'under'];

  test('a level handicap is refunded on the draw, and a quarter beside it by half', () => {
    const quarterDraw = [oneXTwo('2.40', '3.60', '2.40')];
    expect(chancesOn(evens('asian-handicap', 0, SIDES), quarterDraw)[0]).toEqual([0.375, 0.25]);
    expect(chancesOn(evens('draw-no-bet', null, SIDES), quarterDraw)[1]).toEqual([0.375, 0.25]);
    expect(chancesOn(evens('asian-handicap', -0.25, SIDES), quarterDraw)[0]).toEqual([0.4375, 0.125]);
  });

  test.each([
    ['total', 3, TOTALS, 0.22],
    ['total', 2.75, TOTALS, 0.11],
    ['first-half-total', 1, TOTALS, 0.36],
    ['asian-handicap', 0, SIDES, 0.26],
    ['asian-handicap', -1, SIDES, 0.25],
    ['basketball-handicap', -4, SIDES, 0.03],
    ['total', 2.5, TOTALS, 0],
    ['tennis-winner', null, SIDES, 0],
  ])('%s %s at even prices has its refund, and adds up to one', (type, line, keys, refund) => {
    const [[first, refundChance], [second]] = chancesOn(evens(type, line, keys));
    expect(refundChance).toBeCloseTo(refund, 1.7);
    expect(first + second + refundChance).toBeCloseTo(1, 5);
  });

  test('in play, a line is judged from the score and the time left', () => {
    const late = { phase: 'second-half', clock: 85, score: { home: 1, away: 0, periods: [] } };
    expect(chancesOn(evens('asian-handicap', -1, SIDES), [], late)[0][1]).toBeGreaterThan(0.8);
  });

  test('an outcome is no likelier because another has lost its price', () => {
    expect(chancesOn(oneXTwo('2.00', null, '4.00')).map(([chance]) => chance)).toEqual([0.5, 0, 0.25]);
  });

  test('the grade between a win and a loss is the one that settlement gives', () => {
    for (const [type, keys] of [
      ['asian-handicap', SIDES],
      ['total', TOTALS],
    ])
      for (const key of keys)
        for (const line of [1, 1.25, 1.75, ...(type === 'total' ? [] : [0, -0.25, -0.75, -1])]) {
          const grades = [0, 1, 2, 3].flatMap((goals) => [played(goals, 0), played(0, goals)]);
          expect(grades.map((result) => judge({ type, key, line }, result).grade)).toContain(gradeBetween(key, line));
        }
  });
});

describe('what a ticket weighs on its legs', () => {
  const at = (...prices) => prices.map((odds) => open(odds));

  test('a multiple weighs its stake at each price, and more once a leg has won', () => {
    expect(liabilitiesOf(wager(100_00, [3]), at('2.00', '5.00', '10.00'))).toEqual([200_00, 500_00, 1000_00]);
    expect(liabilitiesOf(wager(100_00, [3]), [won('2.00'), ...at('5.00', '10.00')])).toEqual([0, 1000_00, 2000_00]);
  });

  test('a capped one weighs the cap by its chance', () => {
    expect(liabilitiesOf(wager(2_000_000_00, [3]), at('25.00', '25.00', '2.00'))).toEqual([
      CAP / 50,
      CAP / 50,
      CAP / 625,
    ]);
  });

  test('a system counts the lines that do not need the leg', () => {
    expect(liabilitiesOf(wager(300_00, [2]), at('2.00', '3.00', '4.00'))).toEqual([500_00, 700_00, 900_00]);
  });
});
