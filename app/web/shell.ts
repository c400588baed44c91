import type { AppLoadContext, LoaderFunctionArgs } from '@remix-run/node';
import { countTickets } from '~/domain/betting/tickets';
import { countUnread, openMessage } from '~/domain/messages/inbox';
import type { LoggedIn } from '~/domain/players/sessions';
import { standingOf } from '~/domain/protection/standing';
import { walletOf } from '~/domain/wallet/ledger';
import { screenAt, SCREENS } from '~/routes';
import { formatAddress } from '~/rules/contact';
import { refuse } from '~/rules/refusal';
import type { ShellData } from '~/ui/shell/data';
import { IDLE_COOKIE } from './cookies';
import { popUpFor } from './pop-ups';
import { queryOf } from './query';
import { loadSlip } from './slip';

/** What both layouts show around every page. Unlike the root's data, it is read again on each navigation. */
export async function loadShell({ request, context }: LoaderFunctionArgs): Promise<ShellData> {
  const {
    services: { clock, settings },
    visit,
  } = context;
  const { player, login, t } = visit;
  const url = new URL(request.url);
  const screen = screenAt(url.pathname)?.name ?? null;
  const asked = player ? undefined : queryOf(request).oneOf('op', ['login', 'register'] as const);
  // Visitors' sports pages hold no token, which leaves them the same for everyone.
  const hasForm = player !== null || asked !== undefined || (screen !== null && SCREENS[screen].frame !== 'sports');

  return {
    now: clock.now().getTime(),
    screen,
    title: t('titles', screen ?? 'notFound'),
    tagline: t(
      'shell',
      screen?.startsWith('register') ? 'signUpTagline' : screen === 'agent' ? 'agentTagline' : 'tagline',
      { brand: settings.BRAND },
    ),
    origin: url.origin,
    csrf: hasForm ? visit.csrfToken() : '',
    slip: await loadSlip(context),
    dialog: asked && screen !== 'login' && screen !== 'register' ? { kind: asked, text: visit.text('auth') } : null,
    notice: !player && visit.cookies.get(IDLE_COOKIE) ? visit.explain(refuse('login-idle')) : null,
    player:
      login && (await playerInShell(context, login, screen === 'message' ? queryOf(request).id('id') : undefined)),
  };
}

async function playerInShell(
  context: AppLoadContext,
  login: LoggedIn,
  openedMessage?: number,
): Promise<ShellData['player']> {
  const { db, clock } = context.services;
  const { id, name, verified } = login.player;
  // Loaders run side by side, so the count could otherwise include the message that this page shows.
  if (openedMessage) await openMessage(context.services, id, openedMessage);
  const { cash, bonus } = await walletOf(db, id);
  const standing = await standingOf(db, id, clock.now());
  return {
    name: name ?? formatAddress(login.player.login),
    verified,
    isOnBreak: standing.onBreak !== null,
    cash,
    bonus,
    openBets: await countTickets(db, id, { status: 'open' }),
    unread: await countUnread(db, id),
    ...(await popUpFor(context, login, standing)),
  };
}
