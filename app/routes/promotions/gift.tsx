import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { giveAppGift } from '~/domain/promotions/gifts';
import { listRewards } from '~/domain/promotions/rewards';
import { Notice } from '~/ui/parts/notice';
import { CouponCards, PromotionPage, promotionStyles, TakePart } from '~/ui/promotions/page';
import { usePaths, useShell, useSite } from '~/ui/shell/data';
import { submitForm } from '~/forms/submit';
import { found } from '~/fields/query';
import { asPlayerOnly } from '~/views/games';
import { campaignPage, couponCard, kindInAddress } from '~/views/promotions';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const { campaign, promotion } = await campaignPage(context, kindInAddress(request, 'registration', 'download'));
  const { settings } = campaign;
  const given = visit.player
    ? (await listRewards(services.db, visit.player.id, { campaignId: campaign.id })).items
    : [];
  return {
    promotion,
    text: visit.text('gifts'),
    coupons: ('coupons' in settings ? settings.coupons : [settings.coupon]).map((coupon) => couponCard(visit, coupon)),
    isGiven: given.length > 0,
  };
}

/** The sandbox has no app to log in from, so a button plays that part. */
export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  found(services.settings.MODE === 'sandbox');
  return submitForm(args, {
    schema: z.object({}),
    async run() {
      const given = await asPlayerOnly(args.context, (player) => giveAppGift(services, player));
      return given.ok ? redirect(visit.pathTo('downloadGift')) : given;
    },
  });
}

export default function GiftPage(): ReactNode {
  const { promotion, text, coupons, isGiven } = useLoaderData<typeof loader>();
  const { player } = useShell();
  const {
    isSandbox,
    text: { shell },
  } = useSite();
  const to = usePaths();
  const isWelcome = promotion.name === 'registration';
  return (
    <PromotionPage promotion={promotion}>
      {isGiven && (
        <Notice tone="good">
          {text.given} <Link to={to('coupons')}>{text.myCoupons}</Link>
        </Notice>
      )}
      {promotion.isRunning && isWelcome && !player && (
        <Link className="button wide" to={to('register')}>
          {text.register}
        </Link>
      )}
      <CouponCards coupons={coupons} />
      {!isWelcome && !isGiven && (
        <Link className="button wide" to={to('download')}>
          {shell.download}
        </Link>
      )}
      {promotion.isRunning && !isWelcome && !isGiven && isSandbox && <TakePart>{text.pretend}</TakePart>}
    </PromotionPage>
  );
}

export const links = promotionStyles;
