import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { joinPacket, offerState, stakedTowardsVip } from '~/domain/promotions/deposit-bonuses';
import type { Campaign } from '~/domain/promotions/tables';
import { firstDeposit } from '~/domain/wallet/history';
import { ZERO } from '~/rules/money';
import { refuse } from '~/rules/refusal';
import { Countdown } from '~/ui/parts/countdown';
import { Notice } from '~/ui/parts/notice';
import { Meter, PromotionPage, promotionStyles, TakePart, TitledFigures } from '~/ui/promotions/page';
import { usePaths } from '~/ui/shell/data';
import { submitForm } from '~/forms/submit';
import { asPlayerOnly } from '~/views/games';
import { CAMPAIGN_SCREENS, campaignPage, kindInAddress } from '~/views/promotions';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const { t, country, player } = visit;
  const { campaign, promotion } = await campaignPage(
    context,
    kindInAddress(request, 'red-packet', 'first-deposit', 'vip'),
  );
  const { settings } = campaign;
  const state = player && (await offerState(services, services.db, campaign, player.id));
  const staked =
    player && 'staked' in settings
      ? await stakedTowardsVip(services, services.db, campaign as Campaign<'vip'>, player.id)
      : ZERO;
  return {
    promotion,
    text: visit.text('depositBonus'),
    bands:
      'bands' in settings
        ? settings.bands.map(({ min, percent: [least, most] }) => ({
            label: t('depositBonus', 'from', { min, country }),
            value: `${least}%–${most}%`,
          }))
        : [],
    vip: 'staked' in settings && {
      value: staked,
      goal: settings.staked,
      label: t('depositBonus', 'staked', { staked, goal: settings.staked, country }),
    },
    won: state?.bonus && t('depositBonus', 'won', { bonus: state.bonus, country }),
    openUntil: state?.openUntil?.getTime(),
    hasJoined: Boolean(state?.since),
    tooLate:
      campaign.kind === 'first-deposit' && player && !state?.since && (await firstDeposit(services.db, player.id))
        ? visit.explain(refuse('not-first-deposit'))
        : null,
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  const kind = kindInAddress(args.request, 'red-packet', 'first-deposit');
  return submitForm(args, {
    schema: z.object({}),
    async run() {
      const joined = await asPlayerOnly(args.context, (player) => joinPacket(services, player, kind));
      return joined.ok ? redirect(visit.pathTo(CAMPAIGN_SCREENS[kind])) : joined;
    },
  });
}

export default function DepositBonus(): ReactNode {
  const { promotion, text, bands, vip, won, openUntil, hasJoined, tooLate } = useLoaderData<typeof loader>();
  const to = usePaths();
  return (
    <PromotionPage promotion={promotion}>
      {won && (
        <Notice tone="good">
          {won} <Link to={to('bonuses')}>{text.myBonuses}</Link>
        </Notice>
      )}
      <TitledFigures title={text.bands} lines={bands} />
      {vip && !hasJoined && <Meter {...vip} />}
      {vip && hasJoined && !openUntil && !won && <Notice tone="warn">{text.lapsed}</Notice>}
      {openUntil && (
        <>
          <p className="notice good">
            {vip ? (
              <>
                {text.endsIn} <Countdown until={openUntil} />
              </>
            ) : (
              text.joined
            )}
          </p>
          <Link className="button wide" to={to('deposit')}>
            {text.deposit}
          </Link>
        </>
      )}
      {tooLate && <Notice tone="warn">{tooLate}</Notice>}
      {!vip && !hasJoined && !tooLate && promotion.isRunning && <TakePart>{text.join}</TakePart>}
    </PromotionPage>
  );
}

export const links = promotionStyles;
