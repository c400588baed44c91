import type { LotteryGame } from '~/domain/games/lottery';
import { FIXED_ODDS_GAMES } from '~/rules/games/fixed-odds';
import { decodeGameBets, encodeGameBets, type GameBet } from '~/rules/games/picks';
import { refuse, type Refusal } from '~/rules/refusal';
import { DAY } from '~/rules/time';
import type { Visit } from './visit';

const MOST_ENTRIES = 20;

/** Each lottery has a slip of its own, in a cookie, so a visitor can fill it before logging in. */
export function readLotterySlip({ cookies }: Visit, game: LotteryGame): GameBet[] {
  return (decodeGameBets(cookies.get(`slip-${game}`) ?? '') ?? [])
    .filter((bet) => FIXED_ODDS_GAMES[game].read(bet))
    .slice(0, MOST_ENTRIES);
}

export function writeLotterySlip({ cookies }: Visit, game: LotteryGame, bets: readonly GameBet[]): Refusal | null {
  if (bets.length > MOST_ENTRIES) return refuse('too-many-picks', { count: MOST_ENTRIES });
  cookies.set(`slip-${game}`, encodeGameBets(bets), { lifetimeMs: DAY });
  return null;
}
