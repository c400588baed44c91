import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { markWinsAnnounced } from '~/domain/messages/inbox';
import { markReminded } from '~/domain/players/sessions';
import { dismissOffers } from '~/domain/promotions/offers';
import { treeOf } from '~/routes';
import { DAY } from '~/rules/time';
import { ENDED_COOKIE, NOTICE_COOKIE } from '~/http/cookies';
import { idField } from '~/fields/common';
import { checkSender } from '~/forms/submit';
import { readForm } from '~/http/read-form';
import { returnPath } from '~/visit/guards';

/** Puts away a pop-up or a notice, and goes back to the page that showed it. */
export async function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  const { services, visit } = context;
  const form = await readForm(request);
  const notice = idField.safeParse(form.get('notice')).data;
  if (notice === 0) visit.cookies.clear(ENDED_COOKIE);
  if (notice)
    visit.cookies.set(
      NOTICE_COOKIE,
      [...(visit.cookies.get(NOTICE_COOKIE)?.match(/\d+/g) ?? []).slice(-9), notice].join('.'),
      { lifetimeMs: 30 * DAY },
    );
  if (visit.login && !(await checkSender(context, form))) {
    const upTo = idField.safeParse(form.get('winsUpTo')).data;
    if (upTo) await markWinsAnnounced(services.db, visit.login.player.id, upTo);
    if (form.has('offer')) await dismissOffers(services, visit.login.player.id);
    if (form.has('reminder')) await markReminded(services.db, visit.login.session);
  }
  // Both trees post to this one address, so only the page that is gone back to tells which it was.
  const back = form.get('back');
  return redirect(returnPath(visit, back, typeof back === 'string' ? treeOf(back) : visit.tree));
}
