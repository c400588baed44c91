import { randomUUID } from 'node:crypto';
import type { Fault } from '~/platform/log';

/** Sentry's SDK would attach requests and local variables, which are what must stay out, so the one envelope is sent as it is. */
export async function sendToSentry(dsn: string, environment: string, fingerprint: string, fault: Fault): Promise<void> {
  const { origin, pathname, username } = new URL(dsn);
  const event = {
    event_id: randomUUID().replaceAll('-', ''),
    timestamp: Date.now() / 1000,
    platform: fault.source === 'browser' ? 'javascript' : 'node',
    level: 'error',
    environment,
    fingerprint: [fingerprint],
    transaction: fault.where,
    logentry: { formatted: fault.title },
    exception: { values: [{ type: fault.type, value: fault.message }] },
    tags: { request_id: fault.requestId },
    extra: { stack: fault.stack },
  };
  const reply = await fetch(origin + pathname.replace(/\/(\w+)$/, '/api/$1/envelope/'), {
    method: 'POST',
    headers: {
      'content-type': 'application/x-sentry-envelope',
      'x-sentry-auth': `Sentry sentry_version=7, sentry_client=uwanja, sentry_key=${username}`,
    },
    body: [{ event_id: event.event_id }, { type: 'event' }, event].map((line) => JSON.stringify(line)).join('\n'),
    redirect: 'error',
    signal: AbortSignal.timeout(5000),
  });
  await reply.body?.cancel();
  if (!reply.ok) throw new Error(`Sentry answered ${reply.status}`);
}
