// The only code that changes Remix's compiled build.
//
// Remix flattens and ranks its whole route table several times in each request, and has no option to stop it. So this
// file cuts up its compiled build, and answers in its stead when a page asks for more routes. `npm run bench -- pages`
// measures the gain, and this file's test fails if Remix changes what it relies on.
import type { LoaderFunction, LoaderFunctionArgs, ServerBuild } from '@remix-run/node';
import { groupBy } from '~/lib/lists';

export const MANIFEST_PATH = '/__manifest';

/** Gives, for a path, a build with only the routes of its section of the site. */
export function prunedBuilds(build: ServerBuild): (path: string) => ServerBuild {
  const routes = Object.values(build.routes);
  const lineage = (id: string | undefined): string[] => (id ? [id, ...lineage(build.routes[id]?.parentId)] : []);
  const keeping = (own: typeof routes): ServerBuild => {
    const ids = new Set(
      [...own, ...routes.filter(({ id }) => id.startsWith('not-found'))].flatMap(({ id }) => lineage(id)),
    );
    const kept = <Route>(table: Record<string, Route>): Record<string, Route> =>
      Object.fromEntries(Object.entries(table).filter(([id]) => ids.has(id)));
    return { ...build, routes: kept(build.routes), assets: { ...build.assets, routes: kept(build.assets.routes) } };
  };
  const bySection = new Map(
    [
      ...groupBy(
        routes.filter(({ path }) => path),
        ({ path = '' }) => sectionOf(path),
      ),
    ].map(([section, own]) => [section, keeping(own)]),
  );
  const nowhere = keeping([]);
  return (path) => bySection.get(sectionOf(path)) ?? nowhere;
}

/** Answers a page's question of which routes its links lead to. Staff pages have no scripts, and are left out. */
export function routeManifest(buildFor: (path: string) => ServerBuild, url: URL): object | null {
  if (url.searchParams.get('version') !== buildFor('').assets.version) return null;
  const builds = new Set(
    url.searchParams
      .getAll('p')
      .filter((path) => !/^\/?admin/i.test(path))
      .map(buildFor),
  );
  return Object.fromEntries([...builds].flatMap(({ assets }) => Object.entries(assets.routes)));
}

export type RouteMiddleware = (
  routeId: string,
  args: LoaderFunctionArgs,
  run: LoaderFunction,
) => ReturnType<LoaderFunction>;

/**
 * Puts a function around every loader and action, which Remix 2 has no option for. Only what these throw can reach a
 * route's error boundary with its own status and data, or redirect a request for data: Express can write neither.
 */
export function withMiddleware(build: ServerBuild, middleware: RouteMiddleware): ServerBuild {
  const routes = Object.entries(build.routes).map(([id, route]) => {
    const around = (run?: LoaderFunction): LoaderFunction | undefined => run && ((args) => middleware(id, args, run));
    const { loader, action } = route.module;
    return [id, { ...route, module: { ...route.module, loader: around(loader), action: around(action) } }] as const;
  });
  return { ...build, routes: Object.fromEntries(routes) };
}

/** The first part of a path, or the first two where many screens share the first. */
function sectionOf(path: string): string {
  return /^\/?((?:pc\/)?(?:account\/|admin\/)?[^/.]*)/.exec(path.toLowerCase().replace(/\/$/, ''))?.[1] ?? '';
}
