import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { secretsMatch } from '~/platform/secrets';
import { jsonOrNull } from '../../http';
import type { Webhook } from '../provider';
import { paystackEvidence } from './payments';

const notice = z.object({ event: z.string(), data: z.record(z.unknown()) });

export function paystackSignature(secretKey: string, body: Buffer | string): string {
  return createHmac('sha512', secretKey).update(body).digest('hex');
}

export function paystackWebhook(secretKey: string): Webhook {
  return {
    path: '/paystack',
    read({ body, header }) {
      if (!secretsMatch(header('x-paystack-signature') ?? '', paystackSignature(secretKey, body))) return null;
      const { event = '', data = {} } = notice.safeParse(jsonOrNull(body.toString())).data ?? {};
      const [subject, verdict] = event.split('.');
      if (subject === 'customeridentification' && typeof data.customer_code === 'string')
        return { kind: 'identity', caseId: data.customer_code, passed: verdict === 'success' };
      const direction = event === 'charge.success' ? 'deposit' : subject === 'transfer' ? 'payout' : null;
      const evidence = direction && paystackEvidence(direction, data);
      return evidence ? { kind: 'payment', evidence } : { kind: 'nothing' };
    },
    reply: () => ({ received: true }),
  };
}
