import { seasonFile } from '../tests/support/client.js';
import { fixtures, inTurns, rateOf, report, SECONDS } from './support.js';

const PLAYERS = 1000;

/** The rows that a bet writes, one plain statement for each table. */
async function bareBet(pool, playerId, key, picks, terms) {
  const client = await pool.connect();
  const first = async (text, values) => (await client.query(text, values)).rows[0];
  await client.query('begin');
  const { cash } = await first('update wallets set cash = cash - 1000 where player_id = $1 returning cash', [playerId]);
  const { id } = await first(
    `insert into tickets (player_id, kind, sizes, lines, stake, excise, terms, potential_win, placed_at) values ($1, 'multiple', '{3}', 1, 1000, 0, $2, 8240, now()) returning id`,
    [playerId, terms],
  );
  await first(
    'insert into legs (ticket_id, position, outcome_id, match_id, odds, banker) values ($1, 0, $2, $3, 2, false), ($1, 1, $4, $5, 2, false), ($1, 2, $6, $7, 2, false)',
    [id, ...picks.flatMap(({ outcomeId, matchId }) => [outcomeId, matchId])],
  );
  const transfer = await first(
    `insert into transfers (player_id, key, kind, reference, currency, cash_after, created_at) values ($1, $2, 'stake', $3, 'NGN', $4, now()) returning id`,
    [playerId, `ticket:${id}:stake`, id, cash],
  );
  await first(`insert into entries values ($1, 'cash', -1000), ($1, 'stakes', 1000)`, [transfer.id]);
  await first('insert into requests values ($1, $2, $3, $4)', [playerId, key, 'x'.repeat(64), { value: [{ id }] }]);
  await client.query('commit');
  client.release();
}

export default async function bets(bench) {
  const site = await bench.site();
  await site.operator('/import', seasonFile(fixtures(3)));
  const matches = await Promise.all(
    (await site.call('GET /sbu/un/m/pre/matches')).data.list.map(({ id }) => site.match(id)),
  );
  const selections = matches.map((match) => ({ ...match.pick('1x2', 'home'), matchId: match.id }));
  const { players } = await site.operator('/test-players', { count: PLAYERS, country: 'ng', balance: '100000' });

  let sent = 0;
  const setupRequest = (request) => ({
    ...request,
    headers: { 'user-token': players[sent % PLAYERS].token },
    body: JSON.stringify({ requestId: `${sent++}`, type: 'multiple', stake: '10', selections }),
  });
  const ours = () =>
    rateOf({
      url: `${site.url}/sbt/api/t/create`,
      method: 'POST',
      requests: [{ setupRequest }],
      verifyBody: (body) => body.startsWith('{"code":0'),
    });

  await ours();
  const {
    rows: [{ terms, first }],
  } = await site.pool.query('select terms, (select min(id) from players where is_test) as first from tickets limit 1');
  async function bare() {
    const [before, until] = [sent, performance.now() + SECONDS * 1000];
    const keepBetting = async () => {
      while (performance.now() < until)
        await bareBet(site.pool, Number(first) + (sent % PLAYERS), `${sent++}`, selections, terms);
    };
    await Promise.all(Array.from({ length: 16 }, keepBetting));
    return (sent - before) / SECONDS;
  }
  report('Three-leg bets a second', ...(await inTurns(ours, bare)), { least: 0.33 });
}
