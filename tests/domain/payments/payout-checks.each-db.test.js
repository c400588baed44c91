import { afterEach, describe, expect, test, vi } from 'vitest';
import { controlPlayer } from '~/domain/players/controls';
import { expectBooksInOrder, lastCode, payer, reconcile, staffOf } from '../../support/money';
import { HOUR, openSite, played } from '../../support/site';

const site = await openSite({ REVIEW_ABOVE_KE: '1000' });
const staff = await staffOf(site);
const statusOf = async (player, reference) => (await player.withdrawalState(reference)).status;
let numbers = 0;

afterEach(async () => {
  vi.restoreAllMocks();
  await expectBooksInOrder(site);
});

/** A Kenyan who has staked all that they had, and won. */
async function winner() {
  const [player, match] = [await payer(site, 'ke', '2000'), await site.fixture()];
  await player.ticket([match.pick('1x2', 'home')], '2000');
  await site.finish(match, played(1, 0));
  const id = Number((await player.call('POST /funds/api/queryAccountInfo')).data.userCode);
  return { ...player, id, match };
}

const lock = ({ id }, lockedAs = 'locked') => controlPlayer(site.services, id, { lockedAs });
const correct = ({ match }) => site.finish(match, played(0, 1));
const changePassword = (player) =>
  player.call('POST /user/api/updatePwd', { oldPassword: player.password, newPassword: 'another1' });

async function changeNumber(player) {
  const mobile = String(722_000_001 + numbers++);
  const { verificationId } = (await player.call('POST /user/api/bindMobile', { mobile, password: player.password }))
    .data;
  await player.call('POST /user/api/bindMobile', { verificationId, code: await lastCode(site, mobile) });
}

const OBSTACLES = [
  ['the account is locked', lock, 'account is locked'],
  ['a correction has left a debt', correct, 'is in debt'],
  ['the number has changed', changeNumber, 'no longer the player’s'],
];

const stored = async (reference) =>
  (await site.query(`select status, attempts from payments where reference = '${reference}'`))[0];

/** The payment's own card in the queue. */
async function card(reference) {
  const { html } = await staff.send('/admin/payments');
  return html.split('<section').find((part) => part.includes(reference));
}

/** Loses the job that would send a payout, which leaves that to the next `reconcile`. */
function holdPayouts() {
  const { jobs } = site.services;
  const { send } = jobs;
  vi.spyOn(jobs, 'send').mockImplementation(
    async (tx, job, ...rest) => job.name === 'send-payout' || send(tx, job, ...rest),
  );
}

describe('at approval', () => {
  test.each(OBSTACLES)('a withdrawal can only be refunded once %s', async (_, change, shown) => {
    const player = await winner();
    const { reference } = (await player.withdraw('1500')).data;
    const fromOlderPage = await staff.look(reference);
    await change(player);

    await fromOlderPage('approve');
    await staff.rule(reference, 'approve');
    expect(await stored(reference)).toEqual({ status: 'review', attempts: 0 });
    expect(await card(reference)).toContain(shown);
    expect(await card(reference)).not.toContain('value="approve"');
    await staff.rule(reference, 'reject', { note: 'Please call us' });
    expect(await stored(reference)).toEqual({ status: 'failed', attempts: 0 });
  });

  test('a new password is shown, and the withdrawal is paid only by someone who has seen that', async () => {
    const player = await winner();
    const { reference } = (await player.withdraw('1500')).data;
    const fromOlderPage = await staff.look(reference);
    await changePassword(player);

    expect((await fromOlderPage('approve')).html).toContain('has changed since the page was opened');
    expect(await card(reference)).toContain('A password or the mobile number has changed');
    await staff.rule(reference, 'approve');
    await expect.poll(() => statusOf(player, reference)).toBe('paid');
  });

  test('a lock that has been lifted stops nothing', async () => {
    const player = await winner();
    const { reference } = (await player.withdraw('1500')).data;
    for (const lockedAs of ['locked', null]) await lock(player, lockedAs);
    await staff.rule(reference, 'approve');
    await expect.poll(() => stored(reference)).toEqual({ status: 'paid', attempts: 1 });
  });
});

describe('at sending', () => {
  test.each([
    ...OBSTACLES,
    ['the password has changed', changePassword, 'A password or the mobile number has changed'],
  ])('a withdrawal goes back to staff if %s', async (_, change, shown) => {
    const player = await winner();
    holdPayouts();
    const { reference, status } = (await player.withdraw('1000')).data;
    expect(status).toBe('pending');
    await change(player);
    await reconcile(site);
    expect(await stored(reference)).toEqual({ status: 'review', attempts: 0 });
    expect(await card(reference)).toContain(shown);
  });

  test('one that may have reached the provider is neither sent again nor offered for refund as unsent', async () => {
    const player = await winner();
    holdPayouts();
    const { reference } = (await player.withdraw('1000')).data;
    const outage = vi
      .spyOn(site.services.providers.methods.get('mpesa').payouts.sender, 'send')
      .mockRejectedValue(new Error('Timed out'));
    vi.spyOn(site.services.log, 'error').mockReturnValue();
    await reconcile(site);
    outage.mockRestore();

    await lock(player);
    await site.skip(2 * HOUR);
    await reconcile(site);
    expect(await stored(reference)).toEqual({ status: 'pending', attempts: 1 });
    expect(await card(reference)).toMatch(
      /account is locked.*Look it up there first|Look it up there first.*account is locked/s,
    );

    await lock(player, null);
    await reconcile(site);
    await expect.poll(() => stored(reference)).toEqual({ status: 'paid', attempts: 2 });
  });

  test('staff are not told to pay a locked player by hand', async () => {
    const player = await winner();
    const account = { bankCode: '68', accountNumber: '0170299988877' };
    const { id: to } = (await player.call('POST /funds/api/addAccountBanks', account)).data;
    const { reference } = (await player.withdraw('500', { to })).data;
    await staff.rule(reference, 'approve');
    expect(await card(reference)).toContain(account.accountNumber);

    await lock(player);
    expect(await card(reference)).not.toContain(account.accountNumber);
    expect(await card(reference)).toContain('Do not make this transfer');
  });
});
