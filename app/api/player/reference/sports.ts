import { z } from 'zod';
import { SPORTS } from '~/rules/sports';
import { TICKET_KINDS } from '~/rules/tickets/kinds';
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
  nothing,
  pagesOf,
  record,
  text,
  whole,
} from './shapes';

const sport = z.enum(SPORTS);
const tallies = each(whole, 'upcoming', 'live', 'outrights');
const league = record({ id, sport, category: text, name: text, demo: flag });
const tournament = league.extend(tallies);
const score = record({
  home: whole,
  away: whole,
  periods: z.tuple([whole, whole]).array(),
  bestOf: whole.optional(),
  inFirstHalf: flag.optional(),
});
const match = record({
  id,
  home: text,
  away: text.describe('Empty for an outright'),
  startTime: moment,
  status: z.enum(['scheduled', 'live', 'postponed', 'abandoned', 'finished']),
  open: flag,
  tournament: league,
  live: record({
    phase: text,
    clock: whole,
    score,
    incidents: record({ minute: whole, kind: text, side: text }).array(),
  }).nullable(),
  result: z.union([
    record({ kind: z.enum(['played', 'unfinished']), score: score.nullable() }),
    record({ kind: z.literal('placings'), ...each(text.array(), 'winners', 'nonRunners') }),
    nothing,
  ]),
  markets: record({
    id,
    type: text,
    name: text,
    line: decimal.nullable(),
    status: z.enum(['open', 'suspended', 'closed']),
    outcomes: record({ id, key: text, name: text, odds: decimal }).array(),
  }).array(),
});
const matches = pagesOf(match);
const categories = listOf(record({ sport, name: text, ...tallies, tournaments: tournament.array() }));
const selection = record({
  ...each(id, 'outcomeId', 'matchId'),
  ...each(text, 'home', 'market', 'marketName', 'key', 'name'),
  away: text,
  startTime: moment,
  ...each(decimal.nullable(), 'line', 'odds'),
});
const slip = record({
  type: z.enum(TICKET_KINDS),
  sizes: whole.array(),
  selections: selection.extend({ banker: flag }).array(),
  dropped: selection.array(),
});
const ticket = record({
  id,
  type: z.enum(TICKET_KINDS),
  sizes: whole.array(),
  lines: whole,
  status: z.enum(['open', 'won', 'lost', 'void', 'cashed-out']),
  held: flag.describe('It was placed after its match began, and is not paid or cashed out until staff have looked.'),
  ...each(amount, 'totalStake', 'potentialWin', 'payout', 'bonus', 'excise', 'tax', 'cashedOut'),
  cashoutTarget: amount.nullable(),
  placedAt: moment,
  settledAt: moment.nullable(),
  selections: selection.extend({ banker: flag, result: maybeText, deadHeat: whole, voidReason: maybeText }).array(),
});
const slipRules = record({
  betslip: record({
    currency: text,
    ...each(amount, 'minStake', 'maxStake', 'defaultStake', 'maxPayout'),
    quickStakes: amount.array(),
    ...each(record({ maxSelections: whole }), 'single', 'multiple', 'system'),
    ...each(decimal, 'exciseRate', 'winTaxRate'),
    inPlayDelayMs: whole,
  }),
  bonus: record({ minOdds: decimal, ladder: record({ legs: whole, share: decimal }).array() }),
});
const cashout = record({ id, value: amount, tax: amount });

export const sportsReference = [
  ...describe('/sbu/un/', {
    'm/sports m/pre/sports m/live/sports m/live/sports_w_upcoming': [
      'Lists sports, with counts',
      listOf(record({ sport, name: text, ...tallies })),
    ],
    'm/categories o/categories': ['Lists regions, with their leagues', categories],
    'm/tournaments m/top m/tournaments/recommends': ['Lists leagues, with counts', listOf(tournament)],
    'm/matches m/pre/matches m/live/matches': ['Lists matches, each with one type of market', matches],
    'm/popular/live m/popular/highlights m/popular/upcoming m/featured/v2': ['Lists a selection of matches', matches],
    'm/search m/live/search': ['Finds matches by part of a team’s or league’s name', matches],
    'o/outright': ['Lists outrights', matches],
    'm/match': ['Gives a match with all of its markets', match],
  }),
  ...describe('/sbu/api/m/', {
    likes: ['Lists favourites', matches.extend({ tournaments: league.array() })],
    like: ['Adds a favourite', nothing],
    unlike: ['Removes a favourite', nothing],
  }),
  ...describe('/', {
    'group/reportForm': [
      'Gives head to head and form',
      record(each(match.extend({ outcome: maybeText }).array(), 'meetings', 'homeForm', 'awayForm')),
    ],
    'sbc/un/pre_create': ['Books a slip', record({ code: text })],
    'sbt/un/t/booking_code': ['Loads a booked slip at today’s prices', slip],
    'sbt/un/t/cfg sbt/un/t/cfg/v2': ['Gives the limits, tax rates and reward ladder', slipRules],
  }),
  ...describe('/sbt/api/', {
    cart: ['Gives the saved slip. A POST saves one first', slip],
    't/create': [
      'Places a slip. The stake is for each line',
      record({ tickets: record({ id, totalStake: amount, potentialWin: amount }).array() }),
    ],
    't/view': ['Gives a ticket', ticket],
    't/list': ['Lists tickets', pagesOf(ticket)],
    't/cashout': [
      'A GET gives the offer. A POST takes it, or a part, with bid as its request id',
      cashout
        .extend({ bid: text, partialStake: record({ min: amount, max: amount }).nullable() })
        .or(cashout.extend({ stake: amount })),
    ],
    't/cashout/auto': ['Sets the target of an automatic cashout. Null removes it', nothing],
  }),
];
