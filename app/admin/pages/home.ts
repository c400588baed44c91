import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { endStaffSession } from '~/domain/staff/logins';
import { STAFF_COOKIE } from '~/web/cookies';
import { checkSender, readForm } from '~/web/forms';
import { IMPORT_PATH, STAFF_LOGIN_PATH } from '../routes';

export function loader(): Response {
  return redirect(IMPORT_PATH);
}

/** Logs out. */
export async function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  const { services, visit } = context;
  if (await checkSender(context, await readForm(request))) return redirect(IMPORT_PATH);
  await endStaffSession(services.db, visit.cookies.get(STAFF_COOKIE) ?? '');
  visit.cookies.clear(STAFF_COOKIE);
  return redirect(STAFF_LOGIN_PATH);
}
