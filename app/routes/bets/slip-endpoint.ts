import type { ActionFunctionArgs } from '@remix-run/node';
import { readForm } from '~/http/read-form';
import { submitSlip } from '~/forms/slip';

/** The scripted slip posts here itself, rather than through the router, so that it can tell a lost connection from a refusal. */
export async function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  return Response.json(await submitSlip(context, await readForm(request)));
}
