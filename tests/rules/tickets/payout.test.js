import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defaultBettingSettings } from '~/rules/house-defaults';
import { judge } from '~/rules/markets/grading';
import { decide } from '~/rules/tickets/payout';
import { quoteTickets } from '~/rules/tickets/quote';

const NIGERIA = defaultBettingSettings('ng');
const KENYA = defaultBettingSettings('ke');
const UNLIMITED = { ...NIGERIA, stake: { min: 1, max: Infinity }, maxPayout: Number.MAX_SAFE_INTEGER };
const SEEDED = { seed: 20_300_801, numRuns: 300 };

const leg = (odds, grade = 'won', more) => ({ odds, grade, deadHeat: 1, banker: false, expected: '0.9', ...more });
const times = (count, make) => Array.from({ length: count }, make);

function quote(
  legs,
  stakePerLine,
  { house = NIGERIA, sizes = [], kind = sizes.length > 0 ? 'system' : legs.length > 1 ? 'multiple' : 'single' } = {},
) {
  return quoteTickets(
    { kind, stakePerLine, sizes, picks: legs.map((each, index) => ({ outcomeId: index, matchId: index, ...each })) },
    house,
  );
}
const settle = (legs, ...rest) => decide(quote(legs, ...rest).value[0], legs);

describe('the worked examples', () => {
  test('Ksh 100 at 2.00 pays 167.44', () => {
    expect(quote([leg('2.00')], 100_00, { house: KENYA }).value[0]).toMatchObject({
      excise: 6_98,
      best: { net: 167_44 },
    });
    expect(settle([leg('2.00')], 100_00, { house: KENYA })).toMatchObject({
      status: 'won',
      gross: 186_04,
      tax: 18_60,
      net: 167_44,
    });
  });

  test('a wholly void ticket returns its excise too, and a half loss is not taxed', () => {
    expect(settle([leg('2.00', 'void')], 100_00, { house: KENYA })).toMatchObject({ status: 'void', net: 100_00 });
    expect(settle([leg('2.00', 'half-lost')], 100_00, { house: KENYA })).toMatchObject({
      status: 'won',
      tax: 0,
      net: 46_51,
    });
  });

  test.each([
    ['asian-handicap', 'home', -0.25, [1, 1], 50_00],
    ['asian-handicap', 'home', -0.75, [2, 1], 145_00],
    ['total', 'over', 2.75, [2, 1], 145_00],
    ['total', 'over', 3, [2, 1], 100_00],
  ])('100 at 1.90 on %s %s %d at %j pays %i', (type, key, line, [home, away], net) => {
    const { grade } = judge({ type, key, line }, { kind: 'played', score: { home, away, periods: [] } });
    expect(settle([leg('1.90', grade)], 100_00).net).toBe(net);
  });

  test('a three-way dead heat at 3.00 returns exactly the stake', () => {
    expect(settle([leg('3.00', 'won', { deadHeat: 3 })], 100_00).net).toBe(100_00);
  });
});

describe('the Multiple Bet Reward', () => {
  test.each([
    [2, '0'],
    [3, '0.03'],
    [4, '0.03'],
    [5, '0.1'],
    [10, '0.17'],
    [20, '0.45'],
    [30, '1.2'],
    [40, '3'],
    [50, '10'],
  ])('%i legs earn %s', (count, share) => {
    expect(
      settle(
        times(count, () => leg('1.30')),
        10_00,
      ).rewardShare,
    ).toBe(share);
  });

  test('counts only fully won legs at 1.30 or more, and no system', () => {
    expect(settle([leg('2.00'), leg('2.00'), leg('2.00')], 100_00)).toMatchObject({
      gross: 800_00,
      reward: 24_00,
      net: 824_00,
    });
    for (const third of [leg('1.29'), leg('2.00', 'half-won'), leg('2.00', 'void')])
      expect(settle([leg('2.00'), leg('2.00'), third], 100_00).reward).toBe(0);
    expect(
      settle(
        times(3, () => leg('2.00')),
        100_00,
        { sizes: [3] },
      ).reward,
    ).toBe(0);
  });

  test('is capped where the expected return reaches 98%', () => {
    // 0.98 / 0.99⁵ − 1 = 0.030506…
    expect(
      settle(
        times(5, () => leg('2.00', 'won', { expected: '0.99' })),
        100_00,
      ).rewardShare,
    ).toBe('0.0305');
    expect(
      settle(
        times(3, () => leg('2.00', 'won', { expected: '0.999' })),
        100_00,
      ).reward,
    ).toBe(0);
  });

  test('the payout cap comes after the reward and before the tax', () => {
    const paid = settle(
      times(3, () => leg('22.00')),
      100_00,
      { house: KENYA },
    );
    expect(paid).toMatchObject({ gross: 990_476_96, reward: 9_523_04, capped: true, tax: 199_981_39, net: 800_018_61 });
  });
});

describe('against plain arithmetic on whole numbers', () => {
  const HALVES = { won: [0n, 2n], 'half-won': [1n, 1n], void: [2n, 0n], 'half-lost': [1n, 0n], lost: [0n, 0n] };
  /** Each multiplier over 1200, which clears odds in hundredths, halves and dead heats of up to three. */
  const scaled = ({ odds, grade, deadHeat }) =>
    HALVES[grade][0] * 600n + (HALVES[grade][1] * BigInt(odds.replace('.', '')) * 6n) / BigInt(deadHeat);
  const subsets = (items, size) =>
    size === 0
      ? [[]]
      : items.flatMap((item, index) => subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]));
  const odds = fc.integer({ min: 101, max: 999 }).map((hundredths) => (hundredths / 100).toFixed(2));

  test('a system pays the sum of its lines', () => {
    const anyLeg = fc.record({
      odds,
      grade: fc.constantFrom(...Object.keys(HALVES)),
      deadHeat: fc.constantFrom(1, 1, 2, 3),
      banker: fc.constantFrom(false, false, false, true),
      expected: fc.constant('0.9'),
    });
    fc.assert(
      fc.property(
        fc.array(anyLeg, { minLength: 2, maxLength: 8 }),
        fc.uniqueArray(fc.integer({ min: 1, max: 8 }), { minLength: 1 }),
        fc.integer({ min: 1, max: 50_000 }),
        (legs, wanted, stake) => {
          const free = legs.filter(({ banker }) => !banker);
          const sizes = wanted.filter((size) => size <= free.length);
          fc.pre(sizes.length > 0);
          const lines = sizes
            .flatMap((size) => subsets(free, size))
            .map((line) => [...line, ...legs.filter(({ banker }) => banker)]);
          const total = lines.reduce(
            (sum, line) =>
              sum + line.reduce((all, each) => all * scaled(each), BigInt(stake)) * 1200n ** BigInt(8 - line.length),
            0n,
          );
          expect(quote(legs, stake, { house: UNLIMITED, sizes }).value[0].stake).toBe(stake * lines.length);
          expect(settle(legs, stake, { house: UNLIMITED, sizes }).net).toBe(Number(total / 1200n ** 8n));
        },
      ),
      SEEDED,
    );
  });

  test('a quarter line pays the same as its two halves', () => {
    const sides = fc.constantFrom(
      ['asian-handicap', 'home'],
      ['asian-handicap', 'away'],
      ['total', 'over'],
      ['total', 'under'],
    );
    fc.assert(
      fc.property(
        sides,
        fc.integer({ min: -6, max: 8 }),
        fc.nat(4),
        fc.nat(4),
        odds,
        ([type, key], halves, home, away, price) => {
          const paid = (line, stake) =>
            settle(
              [leg(price, judge({ type, key, line }, { kind: 'played', score: { home, away, periods: [] } }).grade)],
              stake,
            ).net;
          expect(paid(halves / 2 + 0.25, 200_00)).toBe(paid(halves / 2, 100_00) + paid(halves / 2 + 0.5, 100_00));
        },
      ),
      SEEDED,
    );
  });

  test('a 50-leg multiple is exact', () => {
    const legs = times(50, (_, index) => leg(`1.2${index % 10}7`));
    const exact = legs.reduce((all, each) => all * BigInt(each.odds.replace('.', '')), 1_234_567n) / 1000n ** 50n;
    expect(settle(legs, 1_234_567, { house: UNLIMITED }).net).toBe(Number(exact));
  });

  test('10 from 20 is exact without listing its 184,756 lines', () => {
    const legs = times(20, (_, index) => leg('1.37', index < 15 ? 'won' : 'lost'));
    expect(quote(legs, 100, { sizes: [10] }).value[0]).toMatchObject({ lines: 184_756, stake: 184_756_00 });
    // Fifteen winners make 3,003 winning lines.
    expect(settle(legs, 100, { sizes: [10] }).net).toBe(Number((3003n * 100n * 137n ** 10n) / 100n ** 10n));
  });
});

test('a ticket is lost as soon as no line can return, and otherwise waits for every leg', () => {
  expect(settle([leg('2.00', 'lost'), leg('2.00', null)], 100_00).status).toBe('lost');
  expect(settle([leg('2.00', 'lost'), leg('2.00'), leg('2.00', null)], 100_00, { sizes: [2] })).toBeNull();
  expect(
    settle([leg('2.00', 'lost', { banker: true }), leg('2.00'), leg('2.00', null)], 100_00, { sizes: [1] }).status,
  ).toBe('lost');
});

test.each([
  ['stake-too-low', [leg('2.00')], 9_99],
  ['stake-too-high', [leg('2.00')], 2_000_000_01],
  ['too-many-picks', times(51, () => leg('2.00')), 10_00],
  ['too-many-picks', times(21, () => leg('2.00')), 10_00, { sizes: [1] }],
  ['too-few-picks', [leg('2.00')], 10_00, { kind: 'multiple' }],
  ['same-match', [leg('2.00', null, { matchId: 1 }), leg('2.00', null, { matchId: 1 })], 10_00],
  ['system-sizes', [leg('2.00', null, { banker: true }), leg('2.00'), leg('2.00')], 10_00, { sizes: [3] }],
  ['system-sizes', times(3, () => leg('2.00')), 10_00, { sizes: [2, 2] }],
  ['bankers-need-system', [leg('2.00', null, { banker: true }), leg('2.00')], 10_00],
])('an order is refused as %s', (code, ...order) => expect(quote(...order).code).toBe(code));
