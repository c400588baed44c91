import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Check, PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { campaignWinners, listRewards } from '~/domain/promotions/rewards';
import { DRAW_LEVELS, luckyDraw, prizesLeft, taskProgress } from '~/domain/promotions/tasks';
import { formatMoney, withoutZeroCents } from '~/rules/money';
import { addUp } from '~/lib/lists';
import { newRequestId } from '~/rules/slip/state';
import { fill } from '~/lib/text';
import { PageBanners } from '~/ui/home/banners';
import { Meter, PromotionPage, promotionStyles, TakePart, TitledFigures } from '~/ui/promotions/page';
import { useShell } from '~/ui/shell/data';
import { requestIdField } from '~/fields/common';
import { submitForm } from '~/forms/submit';
import { queryOf } from '~/fields/query';
import { asPlayerOnly } from '~/views/games';
import { momentLabel } from '~/views/labels';
import { CAMPAIGN_SCREENS, campaignPage, giftLabel, kindInAddress } from '~/views/promotions';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const { t, country, player } = visit;
  const { campaign, promotion } = await campaignPage(context, kindInAddress(request, 'tasks', 'christmas'));
  const { tasks, drawsLeft } = await taskProgress(services, services.db, campaign, player);
  const given = player ? (await listRewards(services.db, player.id, { campaignId: campaign.id })).items : [];
  const mine = given.filter(({ revokedAt }) => !revokedAt);
  const drawn = mine.find(({ id }) => id === queryOf(request).id('drawn'));
  const draws = [];
  for (const level of DRAW_LEVELS) {
    const prizes = await prizesLeft(services.db, campaign, level);
    const weight = addUp(prizes.map((prize) => (prize.left > 0 ? prize.weight : 0)));
    const lines = prizes.map((prize) => ({
      label: giftLabel(visit, prize.gift),
      value:
        prize.left > 0
          ? t('tasks', 'chance', {
              chance: Math.round((100 * prize.weight) / weight),
              count: prize.left,
              left: prize.left.toLocaleString('en'),
            })
          : t('tasks', 'gone'),
    }));
    draws.push({ level, lines, left: drawsLeft[level] });
  }
  return {
    promotion,
    text: visit.text('tasks'),
    requestId: newRequestId(),
    tasks: tasks.map(({ task, progress, goals }) => ({
      label: t('tasks', task, { progress, country }),
      value: progress,
      goal: goals.find((goal) => goal > progress) ?? progress,
      levels:
        task === 'login'
          ? goals.map((goal) => ({ name: String(goal), isDone: progress >= goal }))
          : goals.map((goal) => ({ name: withoutZeroCents(formatMoney(goal, country)), isDone: progress >= goal })),
    })),
    draws,
    drawn: drawn && { id: drawn.id, label: t('tasks', 'won', { prize: giftLabel(visit, drawn) }) },
    mine: mine.map((reward) => ({ label: momentLabel(reward.createdAt, country), value: giftLabel(visit, reward) })),
    winners: (await campaignWinners(services.db, campaign.id, 'latest')).map(({ masked, amount }) => ({
      label: masked ?? '',
      value: formatMoney(amount, country),
    })),
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  const kind = kindInAddress(args.request, 'tasks', 'christmas');
  return submitForm(args, {
    schema: z.object({ intent: z.enum(DRAW_LEVELS), requestId: requestIdField }),
    async run({ intent: level, requestId }) {
      const won = await asPlayerOnly(args.context, (player) => luckyDraw(services, player, { kind, level, requestId }));
      return won.ok ? redirect(visit.pathTo(CAMPAIGN_SCREENS[kind], { drawn: won.value.id })) : won;
    },
  });
}

export default function Tasks(): ReactNode {
  const { promotion, text, requestId, tasks, draws, drawn, mine, winners } = useLoaderData<typeof loader>();
  const { player } = useShell();
  return (
    <>
      <PageBanners />{' '}
      <PromotionPage promotion={promotion}>
        {drawn && (
          <p className="prize" role="status" key={drawn.id}>
            <PartyPopper /> {drawn.label}
          </p>
        )}
        {tasks.map(({ levels, ...meter }) => (
          <div key={meter.label}>
            <Meter {...meter} />
            <ol className="levels">
              {levels.map(({ name, isDone }) => (
                <li key={name} className={isDone ? 'done' : undefined}>
                  {isDone && <Check />} {name}
                </li>
              ))}
            </ol>
          </div>
        ))}
        {draws.map(({ level, lines, left }) => (
          <div className="lucky" key={level}>
            <TitledFigures title={fill(text[level], { left })} lines={lines} />
            {promotion.isRunning && (left > 0 || (!player && level === 'normal')) && (
              <TakePart hidden={{ intent: level, requestId }}>{text[`${level}Draw`]}</TakePart>
            )}
          </div>
        ))}
        <TitledFigures title={text.mine} lines={mine} />
        <TitledFigures title={text.winners} lines={winners} />
      </PromotionPage>
    </>
  );
}

export const links = promotionStyles;
export { ErrorPage as ErrorBoundary } from '~/ui/shell/error-page';
