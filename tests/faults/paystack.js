import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export const PAYSTACK_SECRET_KEY = 'sk_test_faults';

/** A Paystack that does its work and then loses the reply, and that sends each webhook twice or not at all. */
export async function unreliablePaystack(random, anyServer) {
  const [charges, transfers] = [new Map(), new Map()];
  const paystack = { charges, transfers, isUnreliable: true };

  async function tell(event, data) {
    const body = JSON.stringify({ event, data });
    const headers = { 'x-paystack-signature': createHmac('sha512', PAYSTACK_SECRET_KEY).update(body).digest('hex') };
    const times = random() < 0.2 ? 0 : 2;
    await Promise.allSettled(
      Array.from({ length: times }, () => fetch(`${anyServer()}/hooks/paystack`, { method: 'POST', body, headers })),
    );
  }

  function answer(path, { reference, amount }) {
    const made = { id: charges.size + transfers.size, reference, amount: Number(amount), currency: 'NGN' };
    if (path === '/transaction/initialize') {
      if (!charges.has(reference)) charges.set(reference, { ...made, status: 'abandoned' });
      return { authorization_url: 'https://checkout.paystack.com/faults', access_code: reference };
    }
    if (path === '/transferrecipient') return { recipient_code: 'RCP_faults' };
    if (path !== '/transfer') return (path.startsWith('/transfer') ? transfers : charges).get(path.split('/').at(-1));
    if (!transfers.has(reference))
      transfers.set(reference, { ...made, status: 'success', transfer_code: `TRF_${reference}` });
    void tell('transfer.success', transfers.get(reference));
    return transfers.get(reference);
  }

  const server = createServer(async (request, response) => {
    const body = await request.toArray().catch(() => null);
    if (!body) return;
    const data = answer(request.url, JSON.parse(Buffer.concat(body).toString() || '{}'));
    if (paystack.isUnreliable && random() < 0.25) return sleep(400).then(() => response.destroy());
    response
      .writeHead(data ? 200 : 404)
      .end(JSON.stringify({ status: Boolean(data), message: data ? 'Done' : 'Not found', data }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(paystack, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
    pay: (reference) =>
      charges.has(reference) && tell('charge.success', Object.assign(charges.get(reference), { status: 'success' })),
  });
}
