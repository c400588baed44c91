import { expect, test } from 'vitest';
import { seasonFile } from '../../support/client.js';
import { openSite } from '../../support/site.js';

const site = await openSite();
const upload = (...matches) => site.operator('/import', seasonFile(matches));
const everything = () =>
  Promise.all(
    ['matches', 'markets', 'outcomes', 'tickets', 'transfers'].map((table) =>
      site.query(`select * from ${table} order by id`),
    ),
  );

test('a file with a missing column or an ambiguous date imports nothing, and says why', async () => {
  const headless = await site.operator('/import', 'Div,Date,HomeTeam\nE0,20/08/2030,Alder');
  expect(headless).toMatchObject({ status: 422, error: expect.stringContaining('AwayTeam') });
  const unsure = await upload({ home: 'Alder', away: 'Birch', date: '9/10/2030' });
  expect(unsure).toMatchObject({ status: 422, error: expect.stringContaining('9/10/2030 on line 2 is ambiguous') });
  expect(await site.query('select id from matches')).toEqual([]);
});

test('a file over 20 MB is refused', async () => {
  expect(await site.operator('/import', Buffer.alloc(21 * 2 ** 20))).toMatchObject({
    status: 422,
    error: expect.stringContaining('20 MB'),
  });
});

test('a fixture that returns under a nearby date has moved, and keeps its id', async () => {
  await upload({ home: 'Elm', away: 'Fir', date: '20/09/2030' });
  const before = await site.find('elm');
  await upload({ home: 'Elm', away: 'Fir', date: '27/09/2030', time: '' });
  expect(await site.find('elm')).toMatchObject({ id: before.id, startTime: '2030-09-27T11:00:00.000Z' });
  await upload({ home: 'Elm', away: 'Fir', date: '27/12/2030' });
  expect((await site.call('GET /sbu/un/m/search', { keyword: 'elm' })).data.total).toBe(2);
});

test('a season is played through: import, bet, move the clock, import again', async () => {
  const season = [
    { home: 'Alder', away: 'Birch', score: [1, 1], half: [0, 1] },
    { home: 'Cedar', away: 'Damson', score: [3, 0], half: [1, 0] },
    { home: 'Broken', away: 'Row', date: '31/02/2030' },
  ];
  expect(await upload(...season)).toMatchObject({
    matches: 2,
    results: 2,
    resultsAhead: 2,
    skipped: [{ line: 4, reason: expect.stringContaining('31/02/2030') }],
  });

  const [player, drawn, won] = [await site.player(), await site.find('alder'), await site.find('cedar')];
  expect(drawn.result).toBeNull();
  await player.ticket([drawn.pick('asian-handicap', 'home')], '100');
  await player.ticket([drawn.pick('1x2', 'draw'), won.pick('total', 'over')], '100');
  await site.operator('/clock', { now: '2030-08-21T00:00:00Z' });
  await upload(...season);
  await site.settled();
  expect(await player.balance()).toBe('1496.00');

  const before = await everything();
  await upload(...season);
  await site.settled();
  expect(await everything()).toEqual(before);

  await upload({ ...season[0], score: [2, 1] });
  await site.settled();
  expect(await player.balance(), 'after a corrected score').toBe('990.00');
});

test('the clock moves forwards only, and the operator API needs its token', async () => {
  expect((await site.operator('/clock', { now: '2020-01-01T00:00:00Z' })).status).toBe(422);
  for (const headers of [{}, { authorization: 'Bearer wrong' }])
    expect((await fetch(`${site.url}/admin/api/audit`, { headers })).status).toBe(401);
});

test('an import names the tickets that came after the true kick-off, and counts its corrections', async () => {
  const day = (days) => new Date(site.services.clock.now().getTime() + days * 86_400_000).toISOString().slice(0, 10);
  const teams = { home: 'Yew', away: 'Oak' };
  await upload({ ...teams, date: day(5) });
  const id = await (await site.player()).ticket([(await site.find('yew')).pick('1x2', 'home')], '100');
  expect((await upload({ ...teams, date: day(-2), score: [1, 0] })).warnings).toEqual([expect.stringContaining(id)]);
  expect((await upload({ ...teams, date: day(-2), score: [0, 1] })).warnings[0]).toContain(
    '1 stored result was different',
  );
  expect((await site.operator('/import?dates=monthfirst', seasonFile([teams]))).status).toBe(422);
});
