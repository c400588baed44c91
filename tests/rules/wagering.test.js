import { expect, test } from 'vitest';
import { assignWagering } from '~/rules/bonus';
import { seededRandom } from '../support/random';

const day = (number) => new Date(number * 86_400_000);
const bonus = (id, given) => ({ id, amount: 100, required: 500, createdAt: day(given), expiresAt: day(given + 14) });
const bet = (placed, settled, more) => ({
  stake: 300,
  returned: 0,
  bonusStakes: [],
  qualifies: true,
  bonusId: null,
  placedAt: day(placed),
  settledAt: day(settled),
  ...more,
});
const assigned = (bonuses, bets) => assignWagering(bonuses, bets, day(0)).map(({ bonusId }) => bonusId);

test('a bet goes to the oldest bonus that ran throughout it and has yet to be met', () => {
  const bets = [bet(0, 2), bet(1, 2), bet(5, 6, { qualifies: false }), bet(5, 6), bet(4, 7), bet(6, 7), bet(6, 19)];
  expect(assigned([bonus(1, 1), bonus(2, 5)], bets)).toEqual([null, 1, null, 1, null, 2, null]);
});

test('counting again from a corrected bet gives what counting from the start would', () => {
  const { below, choose } = seededRandom('wagering');
  const bonuses = [bonus(1, 0), bonus(2, 3), bonus(3, 9)];
  const outcome = () => ({ qualifies: below(4) > 0, returned: choose([0, 0, 300, 600]) });
  for (let run = 0; run < 200; run++) {
    const bets = Array.from({ length: 12 }, (_, place) =>
      bet(2 * place - below(3), 2 * place, { ...outcome(), bonusStakes: [{ id: 1 + below(3), amount: 50 }] }),
    );
    const place = below(bets.length);
    const corrected = assignWagering(bonuses, bets, day(0)).with(place, { ...bets[place], ...outcome() });
    expect(assignWagering(bonuses, corrected, bets[place].settledAt)).toEqual(
      assignWagering(bonuses, corrected, day(0)),
    );
  }
});
