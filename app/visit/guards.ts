import { redirect, type AppLoadContext, type LoaderFunctionArgs, type ServerBuild } from '@remix-run/node';
import { safeRedirect } from 'remix-utils/safe-redirect';
import { STAFF_LOGIN_PATH, STAFF_PAGES, type StaffPage, type StaffPageName } from '~/staff-routes';
import type { Player } from '~/domain/players/accounts';
import type { LoggedIn } from '~/domain/players/sessions';
import { staffOfSession, type StaffMember } from '~/domain/staff/logins';
import { isOutage } from '~/platform/database/outage';
import { pathInTree, pathTo, SCREENS, SLIP_ENDPOINT, STATEMENT_FILE, type Screen } from '~/routes';
import { present } from '~/lib/lists';
import { mayAct } from '~/rules/roles';
import { LINK_COOKIE } from './arrival';
import { STAFF_COOKIE } from '~/http/cookies';
import { nextOf } from './login';
import type { Visit } from './visit';

type Guard = (args: LoaderFunctionArgs) => Promise<Response | null> | Response | null;

const CLOSING_ENDPOINTS = [SLIP_ENDPOINT, STATEMENT_FILE];

const GUARDS: Record<Screen['who'], Guard | null> = {
  open: null,
  ng: ({ context: { visit } }) => (visit.country === 'ng' ? null : new Response(null, { status: 404 })),
  visitor: ({ request, context }) => context.visit.player && redirect(afterLogin(context, nextOf(request))),
  player({ request, context: { visit } }) {
    const { pathname, search } = new URL(request.url);
    return visit.player ? null : redirect(visit.pathTo('login', { next: pathname + search }));
  },
};

function staffGuard({ roles }: StaffPage): Guard {
  return async ({ context: { services, visit } }) => {
    const member = await staffOfSession(services.db, visit.cookies.get(STAFF_COOKIE) ?? '');
    if (!member) return redirect(STAFF_LOGIN_PATH);
    return mayAct(member.role, roles) ? null : new Response(null, { status: 403 });
  };
}

/** Puts the route table's guard in front of each module's loader and action, so that no module can forget it. */
export function withGuards(build: ServerBuild): ServerBuild {
  const screens: Partial<Record<string, Screen>> = SCREENS;
  const routes = Object.entries(build.routes).flatMap(([id, route]) => {
    const [branch, name = ''] = id.split('/');
    const isScreen = branch === 'mobile' || branch === 'pc' ? Boolean(screens[name]) : false;
    const guard =
      branch === 'staff'
        ? staffGuard(STAFF_PAGES[name as StaffPageName])
        : GUARDS[(isScreen && screens[name]?.who) || 'open'];
    const closes = isScreen ? name !== 'unavailable' : CLOSING_ENDPOINTS.includes(route.path ?? '');
    const guarded = (run: typeof route.module.loader): typeof run =>
      run &&
      (async (args) => {
        const { services, visit } = args.context;
        if (closes && visit.closure)
          throw isScreen ? redirect(visit.pathTo('unavailable')) : new Response(null, { status: 403 });
        try {
          const turnedAway = await guard?.(args);
          if (turnedAway) throw turnedAway;
          return await run(args);
        } catch (err) {
          if (!(err instanceof Error)) throw err;
          services.log.error(
            { err, where: id, requestId: visit.requestId },
            args.request.method === 'POST' ? 'An action failed' : 'A loader failed',
          );
          throw Response.json({ requestId: visit.requestId }, { status: isOutage(err) ? 503 : 500 });
        }
      });
    return [
      [
        id,
        {
          ...route,
          module: { ...route.module, loader: guarded(route.module.loader), action: guarded(route.module.action) },
        },
      ] as const,
    ];
  });
  return { ...build, routes: Object.fromEntries(routes) };
}

/** The player, on a screen that the route table reserves for players. */
export function signedIn({ visit }: AppLoadContext): Player {
  return present(visit.player, 'a player: this screen is not guarded');
}

export function loginOf({ visit }: AppLoadContext): LoggedIn {
  return present(visit.login, 'a login: this screen is not guarded');
}

/** Who is acting, on a page that is reserved for staff. */
export async function staffMember({ services, visit }: AppLoadContext): Promise<StaffMember> {
  return present(await staffOfSession(services.db, visit.cookies.get(STAFF_COOKIE) ?? ''), 'a member of staff');
}

/** After logging in, a player can also be sent to a site that the operator has listed. */
export function afterLogin({ services, visit }: AppLoadContext, wanted: string | null): string {
  const outside = wanted !== null && URL.canParse(wanted) && new URL(wanted);
  const isListed =
    outside && /^https?:$/.test(outside.protocol) && services.settings.RETURN_ORIGINS.includes(outside.origin);
  const linked = visit.cookies.get(LINK_COOKIE);
  if (linked) visit.cookies.clear(LINK_COOKIE);
  return isListed ? outside.href : returnPath(visit, wanted ?? new URLSearchParams(`to=${linked ?? ''}`).get('to'));
}

/** An address from a form or a query string, if it is one of this site's own; otherwise the home page. */
export function returnPath(visit: Visit, wanted: unknown, tree = visit.tree): string {
  const home = pathTo('home', tree);
  // Browsers drop tabs and line ends from an address, which could turn "/\t/host" into "//host".
  const isPlain = typeof wanted === 'string' && /^[\x21-\x7e]{1,2000}$/.test(wanted);
  const path = isPlain ? safeRedirect(wanted, home) : home;
  return path.replace(/^[^?#]*/, (pathname) => pathInTree(pathname, tree) ?? pathname);
}
