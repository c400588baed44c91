import { and, eq, gt } from 'drizzle-orm';
import type { CampaignKind } from '~/rules/campaigns';
import { sum, type Minor } from '~/rules/money';
import { DAY, later, localDay, MINUTE } from '~/rules/time';
import { countTickets } from '../betting/tickets';
import { profileOf, type Player } from '../players/accounts';
import type { Services } from '../services';
import { campaignAt, takesPart } from './campaigns';
import { offerState } from './deposit-bonuses';
import { usableCoupons } from './funding';
import { signInState } from './gifts';
import { popUpDays, type Campaign } from './tables';

/** How long a pop-up stays, through rereadings of the page, before it counts as seen. */
const ON_SHOW_MS = 2 * MINUTE;
const AWAY_MS = 7 * DAY;

export interface Offer {
  name: 'sign-in' | 'upgrade' | 'red-packet' | 'gift' | 'recall' | 'christmas' | 'vip';
  delayMs: number;
  amount?: Minor;
  until?: Date;
}

/** What there is to tell the player of, most pressing first. */
export async function offersFor(services: Services, player: Player, isAppOutdated: boolean): Promise<Offer[]> {
  const { db, clock } = services;
  const now = clock.now();
  if (!(await takesPart(services, db, player))) return [];
  const running = <Kind extends CampaignKind>(kind: Kind): Promise<Campaign<Kind> | undefined> =>
    campaignAt(db, player.country, kind, now);
  const [daily, packet, vip] = [await running('sign-in'), await running('red-packet'), await running('vip')];
  const coupons = await usableCoupons(db, player.id, now);
  const amount = sum(coupons.map(({ faceValue }) => faceValue));
  const isAway =
    coupons.length > 0 &&
    later((await profileOf(db, player.id)).createdAt, AWAY_MS) < now &&
    (await countTickets(db, player.id, { since: later(now, -AWAY_MS) })) === 0;
  const until = vip && (await offerState(services, db, vip, player.id)).openUntil;

  const offers: (Offer | false | null | undefined)[] = [
    daily && (await signInState(services, db, daily, player)).canSignIn && { name: 'sign-in', delayMs: 500 },
    isAppOutdated && { name: 'upgrade', delayMs: 0 },
    packet &&
      !(await offerState(services, db, packet, player.id)).since && {
        name: 'red-packet',
        delayMs: 0,
        amount: packet.settings.cap,
      },
    amount > 0 && !isAway && { name: 'gift', delayMs: 10_000, amount },
    isAway && { name: 'recall', delayMs: 200, amount },
    (await running('christmas')) && { name: 'christmas', delayMs: 0 },
    until && { name: 'vip', delayMs: 0, until, amount: vip.settings.cap },
  ];
  return offers.filter((offer): offer is Offer => Boolean(offer));
}

/** One at a time, and each once in a calendar day. */
export async function offerToShow(
  services: Services,
  player: Player,
  isAppOutdated: boolean,
): Promise<Offer | undefined> {
  const { db, clock } = services;
  const [now, day] = [clock.now(), localDay(clock.now(), player.country)];
  const today = await db
    .select()
    .from(popUpDays)
    .where(and(eq(popUpDays.playerId, player.id), eq(popUpDays.day, day)));
  const offer = (await offersFor(services, player, isAppOutdated)).find(
    ({ name }) => !today.some((shown) => shown.name === name && shown.until <= now),
  );
  if (offer && !today.some(({ name }) => name === offer.name)) {
    const shown = { day, until: later(now, ON_SHOW_MS) };
    await db
      .insert(popUpDays)
      .values({ ...shown, playerId: player.id, name: offer.name })
      .onConflictDoUpdate({ target: [popUpDays.playerId, popUpDays.name], set: shown });
  }
  return offer;
}

export async function dismissOffers({ db, clock }: Services, playerId: number): Promise<void> {
  await db
    .update(popUpDays)
    .set({ until: clock.now() })
    .where(and(eq(popUpDays.playerId, playerId), gt(popUpDays.until, clock.now())));
}
