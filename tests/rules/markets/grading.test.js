import { expect, test } from 'vitest';
import { MARKET_TYPES, MARKETS } from '~/rules/markets/catalogue';
import { judge } from '~/rules/markets/grading';

const score = (home, away, ...periods) => ({ home, away, periods });
const grades = (type, line, result) =>
  Object.fromEntries(
    Object.keys(MARKETS[type].outcomes).map((key) => [key, judge({ type, line, key }, result)?.grade ?? null]),
  );

const WINNERS = [
  ['1x2', null, score(2, 1), ['home']],
  ['double-chance', null, score(1, 1), ['home-draw', 'draw-away']],
  ['draw-no-bet', null, score(0, 1), ['away']],
  ['total', 2.5, score(2, 1), ['over']],
  ['home-total', 1.5, score(1, 3), ['under']],
  ['away-total', 1.5, score(1, 3), ['over']],
  ['asian-handicap', -1.5, score(2, 1), ['away']],
  ['european-handicap', -1, score(2, 1), ['draw']],
  ['both-score', null, score(3, 0), ['no']],
  ['correct-score', null, score(2, 1), ['2-1']],
  ['correct-score', null, score(5, 0), ['other']],
  ['half-full', null, score(2, 1, [0, 1]), ['away-home']],
  ['odd-even', null, score(0, 0), ['even']],
  ['first-half-1x2', null, score(2, 1, [1, 1]), ['draw']],
  ['first-half-total', 0.5, score(2, 1, [0, 0]), ['under']],
  ['basketball-winner', null, score(101, 104), ['away']],
  ['basketball-handicap', 4.5, score(101, 104), ['home']],
  ['basketball-total', 204.5, score(101, 104), ['over']],
  ['tennis-winner', null, score(2, 1), ['home']],
  ['set-handicap', -1.5, score(2, 1), ['away']],
  ['total-games', 22.5, score(2, 0, [7, 6], [6, 4]), ['over']],
];

test.each(WINNERS)('%s %s at %j is won by %j and lost by the rest', (type, line, final, winners) => {
  const all = grades(type, line, { kind: 'played', score: final });
  expect(all).toEqual(Object.fromEntries(Object.keys(all).map((key) => [key, winners.includes(key) ? 'won' : 'lost'])));
});

test('every market has a case above', () => {
  expect(new Set(WINNERS.map(([type]) => type))).toEqual(new Set(MARKET_TYPES));
});

test('a draw refunds draw no bet, and half markets wait for a half-time score', () => {
  const result = { kind: 'played', score: score(1, 1) };
  expect(grades('draw-no-bet', null, result)).toEqual({ home: 'void', away: 'void' });
  expect(grades('first-half-total', 0.5, result)).toEqual({ over: null, under: null });
});

test.each([
  ['1x2', null, score(3, 0, [2, 0]), 'home', 'void'],
  ['total', 2.5, score(2, 1), 'over', 'won'],
  ['total', 2.75, score(2, 1), 'over', 'void'],
  ['total', 3.5, score(2, 1), 'under', 'void'],
  ['both-score', null, score(1, 1), 'no', 'lost'],
  ['odd-even', null, score(1, 0), 'odd', 'void'],
  ['correct-score', null, score(1, 0), '0-0', 'void'],
  ['first-half-1x2', null, score(1, 1, [1, 0]), 'home', 'won'],
  ['first-half-1x2', null, { ...score(1, 0), inFirstHalf: true }, 'home', 'void'],
  ['first-half-total', 0.5, { ...score(1, 0), inFirstHalf: true }, 'over', 'won'],
  ['first-half-1x2', null, score(1, 0), 'home', null],
  ['first-half-total', 0.5, score(1, 0), 'over', null],
  ['half-full', null, score(1, 0), 'home-home', 'void'],
  ['tennis-winner', null, score(1, 0, [6, 0], [5, 0]), 'home', 'void'],
  ['set-handicap', -1.5, score(1, 1, [6, 4], [4, 6], [1, 0]), 'away', 'won'],
  ['total-games', 18.5, score(1, 0, [7, 6], [1, 1]), 'over', 'won'],
  ['total-games', 22.5, score(1, 0, [7, 6], [1, 1]), 'over', 'void'],
  ['total', 0.5, null, 'over', 'void'],
])('stopped for good, %s %s at %j leaves %s %s', (type, line, stopped, key, grade) => {
  expect(grades(type, line, { kind: 'unfinished', score: stopped })[key]).toBe(grade);
});

test('an outright shares a dead heat and refunds a non-runner', () => {
  const verdict = (key) =>
    judge({ type: 'outright', line: null, key }, { kind: 'placings', winners: ['A', 'B'], nonRunners: ['C'] });
  expect(['A', 'C', 'D'].map(verdict)).toEqual([
    { grade: 'won', deadHeat: 2 },
    { grade: 'void', deadHeat: 1 },
    { grade: 'lost', deadHeat: 1 },
  ]);
});
