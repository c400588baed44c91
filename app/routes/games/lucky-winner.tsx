import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { Hourglass } from 'lucide-react';
import { useEffect, useState, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import { z } from 'zod';
import { drawsOnSale, pastDraws } from '~/domain/games/draws';
import { buyShares } from '~/domain/games/lottery';
import type { Draw } from '~/domain/games/tables';
import { listGameTickets } from '~/domain/games/tickets';
import { UNSENT_ENDPOINT, type Query } from '~/routes';
import { Exact } from '~/rules/exact';
import { formatReturn } from '~/rules/games/paytable';
import { present } from '~/lib/lists';
import { withoutZeroCents } from '~/rules/money';
import { MAX_STAKE_LENGTH, newRequestId } from '~/rules/slip/state';
import { fill } from '~/lib/text';
import { Input } from '~/ui/forms/fields';
import { ServerForm, Submit, useButtonForm } from '~/ui/forms/form';
import { usePageForm } from '~/ui/forms/page-form';
import { RefusalNotice } from '~/ui/forms/refusal';
import { Balls, Guide } from '~/ui/games/parts';
import { gameStyles } from '~/ui/games/styles';
import { useRereadWhen } from '~/ui/live/hooks';
import { Countdown } from '~/ui/parts/countdown';
import { Empty } from '~/ui/parts/empty';
import { Notice } from '~/ui/parts/notice';
import { RefreshLink } from '~/ui/parts/refresh';
import { useHere, useMoney, usePaths } from '~/ui/shell/data';
import { GAME_FORM, useKeepUnsent, useUnsentGameForm } from '~/ui/shell/unsent';
import { controlsOf } from '~/fields/controls';
import { idField, plainText, requestIdField } from '~/fields/common';
import { submitForm } from '~/forms/submit';
import { sharesField, STAKE_REFUSALS } from '~/fields/games';
import { queryOf } from '~/fields/query';
import { gameTicketLines } from '~/views/game-tickets';
import { drawView, gameGuide, logInThen, ticketsInAddress } from '~/views/games';

const schema = z.object({
  requestId: requestIdField,
  drawId: idField,
  shares: sharesField,
});

/** What was typed for a round goes by this name in an address. */
const sharesKey = (drawId: number): string => `shares-${drawId}`;

export async function loader(args: LoaderFunctionArgs) {
  const { context } = args;
  const { services, visit } = context;
  const { t, country, player } = visit;
  const mine = player
    ? (
        await listGameTickets(services.db, player.id, { games: ['lucky-winner'] }, { page: 1, size: 200 })
      ).items.reverse()
    : [];
  const myShares = (drawId: number): string =>
    mine
      .flatMap(({ details, ...ticket }) =>
        ticket.drawId === drawId && details.kind === 'shares'
          ? [[...new Set([details.first, details.last])].join('–')]
          : [],
      )
      .join(', ');
  const query = queryOf(args.request);
  const view = (draw: Draw) => {
    const raffle = present(draw.raffle, 'a raffle');
    const returns = formatReturn(new Exact(raffle.prize).dividedBy(raffle.shares * raffle.price));
    return {
      ...drawView(visit, draw),
      ...raffle,
      commitment: draw.commitment,
      mine: myShares(draw.id),
      wanted: query.read(sharesKey(draw.id), plainText(MAX_STAKE_LENGTH)) ?? '1',
      terms: t('raffle', 'terms', { ...raffle, returns, country }),
      left: t('raffle', 'left', { count: raffle.shares - raffle.sold, shares: raffle.shares }),
    };
  };
  const [bought] = await ticketsInAddress(args, 'lucky-winner');
  return {
    controls: controlsOf(schema),
    gameForm: player ? undefined : {},
    text: visit.text('raffle'),
    requestId: newRequestId(),
    rounds: (await drawsOnSale(services, 'lucky-winner')).map(view).sort((a, b) => a.prize - b.prize),
    past: (await pastDraws(services.db, 'lucky-winner', { page: 1, size: 10 })).items.map(view),
    bought: bought && t('raffle', 'bought', { shares: gameTicketLines(visit, bought)[0]?.label }),
    guide: await gameGuide(context, 'lucky-winner'),
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema,
    fields: { shares: ['shares-left', ...STAKE_REFUSALS] },
    async run(form) {
      if (!visit.player) return logInThen(visit, 'luckyWinner', { [sharesKey(form.drawId)]: form.shares });
      const bought = await buyShares(services, visit.player, form);
      return bought.ok ? redirect(visit.pathTo('luckyWinner', { id: bought.value[0].id })) : bought;
    },
  });
}

export default function LuckyWinner(): ReactNode {
  const { text, rounds, past, bought, guide } = useLoaderData<typeof loader>();
  const closed = useButtonForm(({ drawId }) => !rounds.some(({ id }) => String(id) === drawId));
  const to = usePaths();
  const here = useHere();
  const [typed, setTyped] = useState<Query>({});
  useKeepUnsent(typed);
  // A button sends one form, so without scripts a visitor's rounds share one, which leads to the login.
  const sharedForm = useUnsentGameForm() && GAME_FORM;
  useRereadWhen(true, 15_000);
  return (
    <>
      {closed.errors ? <RefusalNotice>{closed.errors}</RefusalNotice> : bought && <Notice tone="good">{bought}</Notice>}
      {sharedForm && (
        <form id={sharedForm} method="post" action={UNSENT_ENDPOINT} noValidate hidden>
          <input type="hidden" name="then" value={to('login', { next: here() })} />
        </form>
      )}
      <div className="raffles">
        {rounds.map((round) => (
          <Round key={round.id} {...{ round, sharedForm, setTyped }} />
        ))}
      </div>
      <div className="halves">
        <section className="panel">
          <header className="section-head">
            <h2>{text.past}</h2>
            <RefreshLink />
          </header>
          {past.length === 0 && <Empty icon={Hourglass} title={text.none} />}
          {past.map(({ id, name, at, numbers, mine }) => (
            <Link key={id} className="ticket-head" to={to('fairness', { draw: id })}>
              <div>
                <b>{name}</b>
                <small>{[`#${id}`, at, mine && fill(text.mine, { mine })].filter(Boolean).join(' · ')}</small>
              </div>
              <Balls numbers={numbers} />
            </Link>
          ))}
        </section>
        <Guide guide={guide} />
      </div>
    </>
  );
}

interface RoundProps {
  round: Awaited<ReturnType<typeof loader>>['rounds'][number];
  sharedForm?: string;
  setTyped: Dispatch<SetStateAction<Query>>;
}

function Round({ round, sharedForm, setTyped }: RoundProps): ReactNode {
  const { text, requestId } = useLoaderData<typeof loader>();
  const { id, name, prize, shares, sold, closesAt, terms, left, mine, wanted } = round;
  const [form, fields] = usePageForm<typeof loader>({ shares: wanted }, ({ drawId }) => drawId === String(id));
  const { value } = fields.shares;
  useEffect(
    () => setTyped((all) => ({ ...all, [sharesKey(id)]: value === '1' ? null : value })),
    [id, value, setTyped],
  );
  const money = useMoney();
  const to = usePaths();
  return (
    <section className="panel" aria-label={name}>
      <div className="stage raffle">
        <h2>{name}</h2>
        <strong>{withoutZeroCents(money(prize))}</strong>
        <label>
          {left}
          <progress value={sold} max={shares} />
        </label>
        <small>
          {text.expires} <Countdown until={closesAt} />
        </small>
      </div>
      <ServerForm form={form} hidden={{ requestId, drawId: id }}>
        {mine && <p className="notice">{fill(text.mine, { mine })}</p>}
        <Input
          field={fields.shares}
          label={text.shares}
          hint={terms}
          autoComplete="off"
          {...(sharedForm && { form: sharedForm, name: sharesKey(id) })}
        />
        <Submit form={sharedForm}>{text.buy}</Submit>
        <p className="aside">
          <Link to={to('fairness', { draw: id })}>{text.commitment}</Link>
        </p>
      </ServerForm>
    </section>
  );
}

export const links = gameStyles();
export { ErrorPage as ErrorBoundary } from '~/ui/shell/error-page';
