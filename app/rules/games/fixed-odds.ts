import { Exact, shareOf } from '../exact';
import type { BettingSettings } from '../house-settings';
import { groupBy } from '~/lib/lists';
import { sum, type Minor } from '../money';
import { accept, refuse, type Result } from '../refusal';
import { exciseOn, type Terms } from '../tickets/payout';
import { GAMES, type Game } from './catalogue';
import { fiveNinety } from './five-ninety';
import { paytableRow, type Paytables } from './paytable';
import type { GameBet } from './picks';
import { quickThree } from './quick-three';
import { roulette } from './roulette';
import { shooter } from './shooting';

export const FIXED_ODDS_GAMES = { '5-90': fiveNinety, 'quick-3': quickThree, roulette, shooter };
export type FixedOddsName = keyof typeof FIXED_ODDS_GAMES;

export const MOST_BETS = 160;
const ONE_WINNER_PLAYS = ['direct-1', 'direct-5'];
const LOTTERY_LEAST_STAKE = 50_00;

/** A bet with the price that it was sold at, and keeps. */
export interface PricedBet extends GameBet {
  lines: number;
  pays: string;
  boost: string;
}

export interface GamePayout {
  gross: Minor;
  reward: Minor;
  tax: Minor;
  net: Minor;
}

export interface GameWager {
  stake: Minor;
  excise: Minor;
  terms: Terms;
}

export type GameQuote = GameWager & { potentialWin: Minor };

/** What bets return on their whole stake, before excise and rounding. */
interface Winnings {
  gross: Exact;
  reward?: Exact;
}

export function priceBets(game: FixedOddsName, bets: readonly GameBet[], tables: Paytables): Result<PricedBet[]> {
  if (bets.length === 0) return refuse('no-picks');
  if (bets.length > (game === 'shooter' ? 1 : MOST_BETS))
    return refuse('too-many-picks', { most: game === 'shooter' ? 1 : MOST_BETS });
  const priced: PricedBet[] = [];
  for (const { play, numbers, against, stake } of bets) {
    const pick = {
      play,
      numbers: [...numbers].sort((a, b) => a - b),
      ...(against && { against: [...against].sort((a, b) => a - b) }),
    };
    const read = FIXED_ODDS_GAMES[game].read(pick);
    if (!read) return refuse('impossible-pick');
    const { pays, boost } = paytableRow(tables, game, read.row);
    priced.push({ ...pick, stake, lines: read.lines, pays, boost });
  }
  return accept(priced);
}

export function winningsOf(
  game: FixedOddsName,
  bets: readonly PricedBet[],
  result: readonly number[],
): Required<Winnings> {
  const won = bets.map((bet) =>
    new Exact(bet.pays).times(bet.stake).times(FIXED_ODDS_GAMES[game].winningLines(bet, result)),
  );
  return {
    gross: Exact.sum(0, ...won),
    reward: Exact.sum(0, ...won.map((amount, index) => amount.times(bets[index]?.boost ?? 0))),
  };
}

export function quoteBets(game: FixedOddsName, bets: readonly PricedBet[], house: BettingSettings): Result<GameQuote> {
  const { results } = FIXED_ODDS_GAMES[game];
  const best = Array.isArray(results)
    ? results
        .map((result) => winningsOf(game, bets, result))
        .reduce((most, each) => (each.gross.plus(each.reward).greaterThan(most.gross.plus(most.reward)) ? each : most))
    : { gross: upperBound(game, bets, results) };
  return quoteGame(game, sum(bets.map(({ stake, lines }) => stake * lines)), best, house);
}

/** Where results are too many to list: each bet's best case, except that rival bets of one play cannot both win. */
function upperBound(game: FixedOddsName, bets: readonly PricedBet[], bestFor: (bet: PricedBet) => number[]): Exact {
  const groups = groupBy(bets, (bet) => (ONE_WINNER_PLAYS.includes(bet.play) ? bet.play : bet));
  return Exact.sum(
    0,
    ...[...groups.values()].map((group) =>
      Exact.max(...group.map((bet) => winningsOf(game, group, bestFor(bet)).gross)),
    ),
  );
}

/** A game's win is never cut to the cap: a stake that could pass it is refused. */
export function quoteGame(game: Game, stake: Minor, best: Winnings, house: BettingSettings): Result<GameQuote> {
  const { min, max } = stakeRange(game, house);
  if (stake < min) return refuse('stake-too-low', { min });
  if (stake > max) return refuse('stake-too-high', { max });
  const terms = { exciseRate: house.tax.stake, winTaxRate: house.tax.netWin, maxPayout: house.maxPayout, reward: null };
  const wager = { stake, excise: exciseOn(stake, terms.exciseRate), terms };
  const { gross, reward, net } = gamePayout(wager, best);
  return gross + reward > house.maxPayout
    ? refuse('win-over-cap', { max: house.maxPayout })
    : accept({ ...wager, potentialWin: net });
}

export function stakeRange(game: Game, { stake: { min, max } }: BettingSettings): { min: Minor; max: Minor } {
  return { min: GAMES[game].type === 'lottery' ? LOTTERY_LEAST_STAKE : min, max };
}

/** Only the stake less its excise rides. The return and the reward are each rounded down once. */
export function gamePayout({ stake, excise, terms }: GameWager, winnings: Winnings): GamePayout {
  const ridden = (amount = new Exact(0)): Minor =>
    amount
      .times(stake - excise)
      .dividedToIntegerBy(stake)
      .toNumber();
  const coupon = terms.coupon ?? 0;
  const [gross, reward] = [Math.max(0, ridden(winnings.gross) - coupon), ridden(winnings.reward)];
  const tax = shareOf(Math.max(0, gross + reward - (stake - excise - coupon)), terms.winTaxRate);
  return { gross, reward, tax, net: gross + reward - tax };
}
