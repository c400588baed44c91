import { queryAt } from '../../scripts/postgres.js';
import { browserOf } from '../../tests/support/browser.js';

/**
 * Logged-in, verified players with ₦100,000, whom rate limits and promotions apply to. Registering thousands would take
 * minutes of password hashing, so they start as test players.
 */
export async function realPlayers(site, count) {
  const { players } = await site.operator('/test-players', { count, country: 'ng', balance: '100000' });
  const rows = await queryAt(site.database, 'update players set is_test = false where is_test returning id');
  return { logins: players, ids: rows.map(({ id }) => id) };
}

/** A call of the player API that must not be refused. Gives its data. */
export async function callAs(site, { token }, route, fields) {
  const { code, reason, data } = await site.call(route, fields, { token });
  if (code !== 0) throw new Error(`${route} was refused: ${reason}`);
  return data;
}

export async function logInAsStaff(site, browser = browserOf(site.url)) {
  const [, password] = /login staff, password (\w+)/.exec(site.greeting);
  await browser.submit('/admin/login', { username: 'staff', password });
  return browser;
}

/** Real players who all belong to one approved agent, on a site whose default campaigns are running. */
export async function agentsPlayers(site, count) {
  const { campaigns } = await site.operator('/campaigns');
  if (!campaigns.some(({ country }) => country === 'ng')) throw new Error('No campaign is running');

  const applicant = await realPlayers(site, 1);
  const [agent] = applicant.logins;
  await callAs(site, agent, 'POST /user/api/applyAgent');
  await (await logInAsStaff(site)).submit('/admin/agents', { intent: 'pass', why: 'A benchmark' });

  const players = await realPlayers(site, count);
  await queryAt(
    site.database,
    `insert into agent_players (player_id, agent_id) select unnest(array[${players.ids}]), ${applicant.ids[0]}`,
  );
  const { total } = await agentsReport(site, agent, 'POST /user/api/playerCount');
  if (total !== count) throw new Error(`The agent has ${total} players, and not ${count}`);
  return { ...players, agent };
}

export async function agentsReport(site, agent, route) {
  await callAs(site, agent, 'POST /user/api/agentLogin', { paymentPassword: agent.password });
  return callAs(site, agent, route);
}
