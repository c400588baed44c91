import type { Request, Response } from 'express';
import type { Player } from '~/domain/players/accounts';
import type { Origin } from '~/domain/players/human-check';
import { resumeSession, type LoggedIn } from '~/domain/players/sessions';
import type { Services } from '~/domain/services';
import { translatorFor, type Translator } from '~/locales/translator';
import { randomToken } from '~/platform/secrets';
import { pathTo, treeOf, type Query, type ScreenName, type Tree } from '~/routes';
import type { Country } from '~/rules/countries';
import type { Refusal } from '~/rules/refusal';
import { DAY, MINUTE } from '~/rules/time';
import { HUMAN_COOKIE, IDLE_COOKIE, openCookieJar, SESSION_COOKIE, type CookieJar } from './cookies';
import { countryOf } from './country';
import { originOf } from './express';

/** What a loader or action knows of the request before it looks at it. */
export interface Visit extends Omit<Translator, 'explain'> {
  country: Country;
  /** Nothing but the browser's time zone chose the country. */
  followsTimeZone: boolean;
  tree: Tree;
  lite: boolean;
  player: Player | null;
  login: LoggedIn | null;
  origin: Origin;
  nonce: string;
  cookies: CookieJar;
  /** Tied to the login or, for a visitor, to a cookie that is set on first use. */
  csrfToken: () => string;
  pathTo: (name: ScreenName, values?: Query) => string;
  explain: (refusal: Refusal) => string;
}

declare module '@remix-run/node' {
  interface AppLoadContext {
    services: Services;
    visit: Visit;
  }
  interface Future {
    v3_singleFetch: true;
  }
}

export async function openVisit(services: Services, request: Request, response: Response): Promise<Visit> {
  const { country, followsTimeZone } = countryOf(request, services.settings);
  const cookies = openCookieJar(request, response, country);
  const token = cookies.get(SESSION_COOKIE);
  const resumed = token
    ? await resumeSession(services, token, country, isByItself(request) ? 'itself' : 'player')
    : null;
  if (resumed?.ok === false && resumed.code === 'login-idle') {
    cookies.clear(SESSION_COOKIE);
    cookies.set(IDLE_COOKIE, '1', { lifetimeMs: MINUTE });
  }
  const login = resumed?.ok ? resumed.value : null;
  const player = login?.player ?? null;
  const translator = await translatorFor();
  const tree = treeOf(request.path);

  return {
    ...translator,
    country,
    followsTimeZone,
    tree,
    player,
    cookies,
    lite: isLite(request, cookies),
    login,
    origin: originOf(request, cookies.get(HUMAN_COOKIE)),
    nonce: response.locals.nonce as string,
    csrfToken() {
      if (!player && !cookies.get('csrf')) cookies.set('csrf', randomToken());
      return services.secrets.sign('csrf', cookies.get(player ? SESSION_COOKIE : 'csrf') ?? '').slice(0, 32);
    },
    pathTo: (name, values) => pathTo(name, tree, values),
    explain: (refusal) => translator.explain(refusal, country),
  };
}

function isLite(request: Request, cookies: CookieJar): boolean {
  const { lite } = request.query;
  if (lite === '1' || lite === '0') cookies.set('lite', lite, { lifetimeMs: 365 * DAY });
  return cookies.get('lite') === '1';
}

/** A page that reads itself again, for a score or a payment, is no sign that anyone is there. */
function isByItself(request: Request): boolean {
  if (request.method !== 'GET' || request.get('sec-fetch-user')) return false;
  const referer = request.get('referer') ?? '';
  const pageOf = (address: string): string => {
    const { pathname, searchParams } = new URL(address);
    searchParams.delete('_routes');
    return `${pathname.replace(/\.data$/, '')}?${searchParams.toString()}`;
  };
  const own = `http://site${request.originalUrl}`;
  return (
    request.path === '/__manifest' || (URL.canParse(referer) && URL.canParse(own) && pageOf(referer) === pageOf(own))
  );
}
