import type { AppLoadContext } from '@remix-run/node';
import { z } from 'zod';
import { recordSource, SOURCE_MS } from '~/domain/attribution/postbacks';
import type { Player } from '~/domain/players/accounts';
import { giveAppGift } from '~/domain/promotions/gifts';
import { jsonOrNull } from '~/providers/http';
import { CLICK_ID, CLICK_PARAMETERS, type ClickParameter, type Source } from '~/rules/adverts';
import { DAY } from '~/rules/time';
import type { Visit } from './visit';

const SOURCE_COOKIE = 'source';
/** `installed` for the site on a home screen, or a native app's version. */
const APP_COOKIE = 'app';
/** Where a link leads once its reader has logged in. */
export const LINK_COOKIE = 'link';

const PARAMETERS = Object.keys(CLICK_PARAMETERS) as [ClickParameter];
export const sourceName = z.string().regex(/^[\w-]{1,60}$/);
const storedSource = z.object({
  click: z
    .object({ parameter: z.enum(PARAMETERS), id: z.string().regex(CLICK_ID), at: z.number().int().positive() })
    .optional(),
  channel: sourceName.optional(),
  link: sourceName.optional(),
});

/** Notes an advert's click id, and a start from the home screen. */
export async function noteArrival(context: AppLoadContext, query: Record<string, unknown>): Promise<void> {
  const parameter = PARAMETERS.find((name) => typeof query[name] === 'string' && CLICK_ID.test(query[name]));
  const id = parameter && (query[parameter] as string);
  const isNewClick = parameter && id && id !== sourceOf(context.visit).click?.id;
  if (isNewClick)
    await rememberSource(context, { click: { parameter, id, at: context.services.clock.now().getTime() } });
  if (query.source === 'installed') await rememberApp(context, 'installed');
}

export async function rememberSource(context: AppLoadContext, more: Source): Promise<void> {
  const { visit } = context;
  visit.cookies.set(SOURCE_COOKIE, Buffer.from(JSON.stringify({ ...sourceOf(visit), ...more })).toString('base64url'), {
    lifetimeMs: SOURCE_MS,
  });
  if (visit.player) await creditArrival(context, visit.player);
}

export async function rememberApp(context: AppLoadContext, app: 'installed' | number): Promise<void> {
  context.visit.cookies.set(APP_COOKIE, String(app), { lifetimeMs: 365 * DAY });
  if (context.visit.player) await creditArrival(context, context.visit.player);
}

export function returnAfterLogin({ cookies }: Visit, address: string): void {
  cookies.set(LINK_COOKIE, encodeURIComponent(address), { lifetimeMs: DAY });
}

export function nativeVersion({ cookies }: Visit): number | undefined {
  return Number(cookies.get(APP_COOKIE)) || undefined;
}

/** Passes what the browser remembers of its arrival to the player who is logged in on it. */
export async function creditArrival({ services, visit }: AppLoadContext, player: Player): Promise<void> {
  if (visit.cookies.get(SOURCE_COOKIE))
    await recordSource(services, player.id, sourceOf(visit), visit.origin.userAgent);
  if (visit.cookies.get(APP_COOKIE)) await giveAppGift(services, player);
}

function sourceOf({ cookies }: Visit): Source {
  return (
    storedSource.safeParse(jsonOrNull(Buffer.from(cookies.get(SOURCE_COOKIE) ?? '', 'base64url').toString())).data ?? {}
  );
}
