import { redirect, type AppLoadContext, type LoaderFunctionArgs, type ServerBuild } from '@remix-run/node';
import { safeRedirect } from 'remix-utils/safe-redirect';
import { STAFF_LOGIN_PATH } from '~/admin/routes';
import type { Player } from '~/domain/players/accounts';
import { staffOfSession } from '~/domain/staff/logins';
import { pathInTree, SCREENS, type Screen } from '~/routes';
import { present } from '~/rules/lists';
import { STAFF_COOKIE } from './cookies';
import type { Visit } from './visit';

type Guard = (args: LoaderFunctionArgs) => Promise<Response | null> | Response | null;

const GUARDS: Record<Screen['who'] | 'staff', Guard | null> = {
  open: null,
  visitor: ({ request, context: { visit } }) =>
    visit.player && redirect(returnPath(visit, new URL(request.url).searchParams.get('next'))),
  player({ request, context: { visit } }) {
    const { pathname, search } = new URL(request.url);
    return visit.player ? null : redirect(visit.pathTo('login', { next: pathname + search }));
  },
  async staff({ context: { services, visit } }) {
    return (await staffOfSession(services.db, visit.cookies.get(STAFF_COOKIE) ?? ''))
      ? null
      : redirect(STAFF_LOGIN_PATH);
  },
};

/** Puts the route table's guard in front of each module's loader and action, so that no module can forget it. */
export function withGuards(build: ServerBuild): ServerBuild {
  const screens: Partial<Record<string, Screen>> = SCREENS;
  const routes = Object.entries(build.routes).map(([id, route]) => {
    const [branch, name = ''] = id.split('/');
    const guard = GUARDS[branch === 'staff' ? 'staff' : (screens[name]?.who ?? 'open')];
    if (!guard) return [id, route] as const;

    const guarded = (run: typeof route.module.loader): typeof run =>
      run &&
      (async (args) => {
        const turnedAway = await guard(args);
        if (turnedAway) throw turnedAway;
        return run(args);
      });
    return [
      id,
      {
        ...route,
        module: { ...route.module, loader: guarded(route.module.loader), action: guarded(route.module.action) },
      },
    ] as const;
  });
  return { ...build, routes: Object.fromEntries(routes) };
}

/** The player, on a screen that the route table reserves for players. */
export function signedIn({ visit }: AppLoadContext): Player {
  return present(visit.player, 'a player: this screen is not guarded');
}

/** An address from a form or a query string, if it is one of this site's own; otherwise the home page. */
export function returnPath(visit: Visit, wanted: unknown): string {
  const home = visit.pathTo('home');
  // Browsers drop tabs and line ends from an address, which could turn "/\t/host" into "//host".
  const isPlain = typeof wanted === 'string' && /^[\x21-\x7e]{1,2000}$/.test(wanted);
  const path = isPlain ? safeRedirect(wanted, home) : home;
  return path.replace(/^[^?#]*/, (pathname) => pathInTree(pathname, visit.tree) ?? pathname);
}
