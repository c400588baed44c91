import { afterAll, afterEach, expect, test } from 'vitest';
import { z } from 'zod';
import { reportStrandedPayments } from '~/domain/payments/reconcile';
import { REGISTRY } from '~/server/registry';
import { browserOf } from '../../support/browser';
import { hostSite } from '../../support/hosting';
import { expectBooksInOrder, payer, post, reconcile, staffOf } from '../../support/money';
import { emptyDatabase } from '../../support/site';

/** A method whose provider pays each reference once, and whose line can be cut before it answers. */
function invented(name, more) {
  const provider = { paid: new Set(), tries: [], isCut: false };
  provider.kind = {
    label: `${name} Pay`,
    countries: ['ke'],
    limits: { wholeUnitsOnly: false, max: 1000_00 },
    settings: { INVENTED_CHECKOUT: z.string() },
    open: ({ INVENTED_CHECKOUT }) => ({
      checkoutOrigins: [INVENTED_CHECKOUT],
      deposits: {
        flow: 'checkout',
        start: async ({ reference }) => ({ providerId: reference, checkoutUrl: `${INVENTED_CHECKOUT}/${reference}` }),
        lookUp: async () => null,
      },
      payouts: {
        to: 'mobile',
        sender: {
          async send({ reference }) {
            provider.tries.push(reference);
            provider.paid.add(reference);
            if (provider.isCut) throw new Error('Timed out');
            return 'accepted';
          },
          lookUp: async ({ reference }) =>
            !provider.isCut && provider.paid.has(reference)
              ? { reference, direction: 'payout', outcome: 'paid' }
              : null,
        },
      },
      webhooks: [
        { path: `/${name}`, read: ({ body }) => ({ kind: 'payment', evidence: JSON.parse(body) }), reply: () => ({}) },
      ],
    }),
    ...more,
  };
  return provider;
}

const [zawadi, tuma] = [invented('zawadi'), invented('tuma')];
const settings = { ...(await emptyDatabase()), INVENTED_CHECKOUT: 'https://pay.example', LOG_LEVEL: 'silent' };
const start = (paymentMethods) => hostSite(settings, expect, { ...REGISTRY, paymentMethods });
let site = await start({ ...REGISTRY.paymentMethods, zawadi: zawadi.kind, tuma: tuma.kind });
afterAll(() => site.stop());
afterEach(() => expectBooksInOrder(site));

async function switchTo(paymentMethods) {
  await site.stop();
  site = await start(paymentMethods);
}

const stored = async (reference) =>
  (await site.query(`select provider, status from payments where reference = '${reference}'`))[0];

/** A payout that its provider has made without saying so. */
async function unacknowledged(provider, to) {
  provider.isCut = true;
  const { reference } = (await (await payer(site, 'ke', '500')).withdraw('500', { to })).data;
  await expect.poll(() => provider.paid.has(reference)).toBe(true);
  return reference;
}

test('a method that is only registered takes a deposit without scripts, within its limits, and makes a payout', async () => {
  const player = await payer(site, 'ke', '100');
  const browser = browserOf(site.url, { 'country-code': 'ke' });
  await browser.logIn(player);
  const { html, headers } = await browser.send('/recharge?method=zawadi');
  expect(html).toMatch(/Way to pay.*M-Pesa.*aria-current="true"[^>]*>zawadi Pay.*through zawadi Pay/s);
  expect(headers.get('content-security-policy')).toContain('https://pay.example');

  const deposit = (amount, method) => browser.submit('/recharge', { amount, method, requestId: crypto.randomUUID() });
  expect((await deposit('1001', 'zawadi')).html).toMatch(/role="alert"[^>]*>[^<]*1,000/);
  expect((await deposit('100', 'paystack')).html).toContain('That way to pay is not available');
  const reference = (await deposit('100.50', 'zawadi')).location.replace('https://pay.example/', '');

  const paid = { reference, direction: 'deposit', outcome: 'paid', provider: 'zawadi' };
  await post(`${site.url}/hooks/tuma`, paid);
  expect(await player.balance(), 'another method’s word moves nothing').toBe('100.00');
  await post(`${site.url}/hooks/zawadi`, paid);
  expect(await player.balance()).toBe('200.50');

  expect((await browser.send('/withdraw')).html).toContain('value="mobile@zawadi"');
  const payout = (await player.withdraw('60.25', { to: 'mobile@zawadi' })).data;
  await expect
    .poll(() => reconcile(site).then(() => stored(payout.reference)))
    .toEqual({ provider: 'zawadi', status: 'paid' });
  expect((await site.operator('/audit')).providerBalances).toEqual([
    { provider: 'zawadi', currency: 'KES', balance: '40.25' },
  ]);
});

test('after a switch a payout stays with its first method and is paid once, or waits for staff if that is gone', async () => {
  const [kept, stranded] = [await unacknowledged(zawadi, 'mobile@zawadi'), await unacknowledged(tuma, 'mobile@tuma')];
  const next = invented('next');
  await switchTo({ next: next.kind, zawadi: { ...zawadi.kind, retired: true } });
  zawadi.isCut = false;
  await expect.poll(() => reconcile(site).then(() => stored(kept))).toEqual({ provider: 'zawadi', status: 'paid' });
  expect([next.tries, await stored(stranded)]).toEqual([[], { provider: 'tuma', status: 'pending' }]);

  const player = await payer(site, 'ke', '500');
  expect((await player.withdraw('500', { to: 'mobile@zawadi' })).reason).toBe('payee-missing');
  expect((await stored((await player.withdraw('500')).data.reference)).provider).toBe('next');

  const staff = await staffOf(site);
  await reportStrandedPayments(site.services);
  await expect.poll(async () => (await staff.send('/admin/errors')).html).toContain('the method tuma');
  expect((await staff.send('/admin/payments?show=stuck')).html).toContain('no longer registered');
  await staff.rule(stranded, 'mark-paid', { note: 'On its statement' });
  expect((await stored(stranded)).status).toBe('paid');
});
