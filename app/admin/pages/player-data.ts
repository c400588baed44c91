import type { LoaderFunctionArgs } from '@remix-run/node';
import { logged } from '~/domain/staff/log';
import { exportPlayer } from '~/domain/staff/personal-data';
import { findPlayer } from '~/domain/staff/players';
import { accept } from '~/rules/refusal';
import { staffMember } from '~/visit/guards';
import { found, queryOf } from '~/fields/query';

/** A copy of a player's data. Taking one is logged. */
export async function loader({ request, context }: LoaderFunctionArgs): Promise<Response> {
  const { id } = found(await findPlayer(context.services.db, queryOf(request).id('id') ?? 0));
  const action = { by: (await staffMember(context)).username, what: 'player/export', subject: `player ${id}`, why: '' };
  const copy = await logged(context.services, action, async (services) => accept(await exportPlayer(services, id)));
  return new Response(JSON.stringify(found(copy.ok && copy.value), null, 2), {
    headers: { 'Content-Type': 'application/json', 'Content-Disposition': `attachment; filename="player-${id}.json"` },
  });
}
