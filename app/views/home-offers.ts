import type { AppLoadContext } from '@remix-run/node';
import { upgradeFor } from '~/domain/content/published';
import { shownCampaign } from '~/domain/promotions/campaigns';
import { offerState } from '~/domain/promotions/deposit-bonuses';
import { offerToShow, type Offer } from '~/domain/promotions/offers';
import type { ScreenName } from '~/routes';
import { DAY } from '~/rules/time';
import type { PopUp } from '~/ui/shell/pop-up';
import { nativeVersion } from '~/visit/arrival';
import { REFERRAL_COOKIE } from './promotions';

const ADVERT_COOKIE = 'advert';

const OFFER_SCREENS: Record<Offer['name'], ScreenName> = {
  'sign-in': 'signInGift',
  'red-packet': 'redPacket',
  upgrade: 'download',
  gift: 'coupons',
  recall: 'coupons',
  christmas: 'christmas',
  vip: 'vipBonus',
};

interface HomeOffers {
  popUp: PopUp | null;
  /** A line across the page: the sign-in banner for a visitor, or a VIP's countdown. */
  strip: { label: string; to: string; until?: number } | null;
}

export async function homeOffers({ services, visit }: AppLoadContext): Promise<HomeOffers> {
  const { db } = services;
  const { t, country, player, pathTo, cookies } = visit;
  const popUp = (name: Offer['name'] | 'advert', to: string, { amount, delayMs }: Partial<Offer> = {}): PopUp => ({
    title: t('offers', `${name}-title`, { amount, country }),
    body: t('offers', name, { amount, country }),
    link: { label: t('popUps', 'view'), to },
    dismiss: { label: t('shell', 'close'), name: 'offer', value: 1 },
    delayMs,
  });

  if (!player) {
    if (!(await shownCampaign(services, country, 'sign-in'))) return { popUp: null, strip: null };
    // The advert is shown once, and not to someone who came to help a friend.
    const isDue = !cookies.get(ADVERT_COOKIE) && !cookies.get(REFERRAL_COOKIE);
    if (isDue) cookies.set(ADVERT_COOKIE, '1', { lifetimeMs: 365 * DAY });
    const to = pathTo('signInGift');
    return { popUp: isDue ? popUp('advert', to) : null, strip: { label: t('offers', 'banner'), to } };
  }

  const offer = await offerToShow(services, player, (await upgradeFor(services, visit, nativeVersion(visit))).isDue);
  const vip = await shownCampaign(services, country, 'vip');
  const until = vip && (await offerState(services, db, vip, player.id)).openUntil;
  return {
    popUp: offer ? popUp(offer.name, pathTo(OFFER_SCREENS[offer.name]), offer) : null,
    strip: until ? { label: t('offers', 'vipEntry'), to: pathTo('vipBonus'), until: until.getTime() } : null,
  };
}
