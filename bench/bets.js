import { seasonFile } from '../tests/support/client.js';
import { bareBetLike } from './baselines/bet-sql.js';
import { inTurns, reportRounds, secondsSince, short } from './support/figures.js';
import { checkGenerator, CONNECTIONS, drain, load } from './support/load.js';
import { modelBet } from './support/model-bet.js';
import { agentsPlayers } from './support/players.js';
import { checkBooks, untilJobsDone } from './support/progress.js';
import { fixtures } from './support/seed.js';

export default async function bets(bench) {
  const { seconds, players } = bench.sizes;
  const site = await bench.site();
  await site.operator('/import', seasonFile(fixtures(3)));
  const matches = await Promise.all(
    (await site.call('GET /sbu/un/m/pre/matches')).data.list.map(({ id }) => site.match(id)),
  );
  const treble = { type: 'multiple', stake: '10', selections: matches.map((match) => match.pick('1x2', 'home')) };
  // Each may make 300 calls a minute, so 2,000 of them stay within their limits up to 10,000 bets a second.
  const { logins, ids } = await agentsPlayers(site, players);
  const bareBet = bareBetLike(await modelBet(site, logins[0], treble));
  await untilJobsDone(site);

  const runs = [];
  const accepted = () => runs.reduce((total, { replies }) => total + replies, 0);
  async function ours() {
    const body = JSON.stringify({ requestId: `${runs.length}-%d`, ...treble });
    const args = [accepted(), body, ...logins.map(({ token }) => token)];
    const run = await load(site, '/sbt/api/t/create', { script: 'bets', args, seconds });
    const ended = performance.now();
    await untilJobsDone(site);
    const rate = run.replies / (run.elapsed + secondsSince(ended));
    runs.push(run);
    await drain(run);
    return rate;
  }

  const clients = await Promise.all(Array.from({ length: CONNECTIONS }, () => bench.connect(site.database)));
  let written = 0;
  async function bare() {
    const [before, started] = [written, performance.now()];
    const keepBetting = async (client) => {
      while (secondsSince(started) < seconds) await bareBet(client, ids[written++ % players]);
    };
    await Promise.all(clients.map(keepBetting));
    return (written - before) / secondsSince(started);
  }

  reportRounds(`Three-leg bets by ${short(players)} real players, a second`, await inTurns(bench, ours, bare), {
    least: 0.33,
  });
  checkGenerator(`${short(accepted())} bets, none refused`, runs);
  await checkBooks(site);
}
