import { expect, test } from 'vitest';
import { arbitrageMarkets } from '~/rules/markets/arbitrage';
import { market, oneXTwo } from '../../support/feed';

const handicap = (line, home, away) => market('asian-handicap', line, { home, away });
const winner = market('basketball-winner', null, { home: '1.20', away: '4.80' });

test.each([
  ['home at 2.10 and away +0.5 at 2.00', oneXTwo('2.10', '3.30', '3.50'), handicap(-0.5, '1.80', '2.00'), true],
  [
    'home and away +0.5 both at 2.00, which only breaks even',
    oneXTwo('2.00', '3.30', '3.50'),
    handicap(-0.5, '1.80', '2.00'),
    false,
  ],
  // 100 at 1.90 comes back on a draw, and 27.3 on it and 47.5 on away at 4.00 bring every ending to 190.
  ['a push that the draw covers', oneXTwo('2.00', '3.30', '4.00'), handicap(0, '1.90', '1.90'), true],
  ['the same at a fair price', oneXTwo('2.00', '3.30', '4.00'), handicap(0, '1.42', '2.80'), false],
  ['a quarter line of the wrong sign', oneXTwo('2.20', '3.30', '3.30'), handicap(0.25, '1.90', '1.90'), true],
  ['a quarter line of the right sign', oneXTwo('2.20', '3.30', '3.30'), handicap(-0.25, '1.90', '1.90'), false],
  ['a favourite given points', winner, market('basketball-handicap', 9.5, { home: '1.90', away: '1.90' }), true],
  ['a favourite giving points', winner, market('basketball-handicap', -9.5, { home: '1.90', away: '1.90' }), false],
])('a sure profit is told from none: %s', (_, main, other, isSure) => {
  expect(arbitrageMarkets([main, other])).toEqual(isSure ? [other] : []);
});
