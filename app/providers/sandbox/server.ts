import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import type { ProviderDependencies } from '../dependencies';
import type { PaymentMethodKinds } from '../payments/method';
import { standInKey } from './books';
import type { Fields, StandInCalls } from './calls';
import { keepSandboxMessage, smsCalls } from './inbox';

export interface StandIns {
  url: string;
  smtpUrl: string;
  close: () => Promise<void>;
}

/** Stands in for each payment method, Africa's Talking and a mail server, in their own wire formats, on loopback only. */
export async function startStandIns(needs: ProviderDependencies, methods: PaymentMethodKinds): Promise<StandIns> {
  const key = standInKey(needs.secrets);
  const app = express().use(express.json(), express.urlencoded({ extended: false }));
  const answering = (calls: StandInCalls, under = ''): void => {
    for (const [route, answer] of Object.entries(calls)) {
      const [method, path = ''] = route.split(' ');
      app[method === 'GET' ? 'get' : 'post'](under + path, (request, response, next) => {
        const shown = request.get('apiKey') ?? request.get('authorization') ?? '';
        const credentials = shown.startsWith('Basic ') ? Buffer.from(shown.slice(6), 'base64').toString() : shown;
        if (!credentials.endsWith(key)) return void response.sendStatus(401);
        const fields = { ...request.query, ...request.params, ...request.body } as Fields;
        answer(fields).then(([status, body]) => response.status(status).json(body), next);
      });
    }
  };
  answering(smsCalls(needs.db));
  for (const [name, { standIn }] of Object.entries(methods)) if (standIn) answering(standIn.calls(needs), `/${name}`);

  const http = createServer(app).listen(0, '127.0.0.1');
  const smtp = mailServer(needs).listen(0, '127.0.0.1');
  await Promise.all([once(http, 'listening'), once(smtp, 'listening')]);
  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    smtpUrl: `smtp://127.0.0.1:${(smtp.address() as AddressInfo).port}`,
    async close() {
      smtp.close();
      await once(http.close(), 'close');
    },
  };
}

function mailServer({ db, log }: ProviderDependencies): SMTPServer {
  return new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData(stream, { envelope }, done) {
      const keep = async (): Promise<void> => {
        const { text = '' } = await PostalMime.parse(Buffer.concat((await stream.toArray()) as Buffer[]));
        for (const { address } of envelope.rcptTo)
          await keepSandboxMessage(db, { channel: 'email', address }, text.trim());
      };
      keep().then(() => done(), done);
    },
  }).on('error', (err) => log.warn({ err }, 'The sandbox mail server failed'));
}
