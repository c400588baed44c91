import { parse } from 'csv-parse/sync';
import { afterEach, expect, test } from 'vitest';
import { releaseVerifiedDeposits } from '~/domain/payments/awaiting-identity';
import { pullPayBill } from '~/domain/payments/pull';
import { takeBreak } from '~/domain/protection/choices';
import { addSandboxPayment } from '~/providers/sandbox/books';
import { playPayer } from '~/providers/sandbox/payer';
import { browserOf } from '../../support/browser';
import { expectBooksInOrder, lastCode, payer, register, staffOf } from '../../support/money';
import { HOUR, openSite } from '../../support/site';

const site = await openSite({
  TAX_KE: 'ke-2021,ke-2025@2030-09-01',
  WITHDRAWAL_FEE_KE: '10',
  VERIFY_BEFORE_DEPOSIT: 'ke',
});
const staff = await staffOf(site);
const stateOf = (player, { data }) => expect.poll(async () => (await player.withdrawalState(data.reference)).status);
afterEach(() => expectBooksInOrder(site));

async function deposit(player, amount) {
  const { reference } = (await player.deposit(amount)).data;
  await playPayer(site.services, reference, 'paid');
  await expect.poll(async () => (await player.depositState(reference)).status).toBe('paid');
}

test('ten withdrawals at once from a wallet that can afford three make three', async () => {
  const player = await payer(site, 'ng', '1500');
  const replies = await Promise.all(Array.from({ length: 10 }, () => player.withdraw('500')));
  expect(replies.filter(({ code }) => code === 0)).toHaveLength(3);
  await expect.poll(player.wallet).toEqual(['0.00', '0.00']);
});

test('a large withdrawal waits for staff, who can approve it once or reject it with a reason', async () => {
  const player = await payer(site, 'ng', '700000');
  await stateOf(player, await player.withdraw('200,000')).toBe('paid');
  const [first, second] = [await player.withdraw('200,001'), await player.withdraw('200,001')];
  expect([first.data.status, second.data.status]).toEqual(['review', 'review']);

  await Promise.all([1, 2].map(() => staff.rule(first.data.reference, 'approve')));
  expect((await staff.rule(second.data.reference, 'reject')).html).toContain('Please give the reason');
  await staff.rule(second.data.reference, 'reject', { note: 'Please call us' });
  await expect.poll(player.wallet).toEqual(['299999.00', '0.00']);
  expect((await player.withdrawalState(second.data.reference)).timeline.at(-1)).toEqual({
    step: 'failed',
    at: expect.any(String),
    note: 'Please call us',
  });
});

test('deposits that were never staked are reviewed, after a rejection too', async () => {
  const [player, match] = [await payer(site, 'ng', '600'), await site.fixture()];
  await deposit(player, '1000');
  const all = await player.withdraw('1600');
  expect(all.data.status).toBe('review');
  await staff.rule(all.data.reference, 'reject', { note: 'Not staked' });
  const again = await player.withdraw('700');
  expect(again.data.status).toBe('review');
  await staff.rule(again.data.reference, 'reject', { note: 'Not staked' });

  await player.ticket([match.pick('1x2', 'home')], '1000');
  await stateOf(player, await player.withdraw('600')).toBe('paid');
});

test('a withdrawal within a day of a new password is reviewed', async () => {
  const player = await payer(site, 'ng', '2000');
  await player.call('POST /user/api/updatePwd', { oldPassword: player.password, newPassword: 'another1' });
  expect((await player.withdraw('500')).data.status).toBe('review');
  await site.skip(25 * HOUR);
  await stateOf(player, await player.withdraw('500')).toBe('paid');
});

test('a Kenyan bank withdrawal is paid by hand, and staff see its number only while they must type it', async () => {
  const player = await payer(site, 'ke', '1000');
  const { id } = (
    await player.call('POST /funds/api/addAccountBanks', { bankCode: '68', accountNumber: '0170 2999 88877' })
  ).data;
  const { reference } = (await player.withdraw('150.50', { to: id })).data;
  await player.call('POST /funds/api/delAccountBanks', { id });
  expect((await staff.send('/admin/payments')).html).not.toContain('0170299988877');
  const fromOlderPage = await staff.look(reference);
  await staff.rule(reference, 'approve');
  expect((await fromOlderPage('reject', { note: 'No' })).html).toContain('has changed since');
  expect((await staff.send('/admin/payments')).html).toContain('0170299988877');
  expect(await player.wallet()).toEqual(['839.50', '160.50']);
  await staff.rule(reference, 'mark-paid', { note: 'FT2030' });
  expect(await player.wallet()).toEqual(['839.50', '0.00']);
});

test('a Kenyan passes staff’s identity check before depositing, and needs a payment password to withdraw', async () => {
  const player = await register(site, 'ke');
  const pay = () => player.call('POST /funds/api/payment', { requestId: 'first', amount: '100' });
  const withdraw = async (paymentPassword) =>
    (await player.call('POST /funds/api/withdrawal', { requestId: 'out', amount: '100', paymentPassword })).reason;
  expect((await pay()).reason).toBe('identity-before-deposit');
  expect(await withdraw('any')).toBe('identity-required');
  expect(
    (await player.call('POST /funds/api/verfiyBvn', { firstName: 'Test', lastName: 'Player', bvn: '12340000' })).data
      .identity,
  ).toBe('pending');
  await staff.submit('/admin/identities', { intent: 'pass' });
  expect((await pay()).code).toBe(0);

  expect(await withdraw('any')).toBe('payment-password-unset');
  const set = (fields) => player.call('POST /funds/api/accountUpdateUserPwd', { paymentPassword: 'pay123', ...fields });
  expect((await set({ password: 'wrong1' })).reason).toBe('password-wrong');
  await set({ password: player.password });
  expect((await set({ password: player.password })).reason, 'the login password cannot replace it').toBe(
    'payment-password-wrong',
  );
  for (let tries = 0; tries < 4; tries++) expect(await withdraw('guess1')).toBe('payment-password-wrong');
  expect(await withdraw('pay123')).toBe('too-many-requests');

  const { verificationId } = (
    await player.call('POST /user/un/getVerificationCode', {
      playerAccount: player.playerAccount,
      purpose: 'payment-password',
    })
  ).data;
  await player.call('POST /user/un/checkVerificationCode', {
    verificationId,
    code: await lastCode(site, player.playerAccount),
  });
  const stranger = await site.player('ke');
  expect(
    (await stranger.call('POST /funds/api/accountUpdateUserPwd', { paymentPassword: 'pay456', verificationId })).reason,
  ).toBe('code-expired');
  await set({ paymentPassword: 'pay456', verificationId });
  expect(await withdraw('pay456')).toBe('insufficient-funds');
});

test('a change of tax starts on its day, and the statement and its file show each charge', async () => {
  const player = await payer(site, 'ke', '5000');
  await deposit(player, '1000');
  await site.operator('/clock', { now: '2030-08-31T21:00:00Z' });
  await deposit(player, '1000');
  expect((await player.call('POST /funds/api/calculateUserFee', { amount: '200' })).data).toEqual({
    amount: '200.00',
    fee: '10.00',
    tax: '10.00',
    total: '220.00',
  });
  await stateOf(player, await player.withdraw('200')).toBe('paid');

  const browser = browserOf(site.url, { 'country-code': 'KE' });
  await browser.logIn(player);
  const rows = parse((await browser.send('/statement.csv?from=2030-09-01')).html, { columns: true, bom: true });
  expect(rows.map(({ Details, In, Out, Balance, Tax, Fee }) => [Details, In, Out, Balance, Tax, Fee])).toEqual([
    ['Withdrawal paid', '0.00', '0.00', '6730.00', '10.00', '10.00'],
    ['Withdrawal', '0.00', '220.00', '6730.00', '0.00', '0.00'],
    ['Deposit', '950.00', '0.00', '6950.00', '50.00', '0.00'],
  ]);
  expect((await player.call('POST /funds/api/fundsDetail', { type: 'deposits', to: '2030-08-31' })).data.total).toBe(2);
});

test('text in the statement’s file cannot become a formula, and a long statement comes whole', async () => {
  const player = await payer(site, 'ng');
  const { userCode } = (await player.call('POST /funds/api/queryAccountInfo')).data;
  await site.query(`insert into transfers (player_id, key, kind, reference, currency, cash_after, created_at)
    select ${userCode}, n::text, 'play-money', '=1+1', 'NGN', 0, now() from generate_series(1, 1200) n`);
  const browser = browserOf(site.url);
  await browser.logIn(player);
  const rows = parse((await browser.send('/statement.csv')).html, { columns: true, bom: true });
  expect(rows).toHaveLength(1200);
  expect(rows[0].Reference).toBe("'=1+1");
});

test('PayBill money from an unverified player waits for the identity check, and stays held if that finds an exclusion', async () => {
  const { services } = site;
  async function paysThenVerifies() {
    const player = await register(site, 'ke');
    const balance = async () => (await player.call('POST /funds/api/queryAccountInfo')).data.balance;
    const paid = { provider: 'mpesa', direction: 'deposit', outcome: 'paid', amount: 200_00, paidAt: new Date() };
    await addSandboxPayment(services.db, { ...paid, reference: player.playerAccount, account: player.playerAccount });
    await pullPayBill(services, services.providers.methods.get('mpesa'));
    await releaseVerifiedDeposits(services);
    const browser = browserOf(site.url, { 'country-code': 'ke' });
    await browser.logIn(player);
    expect((await browser.send('/recharge')).html).toMatch(
      /Verify your identity first.*Ksh.200 that you sent is safe/s,
    );
    expect(await balance()).toBe('0.00');
    await player.call('POST /funds/api/verfiyBvn', { firstName: 'Test', lastName: 'Player', bvn: '55667788' });
    await releaseVerifiedDeposits(services);
    const [{ id, ...deposit }] = await site.query(
      `select player_id::int id, status, reasons from payments where party = '${player.playerAccount}'`,
    );
    return { id, deposit };
  }
  const first = await paysThenVerifies();
  expect(first.deposit.status).toBe('paid');
  await takeBreak(services, first.id, 365);
  expect((await paysThenVerifies()).deposit).toEqual({ status: 'held', reasons: ['self-exclusion'] });
});
