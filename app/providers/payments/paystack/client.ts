import { z } from 'zod';
import { callProvider } from '../../http';

const envelope = z.object({
  /** Describes the call. What became of the money is `data.status`. */
  status: z.boolean(),
  message: z.string().catch(''),
  code: z.string().optional().catch(undefined),
  data: z.unknown(),
  meta: z.object({ next: z.string().nullish() }).nullish().catch(null),
});

export type PaystackReply = z.output<typeof envelope>;

/** A reply with `status: false` is Paystack's considered no. Anything less certain throws. */
export type Paystack = (path: string, payload?: object) => Promise<PaystackReply>;

export function createPaystack(baseUrl: string, secretKey: string): Paystack {
  return async (path, payload) => {
    const { status, body } = await callProvider(baseUrl + path, { authorization: `Bearer ${secretKey}` }, payload);
    const reply = envelope.safeParse(body).data;
    if (reply && (status < 300 || [400, 404, 422].includes(status))) return reply;
    // The rest of the address can hold an account number.
    throw new Error(`Paystack answered /${path.split(/[/?]/)[1]} with HTTP ${status}`);
  };
}
