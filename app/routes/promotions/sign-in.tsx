import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { CircleCheck, TicketPercent } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { signIn, signInCoupon, signInState } from '~/domain/promotions/gifts';
import { range } from '~/rules/games/picks';
import { fill } from '~/lib/text';
import { Notice } from '~/ui/parts/notice';
import { PromotionPage, promotionStyles, TakePart } from '~/ui/promotions/page';
import { usePaths } from '~/ui/shell/data';
import { sourceName, rememberSource } from '~/visit/arrival';
import { submitForm } from '~/forms/submit';
import { asPlayerOnly } from '~/views/games';
import { campaignPage, couponCard } from '~/views/promotions';

export async function loader({ params, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const channel = sourceName.safeParse(params.channel).data;
  if (channel) await rememberSource(context, { channel });
  const { campaign, promotion } = await campaignPage(context, 'sign-in');
  const state = visit.player && (await signInState(services, services.db, campaign, visit.player));
  const days = state?.days ?? 0;
  const weekStart = Math.floor(Math.max(0, days - Number(state?.isDoneToday ?? false)) / 7) * 7;
  return {
    promotion,
    text: visit.text('signIn'),
    state,
    lastDay: state?.lastDay && visit.t('signIn', 'lastDay', { day: state.lastDay.split('-').reverse().join('/') }),
    week: range(weekStart + 1, weekStart + 7).map((day) => ({
      day,
      value: couponCard(visit, signInCoupon(campaign, day)).value,
      isDone: day <= days,
    })),
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: z.object({}),
    async run() {
      const signed = await asPlayerOnly(args.context, (player) => signIn(services, player));
      return signed.ok || signed.code === 'already-claimed' ? redirect(visit.pathTo('signInGift')) : signed;
    },
  });
}

export default function SignIn(): ReactNode {
  const { promotion, text, state, lastDay, week } = useLoaderData<typeof loader>();
  const to = usePaths();
  return (
    <PromotionPage promotion={promotion}>
      <ol className="calendar">
        {week.map(({ day, value, isDone }) => (
          <li key={day} className={isDone ? 'done' : undefined}>
            <small>{fill(text.day, { day })}</small>
            {isDone ? <CircleCheck /> : <TicketPercent />}
            <b>{value}</b>
          </li>
        ))}
      </ol>
      {state?.isDoneToday && (
        <Notice tone="good">
          {text.done} <Link to={to('coupons')}>{text.myCoupons}</Link>
        </Notice>
      )}
      {(state?.canSignIn ?? promotion.isRunning) && <TakePart>{text.signIn}</TakePart>}
      {lastDay && <small>{lastDay}</small>}
    </PromotionPage>
  );
}

export const links = promotionStyles;
