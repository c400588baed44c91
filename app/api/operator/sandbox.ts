import { z } from 'zod';
import { makePaymentChecksDue } from '~/domain/payments/reconcile';
import { createTestPlayers } from '~/domain/sandbox/players';
import { makeRoutinesDue } from '~/platform/routines';
import { ZERO } from '~/rules/money';
import { accept, refuse } from '~/rules/refusal';
import { parseAmount } from '~/rules/typed-amount';
import { each, moment, record, text } from '../reply';
import { OPERATOR, operatorCall, type OperatorCall } from './call';
import { country, time } from './fields';

export const sandboxCalls: OperatorCall[] = [
  operatorCall('POST /clock', {
    summary: 'Moves the clock forwards',
    policy: OPERATOR,
    input: { now: time },
    output: record({ now: moment }),
    async handle({ now }, { clock, cache, db }) {
      if (!(await clock.moveTo(now))) return refuse('clock-backwards', { now: clock.now().toISOString() });
      cache.forget();
      await makePaymentChecksDue(db);
      await makeRoutinesDue(db);
      return accept({ now });
    },
  }),
  operatorCall('POST /test-players', {
    summary: 'Makes verified, funded players',
    policy: OPERATOR,
    input: { count: z.number().int().min(1).max(2000), country, balance: z.coerce.string().default('0') },
    output: record({ players: record(each(text, 'playerAccount', 'password', 'token')).array() }),
    async handle(batch, services) {
      const balance = /^0+(\.0+)?$/.test(batch.balance) ? accept(ZERO) : parseAmount(batch.balance, batch.country);
      if (!balance.ok) return balance;
      return accept({ players: await createTestPlayers(services, batch.country, batch.count, balance.value) });
    },
  }),
];
