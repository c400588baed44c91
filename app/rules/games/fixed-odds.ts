import { Exact, shareOf, toMinor } from '../exact';
import type { BettingSettings } from '../house-settings';
import { groupBy } from '~/lib/lists';
import { atLeastZero, minor, minus, plus, sum, times, ZERO, type Minor } from '../money';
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
const LOTTERY_LEAST_STAKE = minor(50_00);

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
    return refuse('too-many-picks', { count: game === 'shooter' ? 1 : MOST_BETS });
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
  return quoteGame(game, sum(bets.map(({ stake, lines }) => times(stake, lines))), best, house);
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
  return onNetStake(wager, best.gross).plus(onNetStake(wager, best.reward)).greaterThan(house.maxPayout)
    ? refuse('win-over-cap', { max: house.maxPayout })
    : accept({ ...wager, potentialWin: gamePayout(wager, best).net });
}

export function stakeRange(game: Game, { stake: { min, max } }: BettingSettings): { min: Minor; max: Minor } {
  return { min: GAMES[game].type === 'lottery' ? LOTTERY_LEAST_STAKE : min, max };
}

export function gamePayout(wager: GameWager, winnings: Winnings): GamePayout {
  const { stake, excise, terms } = wager;
  const coupon = terms.coupon ?? ZERO;
  const gross = atLeastZero(minus(toMinor(onNetStake(wager, winnings.gross)), coupon));
  const reward = toMinor(onNetStake(wager, winnings.reward));
  const total = plus(gross, reward);
  const tax = shareOf(atLeastZero(minus(total, minus(stake, excise, coupon))), terms.winTaxRate);
  return { gross, reward, tax, net: minus(total, tax) };
}

/** Only the stake less its excise rides. The return and the reward are each rounded down once. */
function onNetStake({ stake, excise }: GameWager, amount = new Exact(0)): Exact {
  return amount.times(stake - excise).dividedToIntegerBy(stake);
}
