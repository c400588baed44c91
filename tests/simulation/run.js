// Players try to beat the house, week after week, among voids, corrections and suspensions.
import { cashOutAtTargets } from '~/domain/betting/auto-cashout';
import { settleMatches } from '~/domain/betting/settle';
import { HOUR } from '../support/feed.js';
import { DAY, member } from '../support/promotions.js';
import { seededRandom } from '../support/random.js';
import { gambler } from './gambler.js';
import { COUNTRIES } from './rulebook.js';
import { STRATEGIES } from './strategies.js';
import { marketsOf, newMatch, resultOf } from './world.js';

const FIRST_MONDAY = Date.parse('2030-08-05T06:00Z');
const MATCHES = 5;

/** Gives `{problems, tallies}`: every difference from the rulebook, and what each strategy stood to gain. */
export async function simulate(site, { seed, weeks, rounds }) {
  const random = seededRandom(seed);
  const problems = [];
  const tallies = Object.fromEntries(
    Object.keys(STRATEGIES).map((name) => [name, { tickets: 0, cashouts: 0, staked: 0, gain: 0, gift: 0 }]),
  );
  const goTo = (time) => site.operator('/clock', { now: new Date(time).toISOString() });
  await setHouseSettings(site);

  for (let week = 0; week < weeks && problems.length === 0; week++) {
    const monday = FIRST_MONDAY + week * 7 * DAY;
    await goTo(monday);
    const [accounts, players] = [[], []];
    for (const [name, start] of Object.entries(STRATEGIES)) {
      const [tally, complain] = [tallies[name], (problem) => problems.push(`${name}: ${problem}`)];
      async function account(country, cash, { isMember } = {}) {
        const balance = String(cash / 100);
        const player = await (isMember ? member(site, country, balance) : site.player(country, balance));
        accounts.push(gambler(player, cash, tally, complain));
        return accounts.at(-1);
      }
      players.push(await start({ site, random, account, tally, complain }));
    }
    const everyone = async (act, ...args) => {
      for (const player of players) await player[act]?.(...args);
    };
    const check = async (act) => {
      await site.quiet();
      await everyone(act);
      for (const account of accounts) await account.check();
    };

    let matches;
    for (let round = 0; round < rounds; round++) {
      await goTo(monday + round * DAY + HOUR);
      matches = await listMatches(site, random, round);
      await everyone('bet', matches);
      await playRound(site, random, matches, () => everyone('react'));
      await voidSome(site, random, accounts, matches);
      await check('check');
    }

    await goTo(monday + 7 * DAY - HOUR);
    await check('checkWeek');
    await announce(site, matches.at(-1), [random.below(4), random.below(4)]);
    await check('checkWeek');
    problems.push(...(await site.operator('/audit')).problems);
  }
  return { problems, tallies };
}

/** Low payout caps, so that ordinary tickets meet them, and no campaign that ends and pays a prize. */
async function setHouseSettings(site) {
  for (const [country, { cap }] of Object.entries(COUNTRIES))
    await site.query(`insert into rule_changes (country, by, starts_at, change)
      values ('${country}', 'simulation', '2000-01-01Z', '{"maxPayout": ${cap}}')`);
  await site.services.house.refresh();
  await site.query(`update campaigns set ends_at = '2080-01-01Z'`);
}

async function listMatches(site, random, round) {
  const matches = [];
  for (let place = 0; place < MATCHES; place++) {
    const match = newMatch(random);
    const markets = marketsOf(match);
    const { id, key, pick } = await site.fixture({ markets, home: `Home ${place}`, away: `Away ${place}` });
    const on = (type, side, line = null) => ({ ...pick(type, side, line ?? undefined), match, type, key: side, line });
    matches.push(Object.assign(match, { id, key, markets, on, turn: round * MATCHES + place }));
  }
  return matches;
}

/** All reach half-time together, a trader stops an outcome for a while, and then they finish one by one. */
async function playRound(site, random, matches, react) {
  async function turn() {
    await cashOutAtTargets(site.services);
    await react();
  }
  await site.skip(2 * HOUR);
  await site.feed(
    ...matches.map((match) => {
      match.markets = marketsOf(Object.assign(match, { score: match.atHalfTime, left: 0.5 }));
      const score = { home: match.score[0], away: match.score[1], periods: [match.score] };
      const progress = { phase: 'half-time', clock: 45, score, incidents: [] };
      return { key: match.key, progress, prices: { markets: match.markets, unlisted: 'withdraw', inPlay: true } };
    }),
  );
  await turn();

  const last = matches.at(-1);
  const suspend = (outcomeId) => {
    last.suspended = outcomeId;
    return site.query(`update outcomes set hold = case id when ${outcomeId} then 'staff' end
      where hold is not null or id = ${outcomeId}`);
  };
  for (const match of matches) {
    if (match === matches[1]) await suspend(last.on('total', random.choose(['over', 'under']), 2.5).outcomeId);
    if (match === matches[2]) await suspend(0).then(turn);
    await site.skip(60_000);
    const fate = random.share();
    if (fate < 0.15) {
      await announce(site, match, match.atFullTime.with(0, match.atFullTime[0] + 1));
      await turn();
    }
    await announce(site, match, fate > 0.9 ? 'void' : match.atFullTime);
    if (match !== last) await turn();
  }
}

async function announce(site, match, result) {
  match.result = result;
  const reply = await site.operator('/result', { matchId: match.id, result: resultOf(match) });
  if (reply.error) throw new Error(reply.error);
  await settleMatches(site.services, [Number(match.id)]);
}

/** Staff find that some of the round's settled bets should not stand, wholly or in one leg. */
async function voidSome(site, random, accounts, matches) {
  await site.quiet();
  const tickets = accounts.flatMap((account) => account.standing());
  for (const { id, legs, stake } of tickets) {
    if (stake === 0 || !matches.includes(legs[0].match) || random.share() > 0.15) continue;
    const leg = random.choose([undefined, ...legs]);
    for (const each of leg ? [leg] : legs) each.isVoided = true;
    await site.operator('/void', { ticketId: id, outcomeId: leg?.outcomeId, reason: 'A wrong price' });
  }
}
