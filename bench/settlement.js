import { setTimeout as sleep } from 'node:timers/promises';
import { queryAt } from '../scripts/postgres.js';
import { seasonFile } from '../tests/support/client.js';
import { decideTickets, payWinners, SETTLED_AT, tellWinners } from './baselines/settlement-sql.js';
import { percentile, report, secondsSince, short } from './support/figures.js';
import { modelBet, placeBet } from './support/model-bet.js';
import { agentsPlayers, agentsReport, realPlayers } from './support/players.js';
import { checkBooks, untilJobsDone, untilSettled } from './support/progress.js';
import { FIRST_SEEDED, fixtures, seedLegs, seedTickets, single, tidyAfterSeeding } from './support/seed.js';

const LATER = { home: 'Later', away: 'Still', date: '09/08/2030' };
const BYSTANDERS = 10;

/** A database that nothing is connected to, with two finished matches' open singles. Half of them will win. */
async function prepare(bench) {
  const { players, followed, tickets } = bench.sizes;
  const database = await bench.database();
  const web = await bench.serve('web', database);
  const games = fixtures(2);
  await web.operator('/import', seasonFile([...games, LATER]));
  const { agent } = await agentsPlayers(web, players);
  const { logins: bystanders } = await realPlayers(web, BYSTANDERS);
  const bet = single(await web.find('later'));
  const model = await modelBet(web, bystanders[0], bet);

  const waves = [];
  for (const [place, count] of [followed, tickets].entries()) {
    const [game, first] = [games[place], FIRST_SEEDED + place * followed];
    const { pick } = await web.find(game.home);
    const outcomes = ['home', 'away'].map((side) => pick('1x2', side).outcomeId).join();
    waves.push({ game, count, first, last: first + count - 1, outcomes });
  }

  // Moving the clock makes every routine due. A worker gets them done now, while the audit has little to read.
  await web.operator('/clock', { now: SETTLED_AT });
  const worker = await bench.serve('worker', database);
  await untilJobsDone(web);
  await Promise.all([web.stop(), worker.stop()]);

  for (const wave of waves)
    await Promise.all([
      seedTickets(database, model, wave, 'select player_id from agent_players order by 1'),
      seedLegs(database, model, wave, wave.outcomes),
    ]);
  await tidyAfterSeeding(database);
  return {
    database,
    model,
    waves,
    agent,
    betMeanwhile: (site, nth) => placeBet(site, bystanders[nth % BYSTANDERS], bet),
  };
}

const paidOn = ({ first, last }) => `select sum(payout) as paid from tickets where id between ${first} and ${last}`;

/** Seconds for the statements, and what they paid. They are rolled back, and so can be timed again. */
async function timeBare(client, wave, statements) {
  await client.query('begin');
  const started = performance.now();
  await client.query(statements.join(';'));
  const seconds = secondsSince(started);
  const [{ paid }] = (await client.query(paidOn(wave))).rows;
  await client.query('rollback');
  return { seconds, paid };
}

/** On a copy of the database, so that both sides start from the same rows. */
async function baselines(bench, { database, model, waves: [few, many] }) {
  const copy = await bench.database(database);
  const client = await bench.connect(copy);
  await client.query('checkpoint');
  const payment = (wave) => [decideTickets(model, wave), payWinners(model, wave)];
  const repeats = [];
  while (repeats.length < bench.sizes.rounds)
    repeats.push(await timeBare(client, few, [...payment(few), tellWinners(few)]));
  const seconds = percentile(
    repeats.map((repeat) => repeat.seconds),
    0.5,
  );
  const bare = [{ ...repeats[0], seconds }, await timeBare(client, many, payment(many))];
  await client.end();
  await bench.drop(copy);
  return bare;
}

async function settle(site, wave) {
  const { status, error } = await site.operator('/import', seasonFile([{ ...wave.game, score: [1, 0] }]));
  if (status !== 200) throw new Error(`The result was refused: ${error}`);
  await untilSettled(site, wave);
}

async function checkPaid(site, wave, bare) {
  const [{ paid }] = await queryAt(site.database, paidOn(wave));
  if (paid !== bare.paid) throw new Error(`The site paid ${paid}, but the baseline ${bare.paid}`);
}

async function untilLastJob(site, { model, agent }, wave, bare) {
  const started = performance.now();
  await settle(site, wave);
  const paid = secondsSince(started);
  await untilJobsDone(site);
  const done = secondsSince(started);
  report(`Settling ${short(wave.count)} tickets until the last follow-up job is done, s`, done, bare.seconds);
  report('  against the time until the last was paid', done, paid);
  report('  tickets a second', wave.count / done);

  await checkPaid(site, wave, bare);
  // The agent's figures come from the follow-up jobs, so they show that no work was skipped or is still to come.
  const { list } = await agentsReport(site, agent, 'POST /funds/api/selectAgentGgr');
  const counted = list.reduce((total, { stakes }) => total + (100 * stakes) / model.stake, 0);
  if (counted !== wave.count) throw new Error(`The agent’s report counts ${counted} of ${wave.count} tickets`);
}

async function untilLastPaid(site, { betMeanwhile }, wave, bare) {
  const [started, waits] = [performance.now(), []];
  let seconds;
  async function keepBetting() {
    while (seconds === undefined) {
      const sent = performance.now();
      await betMeanwhile(site, waits.length);
      waits.push(performance.now() - sent);
      await sleep(200);
    }
  }
  await Promise.all([settle(site, wave).finally(() => (seconds = secondsSince(started))), keepBetting()]);
  report(`Settling ${short(wave.count)} tickets until the last is paid, s`, seconds, bare.seconds, { most: 4 });
  report('  another player’s bet meanwhile, median ms', percentile(waits, 0.5));
  report('  and the longest', percentile(waits, 1));
  await checkPaid(site, wave, bare);
}

export default async function settlement(bench) {
  const prepared = await prepare(bench);
  const [few, many] = prepared.waves;
  const [bareFew, bareMany] = await baselines(bench, prepared);
  const site = await bench.site({ database: prepared.database });
  // A process's first bets are slow, whatever else it is doing.
  for (let nth = 0; nth < BYSTANDERS; nth++) await prepared.betMeanwhile(site, nth);

  await untilLastJob(site, prepared, few, bareFew);
  await untilLastPaid(site, prepared, many, bareMany);
  // The jobs that follow so many would take far longer than the rest of the benchmarks.
  await site.worker.stop('SIGKILL');
  await queryAt(site.database, 'analyze');
  await checkBooks(site);
}
