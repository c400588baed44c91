import { expect, test, vi } from 'vitest';
import { handleInSlices } from '~/platform/job-batches';

const itemsFor = (owners, name) => Array.from({ length: owners }, (_, owner) => ({ owner, name }));
const run = (handle, jobs, signal = new AbortController().signal) =>
  handleInSlices(
    { itemsOf: (job) => job, dataOf: (items) => items, ownerOf: ({ owner }) => owner, handle },
    jobs,
    signal,
  );

test('the items of several jobs are handled in slices, each owner’s together and in order', async () => {
  const handle = vi.fn();
  expect(await run(handle, [itemsFor(600, 'first'), itemsFor(600, 'second')])).toEqual({ owners: 600, failures: [] });
  const slices = handle.mock.calls.map(([items]) => items);
  expect(slices.map(({ length }) => length)).toEqual([500, 500, 200]);
  expect(slices[1].slice(0, 2)).toEqual([
    { owner: 250, name: 'first' },
    { owner: 250, name: 'second' },
  ]);
});

test('the owners that fail are found, and everyone else’s items are done once', async () => {
  const [done, err] = [[], new Error('Bad')];
  const { failures } = await run(
    async (items) => {
      if (items.some(({ owner, name }) => name === 'second' && [7, 299].includes(owner))) throw err;
      done.push(...items);
    },
    [itemsFor(300, 'first'), itemsFor(300, 'second')],
  );
  expect(failures).toEqual(
    [7, 299].map((owner) => ({ err, data: ['first', 'second'].map((name) => ({ owner, name })) })),
  );
  expect([done.length, new Set(done).size]).toEqual([596, 596]);
});

test('an outage is blamed on no item', async () => {
  const handle = vi.fn().mockRejectedValue(Object.assign(new Error('Shutting down'), { code: '57P01' }));
  await expect(run(handle, [itemsFor(10)])).rejects.toThrow('Shutting down');
  expect(handle).toHaveBeenCalledTimes(1);
});

test('a stop waits only for the slice in hand', async () => {
  const stopping = new AbortController();
  const handle = vi.fn(() => stopping.abort(new Error('Stopped')));
  await expect(run(handle, [itemsFor(600)], stopping.signal)).rejects.toThrow('Stopped');
  expect(handle).toHaveBeenCalledTimes(1);
});
