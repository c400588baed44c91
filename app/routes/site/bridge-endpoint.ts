import type { ActionFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { resumeSession } from '~/domain/players/sessions';
import { APP_VERSION, BRIDGE_HEADER, type BridgeStart } from '~/rules/native';
import { rememberApp, rememberSource, sourceName } from '~/visit/arrival';
import { SESSION_COOKIE } from '~/http/cookies';
import { plainText } from '~/fields/common';
import { readForm } from '~/http/read-form';
import { forgetLogin, rememberLogin } from '~/visit/login';
import { rememberReferral } from '~/views/promotions';

const startState = z.object({
  token: z.string().max(100).optional(),
  channel: sourceName.optional().catch(undefined),
  promotionCode: plainText(40).optional(),
  version: z.coerce.number().int().positive().catch(APP_VERSION),
});

/** Takes over a native app's state as it starts. An empty token means that the app is logged out. */
export async function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  const { services, visit } = context;
  const parsed = startState.safeParse(Object.fromEntries(await readForm(request)));
  // Only a script of this site's can send the header.
  if (!parsed.success || !request.headers.has(BRIDGE_HEADER)) return new Response(null, { status: 400 });
  const { token, channel, promotionCode, version } = parsed.data;
  await rememberApp(context, version);
  if (channel) await rememberSource(context, { channel });
  if (promotionCode && !visit.player) rememberReferral(visit, promotionCode, 'link');

  const isNew = token !== undefined && token !== (visit.cookies.get(SESSION_COOKIE) ?? '');
  const isGood = isNew && token !== '' && (await resumeSession(services, token, visit.country, 'player')).ok;
  if (isGood) await rememberLogin(context, token);
  const isLoggedOut = token === '' && visit.player !== null;
  if (isLoggedOut) await forgetLogin(context);
  return Response.json({
    hasChanged: isGood || isLoggedOut,
    isTokenDead: Boolean(token) && !isGood && !visit.player,
  } satisfies BridgeStart);
}
