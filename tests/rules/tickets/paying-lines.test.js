import { expect, test } from 'vitest';
import { payingLines } from '~/rules/tickets/paying-lines';
import { decide } from '~/rules/tickets/payout';
import { seededRandom } from '../../support/random.js';

const terms = { exciseRate: '0', winTaxRate: '0', maxPayout: Number.MAX_SAFE_INTEGER, reward: null };
const leg = (grade, odds = '2.00', more) => ({ odds, grade, deadHeat: 1, banker: false, ...more });

test('a system lists exactly its lines without a lost leg, and they make up what it paid', () => {
  const { below, choose } = seededRandom('paying lines');
  for (let round = 0; round < 200; round++) {
    const legs = Array.from({ length: 3 + below(4) }, (_, place) =>
      leg(choose(['won', 'won', 'half-won', 'void', 'half-lost', 'lost']), choose(['1.33', '2.05', '7.50']), {
        deadHeat: choose([1, 1, 3]),
        banker: place === 0 && below(2) === 0,
      }),
    );
    const wager = { stake: 10_000 + below(999), excise: below(700), sizes: choose([[1], [2], [1, 2]]), terms };
    const subsets = Array.from({ length: 2 ** legs.length }, (_, bits) =>
      [...legs.keys()].filter((at) => (bits >> at) & 1),
    );
    const expected = subsets.filter(
      (places) =>
        (!legs[0].banker || places.includes(0)) &&
        wager.sizes.includes(places.length - legs[0].banker) &&
        places.every((at) => legs[at].grade !== 'lost'),
    );

    const { count, listed, rest } = payingLines(wager, legs, 100);
    expect(listed.map(({ places }) => places.join()).sort()).toEqual(expected.map(String).sort());
    expect(count).toBe(expected.length);
    expect(rest.toNumber()).toBeLessThan(Math.max(1, count));
    const decision = decide(wager, legs);
    if (decision.status !== 'void')
      expect(listed.reduce((all, { gross }) => all.plus(gross), rest).toNumber()).toBe(decision.gross);
  }
});

test('of a million lines, a few are listed and the rest added up', () => {
  const sizes = Array.from({ length: 20 }, (_, index) => index + 1);
  const lines = 2 ** 20 - 1;
  const { count, listed, rest } = payingLines(
    { stake: lines, excise: 0, sizes, terms },
    sizes.map(() => leg('won')),
    3,
  );
  expect([count, listed.map(({ gross }) => gross.toNumber())]).toEqual([lines, [2 ** 20, 2 ** 19, 2 ** 19]]);
  expect(rest.toNumber()).toBe(3 ** 20 - 1 - 2 ** 21);
});
