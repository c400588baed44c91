import type { LoaderFunctionArgs } from '@remix-run/node';
import { countTickets } from '~/domain/betting/tickets';
import { countUnread } from '~/domain/messages/inbox';
import { walletOf } from '~/domain/wallet/ledger';
import { screenAt, SCREENS } from '~/routes';
import { formatAddress } from '~/rules/contact';
import type { ShellData } from '~/ui/shell/data';
import { loadSlip } from './slip';

/** What both layouts show around every page. Unlike the root's data, it is read again on each navigation. */
export async function loadShell({ request, context }: LoaderFunctionArgs): Promise<ShellData> {
  const {
    services: { db, clock, settings },
    visit,
  } = context;
  const { player, t } = visit;
  const url = new URL(request.url);
  const screen = screenAt(url.pathname)?.name ?? null;
  // Visitors' sports pages hold no token, which leaves them the same for everyone.
  const hasForm = player !== null || (screen !== null && SCREENS[screen].frame === 'card');

  return {
    now: clock.now().getTime(),
    screen,
    title: t('titles', screen ?? 'notFound'),
    tagline: t('shell', screen?.startsWith('register') ? 'signUpTagline' : 'tagline', { brand: settings.BRAND }),
    origin: url.origin,
    csrf: hasForm ? visit.csrfToken() : '',
    slip: await loadSlip(context),
    player: player && {
      name: player.name ?? formatAddress(player.login),
      verified: player.verified,
      cash: (await walletOf(db, player.id)).cash,
      openBets: await countTickets(db, player.id, { status: 'open' }),
      unread: await countUnread(db, player.id),
    },
  };
}
