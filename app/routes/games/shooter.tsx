import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { playAtOnce } from '~/domain/games/casino';
import type { Country } from '~/rules/countries';
import { paytableOf } from '~/rules/games/paytable';
import { TARGETS, type Target } from '~/rules/games/shooting';
import { stakeText } from '~/rules/slip/figures';
import { newRequestId } from '~/rules/slip/state';
import { AmountInput } from '~/ui/forms/fields';
import { ServerForm, Submit } from '~/ui/forms/form';
import { usePageForm } from '~/ui/forms/page-form';
import { GoalScene, SHOT_SECONDS, type Spotted } from '~/ui/games/goal';
import { Guide, Tile, VerdictLine } from '~/ui/games/parts';
import { gameStyles } from '~/ui/games/styles';
import { Notice } from '~/ui/parts/notice';
import { GAME_FORM, useKeepUnsent } from '~/ui/shell/unsent';
import { controlsOf } from '~/fields/controls';
import { amountField, requestIdField } from '~/fields/common';
import { submitForm } from '~/forms/submit';
import { STAKE_REFUSALS } from '~/fields/games';
import { queryOf } from '~/fields/query';
import {
  gameGuide,
  logInThen,
  repeatNotice,
  roundQuery,
  startingStake,
  ticketsInAddress,
  verdictOf,
} from '~/views/games';
import { balanceDuring } from '~/views/playback';

const TARGET_NAMES = Object.keys(TARGETS) as [Target, ...Target[]];

function schemaOf(country: Country) {
  return z.object({
    requestId: requestIdField,
    target: z.enum(TARGET_NAMES, { message: 'no-picks' }),
    stake: amountField(country),
  });
}

export async function loader(args: LoaderFunctionArgs) {
  const { services, visit } = args.context;
  const [ticket] = await ticketsInAddress(args, 'shooter');
  const aimed = ticket?.details.kind === 'bets' ? (ticket.details.bets[0]?.play as Target) : 'low-left';
  return {
    controls: controlsOf(schemaOf(visit.country)),
    gameForm: {},
    text: visit.text('shooter'),
    requestId: newRequestId(),
    repeated: repeatNotice(args),
    stake: startingStake(args, ticket?.stake),
    aimed,
    target: queryOf(args.request).oneOf('target', TARGET_NAMES) ?? aimed,
    targets: paytableOf(services.house[visit.country].paytables, 'shooter').map(({ row, pays }) => ({
      target: row,
      pays,
      name: visit.t('plays', row),
    })),
    last: ticket && { id: ticket.id, isGoal: ticket.status === 'won', verdict: verdictOf(visit, [ticket]) },
    playbackBalance: await balanceDuring(args.context, { ticketIds: ticket ? [ticket.id] : [] }, SHOT_SECONDS * 1000),
    guide: await gameGuide(args.context, 'shooter'),
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: schemaOf(visit.country),
    fields: { stake: STAKE_REFUSALS },
    async run({ requestId, target: play, stake }) {
      if (!visit.player) return logInThen(visit, 'shooter', { stake: stakeText(stake), target: play });
      const bets = [{ play, numbers: [], stake }];
      const askedAt = services.clock.now();
      const played = await playAtOnce(services, visit.player, { game: 'shooter', requestId, bets });
      return played.ok ? redirect(visit.pathTo('shooter', roundQuery(played.value[0], askedAt))) : played;
    },
  });
}

export default function Shooter(): ReactNode {
  const {
    text,
    requestId,
    stake,
    aimed,
    target: chosen,
    targets,
    last,
    guide,
    repeated,
  } = useLoaderData<typeof loader>();
  const [form, fields] = usePageForm<typeof loader>({ stake, target: chosen }, undefined, GAME_FORM);
  useKeepUnsent({ stake: fields.stake.value, target: fields.target.value });
  const place = TARGET_NAMES.indexOf(aimed);
  const ball: Spotted = [((place % 3) - 1) * 0.78, place < 3 ? 0.8 : 0.24];
  const wrongWay: Spotted = [ball[0] > 0 ? -0.7 : 0.7, 0.3];
  const shot = last && {
    ball,
    keeper: last.isGoal ? wrongWay : ball,
    isGoal: last.isGoal,
    word: last.isGoal ? text.goal : text.saved,
  };
  return (
    <div className="game-page">
      <section className="panel pitch">
        <ServerForm form={form} hidden={{ requestId }}>
          <GoalScene key={last?.id} shot={shot}>
            {targets.map(({ target, pays, name }) => (
              <Tile
                key={target}
                type="radio"
                name={fields.target.name}
                value={target}
                aria-label={`${name}, × ${pays}`}
                defaultChecked={target === fields.target.initialValue}
              >
                × {pays}
              </Tile>
            ))}
          </GoalScene>
          {repeated && <Notice tone="warn">{repeated}</Notice>}
          {fields.target.errors && <Notice tone="bad">{fields.target.errors}</Notice>}
          {last ? (
            <VerdictLine key={`verdict ${last.id}`} verdict={last.verdict} afterSeconds={SHOT_SECONDS} />
          ) : (
            <p className="verdict">{text.choose}</p>
          )}
          <AmountInput field={fields.stake} label={text.stake} />
          <Submit>{text.shoot}</Submit>
        </ServerForm>
      </section>
      <Guide guide={guide} />
    </div>
  );
}

export const links = gameStyles('football');
export { ErrorPage as ErrorBoundary } from '~/ui/shell/error-page';
