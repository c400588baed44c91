import { expect, test } from 'vitest';
import { bookAllCommission } from '~/domain/agents/commission';
import { openStoredSite } from '../../support/stored';

// A backup that 0.1.0 wrote, and which is never edited. Each of these players was left in a state that it got wrong.
const [AGENT, FORFEITED, CONVERTED, DEBTOR] = [3, 5, 6, 7];
const { site, restored } = await openStoredSite('0.1.0-bonuses.txt', '2030-08-16T00:00:00Z');

const walletOf = async (id) => (await site.query(`select cash, bonus from wallets where player_id = ${id}`))[0];

async function voidTicket(ticketId) {
  await site.operator('/void', { ticketId, reason: 'A wrong price' });
  await site.settled();
  await site.quiet();
}

test('the books are in order, and a ticket no longer shows what was forfeited as paid', async () => {
  expect(restored.stdout).toContain('The books are in order');
  expect(await site.query(`select payout from tickets where player_id = ${FORFEITED}`)).toEqual([{ payout: 1000_00 }]);
});

test('cash that was taken for an empty bonus is given back, once', async () => {
  expect(await walletOf(DEBTOR)).toEqual({ cash: 0, bonus: 0 });
  await voidTicket(100_005);
  expect(await walletOf(DEBTOR)).toEqual({ cash: 0, bonus: 0 });
});

test('a bonus that had become cash can be undone', async () => {
  await voidTicket(100_003);
  expect(await walletOf(CONVERTED)).toEqual({ cash: 5000_00, bonus: 1000_00 });
});

test('an agent keeps what was paid on a player who is not verified', async () => {
  await bookAllCommission(site.services);
  expect(
    await site.query(
      `select amount from transfers join entries on transfer_id = id where player_id = ${AGENT} and account = 'agent'`,
    ),
  ).toEqual([{ amount: 2600_00 }]);
});
