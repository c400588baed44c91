import { expect, test } from 'vitest';
import { z } from 'zod';
import { amount, id, moment, published, record, whole } from '~/api/reply';
import { writerOf } from '~/api/write-reply';
import { count, money } from '~/rules/quantities';

test('the schema, and not a field’s name, says what is money', () => {
  const write = writerOf(record({ prizePool: amount.describe('Shared by the winners'), max: whole }));
  expect(write({ prizePool: 500000, max: 13 })).toEqual({ prizePool: '5000.00', max: 13 });
});

test('ids and times are strings at any depth, and a field that is not declared is not sent', () => {
  const write = writerOf(record({ list: record({ id, at: moment.nullable() }).array() }));
  expect(
    write({
      list: [
        { id: 7, at: new Date(0), passwordHash: 'x' },
        { id: 8, at: null },
      ],
    }),
  ).toEqual({
    list: [
      { id: '7', at: '1970-01-01T00:00:00.000Z' },
      { id: '8', at: null },
    ],
  });
});

test('stored amounts are published as decimals, in lists and unions too', () => {
  const gift = z.union([z.object({ cash: money }), z.object({ spins: count() })]);
  const write = writerOf(published(z.object({ goals: z.array(money).refine(Boolean), gifts: z.array(gift) })));
  expect(write({ goals: [100000], gifts: [{ spins: 3 }, { cash: 3 }] })).toEqual({
    goals: ['1000.00'],
    gifts: [{ spins: 3 }, { cash: '0.03' }],
  });
});

test('a reply that does not fit its schema is still sent, since money may have moved', () => {
  const write = writerOf(record({ id, status: z.enum(['open']), payout: amount, at: moment }));
  expect(write({ id: 1, status: 'held', payout: null, at: new Date(NaN) })).toEqual({
    id: '1',
    status: 'held',
    payout: null,
    at: null,
  });
});
