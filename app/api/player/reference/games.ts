import { z } from 'zod';
import {
  amount,
  decimal,
  describe,
  each,
  flag,
  id,
  listOf,
  maybeText,
  moment,
  pagesOf,
  record,
  text,
  whole,
} from './shapes';

const fixture = record({ home: text, away: text, rates: z.tuple([whole, whole]) });
const outcome = record({
  numbers: whole.array(),
  matches: fixture.extend({ goals: record({ minute: whole, side: text }).array() }).array(),
}).nullable();
const proof = record({
  commitment: text,
  seed: maybeText,
  playerSeed: maybeText,
  counter: whole,
  outcome,
  holds: flag.nullable(),
});
const game = record({
  id,
  ...each(text, 'key', 'content', 'url'),
  gameType: whole,
  slot: whole.nullable(),
  ...each(amount, 'minStake', 'maxStake'),
  paytable: record({ row: text, pays: decimal, boost: decimal, returnToPlayer: text }).array(),
});
const draw = proof.extend({
  ...each(id, 'id', 'gameId'),
  ...each(text, 'name', 'series'),
  number: whole,
  closesAt: moment,
  status: z.enum(['open', 'drawn', 'cancelled']),
  official: flag,
  raffle: record({ shares: whole, sold: whole, price: amount, prize: amount }).nullable(),
});
const round = draw.extend({
  fixtures: fixture.array(),
  selections: record({
    ...each(text, 'id', 'type', 'key'),
    line: z.number().nullable(),
    match: whole,
    odds: decimal.nullable(),
  }).array(),
});
const ticket = record({
  ...each(id, 'id', 'gameId'),
  drawId: id.nullable(),
  status: z.enum(['open', 'won', 'lost', 'void']),
  ...each(amount, 'totalStake', 'excise', 'potentialWin', 'payout', 'bonus', 'tax'),
  bets: record({ ...each(text, 'label', 'about', 'odds'), grade: maybeText }).array(),
  outcome,
  placedAt: moment,
  settledAt: moment.nullable(),
});
const sold = record({ tickets: ticket.array() });

export const gamesReference = [
  ...describe('/lottery/', {
    lotteries: ['Lists the lotteries, with their draws on sale', listOf(game.extend({ draws: draw.array() }))],
    histories: ['Lists past draws', pagesOf(draw)],
  }),
  ...describe('/engine/', {
    'T300100 T300101': ['Gives the server’s time', record({ serverTime: moment, timeZone: text })],
    T300110: ['Says whether a game is on sale', record({ onSale: flag })],
    T300111: ['Lists a lottery’s draws on sale', listOf(draw)],
    T300113: [
      'Gives a draw, with hot and cold numbers',
      draw.extend({ trend: record({ draws: whole, ...each(whole.array(), 'hot', 'cold') }).nullable() }),
    ],
    T300153: ['Gives a draw and its result', draw],
    T300154: ['Gives a lottery’s paytable', game],
    T301200: ['Buys a lottery ticket with bets, or Lucky Winner shares', sold],
    T300140: ['Lists lottery tickets', pagesOf(ticket)],
    T300141: ['Gives any game’s ticket, with its proof', ticket.extend({ proof })],
  }),
  ...describe('/game/', {
    'un/gameList': ['Lists the games', pagesOf(game)],
    'un/clickGame': ['Gives a game', game],
    'api/gameContent': ['Gives a game, with any open round', game.extend({ openRound: ticket.nullable() })],
    'un/getBetHistory': ['Lists casino and virtual tickets', pagesOf(ticket)],
    'api/play': ['Plays roulette or Best Shooter', sold],
    'api/penalty/start': ['Starts a shoot-out', sold],
    'api/penalty/move': ['Kicks or collects. taken is the number of kicks so far', ticket],
    'api/seeds': [
      'Gives the commitments. With playerSeed, reveals the old seed first',
      record({ ...each(text, 'commitment', 'playerSeed', 'nextCommitment'), rounds: whole }),
    ],
  }),
  ...describe('/virtualgame/', {
    'un/tours': ['Lists the virtual leagues', listOf(record({ league: text, name: text, teams: text.array() }))],
    'un/qucik_tour_info': ['Gives a league’s next round', round],
    'un/agg_tour_info': [
      'Gives a league’s rounds, results and table',
      record({
        rounds: round.array(),
        results: draw.array(),
        table: record({ team: text, ...each(whole, 'played', 'difference', 'points') }).array(),
      }),
    ],
    'api/bet': ['Bets on a virtual round', sold],
  }),
  ...describe('/ssim/', {
    'un/config': ['Gives the limits of simulated betting', game.extend(each(whole, 'maxSelections', 'playbackMs'))],
    'un/odds/config': [
      'Prices outcomes for simulation',
      record({
        markets: text.array(),
        margin: decimal,
        selections: record({ outcomeId: id, odds: decimal.nullable() }).array(),
      }),
    ],
    'api/create': ['Places and plays a simulated slip', sold],
    'api/history/list': ['Lists simulated tickets', pagesOf(ticket)],
  }),
];
