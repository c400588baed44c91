import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { makePaymentChecksDue, reconcilePayments } from '~/domain/payments/reconcile';
import { browserOf } from './browser';

/** A test player, with the calls that move money in and out. */
export async function payer(site, country, balance = '0') {
  const player = await site.player(country, balance);
  const statusBy = (route) => async (reference) => (await player.call(route, { reference })).data;
  return {
    ...player,
    deposit: (amount, requestId = randomUUID()) => player.call('POST /funds/api/payment', { requestId, amount }),
    withdraw: (amount, more) =>
      player.call('POST /funds/api/withdrawal', {
        requestId: randomUUID(),
        amount,
        paymentPassword: player.password,
        ...more,
      }),
    depositState: statusBy('POST /funds/api/payment/status'),
    withdrawalState: statusBy('POST /funds/api/withdrawAuditQuery'),
    async wallet() {
      const { balance: cash, heldBalance } = (await player.call('POST /funds/api/queryAccountInfo')).data;
      return [cash, heldBalance];
    },
  };
}

/** Runs the timer that asks providers about pending payments, without waiting for it. */
export async function reconcile({ services }) {
  await makePaymentChecksDue(services.db);
  for (let batch = 0; batch < 3; batch++)
    for (const method of services.providers.methods.keys()) await reconcilePayments(services, method);
}

export async function expectBooksInOrder(site) {
  expect((await site.operator('/audit')).problems).toEqual([]);
}

export async function staffOf(site) {
  const browser = browserOf(site.url);
  await browser.submit('/admin/login', site.demoLogins.staff);
  /** Opens the queue, and gives the function that rules on the payment as it stood then. */
  async function look(reference) {
    const { html } = await browser.send('/admin/payments');
    const version =
      new RegExp(`value="${reference}"/><input type="hidden" name="version" value="(\\w+)"`).exec(html)?.[1] ??
      'unseen';
    return (intent, more) =>
      browser.submit('/admin/payments', { reference, version, requestId: crypto.randomUUID(), intent, ...more });
  }
  return { ...browser, look, rule: async (reference, intent, more) => (await look(reference))(intent, more) };
}

export async function post(url, body, headers) {
  const reply = await fetch(url, {
    method: 'POST',
    body: typeof body === 'string' ? body : JSON.stringify(body),
    headers,
  });
  return { status: reply.status, body: await reply.json().catch(() => null) };
}

/** The newest message in the sandbox's inbox for an address. */
export async function lastText(site, address) {
  const [row] = await site.query(
    `select body from sandbox_messages where address like '%${address}' order by id desc limit 1`,
  );
  return row?.body ?? '';
}

export async function lastCode(site, address) {
  await expect.poll(() => lastText(site, address)).toMatch(/code is \d{6}/);
  return /\d{6}/.exec(await lastText(site, address))[0];
}

let registered = 0;

/** A player who came in by the front door: unverified, and under every limit. */
export async function register(
  site,
  country = 'ng',
  playerAccount = `${country === 'ng' ? '8055' : '711'}${500_001 + registered++}`,
) {
  const open = (name, fields) => site.call(`POST /user/un/${name}`, fields, { country });
  const { verificationId } = (await open('preregister', { playerAccount, birthDate: '1990-01-31', acceptTerms: true }))
    .data;
  await open('authregister', { verificationId, code: await lastCode(site, playerAccount) });
  const password = 'secret12';
  const { token } = (await open('register', { verificationId, password })).data;
  return {
    playerAccount,
    password,
    token,
    country,
    call: (route, fields) => site.call(route, fields, { country, token }),
  };
}
