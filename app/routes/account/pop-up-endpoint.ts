import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { markWinsAnnounced } from '~/domain/messages/inbox';
import { markReminded } from '~/domain/players/sessions';
import { dismissOffers } from '~/domain/promotions/offers';
import { idField } from '~/web/fields';
import { checkSender, readForm } from '~/web/forms';
import { returnPath } from '~/web/guards';

/** Puts away a win pop-up or a session reminder, and goes back to the page that showed it. */
export async function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  const { services, visit } = context;
  const form = await readForm(request);
  if (visit.login && !(await checkSender(context, form))) {
    const upTo = idField.safeParse(form.get('winsUpTo')).data;
    if (upTo) await markWinsAnnounced(services.db, visit.login.player.id, upTo);
    if (form.has('offer')) await dismissOffers(services, visit.login.player.id);
    if (form.has('reminder')) await markReminded(services.db, visit.login.session);
  }
  return redirect(returnPath(visit, form.get('back')));
}
