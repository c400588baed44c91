import { createRequestHandler } from '@remix-run/node';
import { expect, test } from 'vitest';
import { runIfAdmitted } from '~/server/middleware/admission';
import { routeAt } from '~/server/middleware/match-route';
import { builtPages } from '~/server/middleware/pages';
import { MANIFEST_PATH, prunedBuilds, routeManifest, withMiddleware } from '~/server/middleware/pruned-builds';

/** The real build, but a page is only the list of the routes that Remix matched, as a browser would be told of them. */
const built = await builtPages().build();
const listMatches = (_request, _status, _headers, { staticHandlerContext, manifest }) =>
  Response.json(staticHandlerContext.matches.map(({ route }) => manifest.routes[route.id]));
const whole = {
  ...built,
  entry: { module: { default: listMatches } },
  routes: Object.fromEntries(
    Object.entries(built.routes).map(([id, route]) => [id, { ...route, module: { default: () => null } }]),
  ),
};
const buildFor = prunedBuilds(whole);
const stock = createRequestHandler(whole, 'production');
const ask = (handle, address) => handle(new Request(new URL(address, 'http://site')));
const question = (version, path) => new URL(`${MANIFEST_PATH}?p=${path}&version=${version}`, 'http://site');

const paths = Object.values(whole.routes).flatMap(({ path }) => (path ? [path.replace(/:\w+|\*/, 'today')] : []));

test('Remix finds the same routes in a pruned build as in the whole, at every address', async () => {
  expect(paths.length).toBeGreaterThan(200);
  for (const path of [...paths, '/SPORTS/', '/pc/account/nowhere', '/admin/nowhere']) {
    const matches = await (await ask(stock, path)).json();
    expect(matches.at(-1), path).toHaveProperty('module');
    expect(await (await ask(createRequestHandler(buildFor(path), 'production'), path)).json(), path).toEqual(matches);
    expect(buildFor(`${path.replace(/\/$/, '')}.data`), path).toBe(buildFor(path));
  }
});

test('a pruned build has few of the routes', () => {
  const { routes, assets } = buildFor('/home');
  expect(Object.keys(routes).length).toBeLessThan(10);
  expect(Object.keys(assets.routes)).toEqual(expect.arrayContaining(Object.keys(routes)));
  expect(Object.keys(assets.routes)).toHaveLength(Object.keys(routes).length);
});

test.each(['/home', '/sportsBetting', '/nowhere'])(
  'a page that asks about %s is told what Remix would say',
  async (path) => {
    const url = question(whole.assets.version, path);
    const answer = await (await ask(stock, url)).json();
    expect(answer).toHaveProperty('root');
    expect(routeManifest(buildFor, url)).toMatchObject(answer);
  },
);

test('a page from another build is left to Remix, which has it reload', async () => {
  const url = question('older', '/home');
  expect(routeManifest(buildFor, url)).toBeNull();
  expect((await ask(createRequestHandler(buildFor(MANIFEST_PATH)), url)).headers.has('X-Remix-Reload-Document')).toBe(
    true,
  );
});

const ODD_ADDRESSES = [
  '/',
  '/RECHARGE//',
  '//recharge',
  '/%72echarge',
  '/account%2Fverify',
  '/link/a/b',
  '/pc/sports/%6cist',
];

test('a policy is looked up for the very routes that Remix matches', async () => {
  for (const path of [...paths, ...ODD_ADDRESSES]) {
    const matches = await (await stock(new Request(`http://site${path}`))).json();
    const { layouts, id } = routeAt(whole, path);
    expect([...layouts, id], path).toEqual(matches.map((route) => route.id));
  }
});

test('a route that states no policy is refused', () => {
  const stray = { id: 'stray', parentId: 'mobile', path: '/stray', module: {} };
  const build = { ...whole, routes: { ...whole.routes, stray } };
  for (const address of ['/stray', '/STRAY/', '/stray.data?_routes=stray'])
    expect(() => routeAt(build, address)).toThrow('The route stray states no policy');
});

test('every page has a loader, from which its denial can be thrown', () => {
  expect(Object.values(built.routes).filter(({ path, module }) => path && module.default && !module.loader)).toEqual(
    [],
  );
});

const REQUESTS = [
  ['GET', '/login', ['root', 'mobile', 'mobile/login']],
  ['GET', '/login.data?_routes=mobile/login', ['mobile/login']],
  ['POST', '/login.data', ['mobile/login']],
  ['POST', '/slip', ['endpoint/slip']],
  ['GET', '/statement.csv', ['endpoint/statement']],
];

test.each(REQUESTS)('Remix runs the middleware in place of each function for %s %s', async (method, path, ids) => {
  const seen = [];
  const build = withMiddleware({ ...built, entry: whole.entry }, (id) => (seen.push(id), Response.json({})));
  const reply = await createRequestHandler(build, 'production')(new Request(`http://site${path}`, { method }));
  expect([reply.status, seen]).toEqual([200, ids]);
});

test('nothing runs for a request that was not admitted', async () => {
  const context = { visit: { route: routeAt(whole, '/home') } };
  await expect(runIfAdmitted('mobile/home', { context }, () => 'ran')).rejects.toMatchObject({ status: 404 });
});
