import { expect, test } from 'vitest';
import { Exact, shareOf, toMinor } from '~/rules/exact';
import { priceBets, quoteBets } from '~/rules/games/fixed-odds';
import { paytablesWith } from '~/rules/games/paytable';
import { defaultBettingSettings } from '~/rules/house-defaults';
import { largest, minor, minus, negated, plus, smallest, times, ZERO } from '~/rules/money';
import { quoteTickets } from '~/rules/tickets/quote';

test.each([0.5, 100.01, NaN, Infinity, 2 ** 53, '100', null])('%s cannot become money', (value) => {
  expect(() => minor(value)).toThrow('whole minor units');
});

test('no operation lets a fraction or an infinity in', () => {
  expect(() => times(101, 0.5)).toThrow('not a count');
  expect(() => toMinor(new Exact(101).times('0.5'))).toThrow('whole minor units');
  expect(() => smallest()).toThrow('whole minor units');
  expect(shareOf(101, '0.5')).toBe(50);
});

test('nothing comes to minus zero', () => {
  const zeros = [minor(-0), negated(ZERO), times(-5, 0), minus(5, 5), largest(-0), toMinor(new Exact('-0.5').trunc())];
  expect(zeros).toEqual([0, 0, 0, 0, 0, 0]);
});

test('sums take any number of amounts', () => {
  expect([plus(100, 20, 3), minus(100, 20, 3), times(25, 4)]).toEqual([123, 77, 100]);
});

test('a stake or a win beyond the safe integers is refused by its limit', () => {
  const absurd = 999_999_999_999_99;
  const house = defaultBettingSettings('ng');
  const picks = Array.from({ length: 12 }, (_, id) => ({ outcomeId: id, matchId: id, odds: '2.00', banker: false }));
  expect(quoteTickets({ kind: 'system', sizes: [6], picks, stakePerLine: absurd }, house).code).toBe('stake-too-high');

  const bets = priceBets('5-90', [{ play: 'direct-5', numbers: [1, 2, 3, 4, 5], stake: absurd }], paytablesWith({}));
  expect(quoteBets('5-90', bets.value, { ...house, stake: { min: 1, max: absurd } }).code).toBe('win-over-cap');
});
