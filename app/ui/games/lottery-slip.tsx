import { Form, Link, useSearchParams } from '@remix-run/react';
import { CircleCheck, Ticket, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Text } from '~/locales/translator';
import type { CouponChoice } from '~/rules/coupons';
import type { Controls } from '../forms/control';
import { Csrf } from '../forms/csrf';
import { ServerForm, Submit, useServerForm } from '../forms/form';
import { Empty } from '../parts/empty';
import { Figures, type Figure } from '../parts/figures';
import { Notice } from '../parts/notice';
import { usePaths, useShell } from '../shell/data';
import { CouponChoices } from '../slip/coupons';
import { BetLines } from './parts';
import type { BetLine, DrawView } from './types';

interface Props {
  controls: Controls<'intent' | 'id' | 'requestId' | 'drawId' | 'bets' | 'couponId'>;
  text: Text<'lotto'>;
  draw: DrawView;
  slip: {
    requestId: string;
    encodedBets: string;
    lines: BetLine[];
    totals: Figure[];
    problem: string | null;
    /** Says that the draw which the slip was filled for has closed. */
    movedOn: string | null;
    coupons: CouponChoice[];
    couponId?: number;
    bought?: number;
  };
}

export function LotterySlip({
  controls,
  text,
  draw,
  slip: { requestId, encodedBets, lines, totals, problem, movedOn, coupons, couponId, bought },
}: Props): ReactNode {
  const [form, fields] = useServerForm(controls, { answers: ({ intent }) => intent === 'buy' || intent === 'remove' });
  const { player } = useShell();
  const to = usePaths();
  const [query] = useSearchParams();
  const remove = (place: number): ReactNode => (
    <Form method="post">
      <Csrf />
      <input type="hidden" name="intent" value="remove" />
      <button
        className="icon"
        name={fields.id.name}
        value={place}
        aria-label={`${text.remove}: ${lines[place]?.label}`}
      >
        <X />
      </button>
    </Form>
  );
  return (
    <section className="panel lottery-slip" id="slip">
      <header className="slip-head">
        <h2>{text.slip}</h2>
      </header>
      {lines.length > 0 ? (
        <>
          <BetLines lines={lines} action={remove} />
          <Form className="coupon-picker" action={`${to('lotto')}#slip`} preventScrollReset>
            {['gameId', 'play', 'draw', 'stake'].map(
              (name) => query.has(name) && <input key={name} type="hidden" name={name} value={query.get(name) ?? ''} />,
            )}
            <CouponChoices
              choices={coupons}
              name="coupon"
              valueOf={(id) => (coupons.some((each) => each.id === id && each.isChosen) ? '' : String(id))}
            />
          </Form>
          <ServerForm
            form={form}
            hidden={{ intent: 'buy', requestId, drawId: draw.id, bets: encodedBets, couponId: couponId ?? '' }}
          >
            {movedOn && !form.errors && <Notice tone="warn">{movedOn}</Notice>}
            {problem && !form.errors && <Notice tone="bad">{problem}</Notice>}
            <Figures total lines={[{ label: draw.name, value: draw.at }, ...totals]} />
            <Submit>{player ? text.buy : text.logInToBuy}</Submit>
          </ServerForm>
        </>
      ) : bought ? (
        <Empty icon={CircleCheck} tone="good" title={text.bought}>
          <Link className="button quiet" to={to('gameTicket', { orderid: bought })}>
            {text.viewTicket}
          </Link>
        </Empty>
      ) : (
        <Empty icon={Ticket} title={text.empty} hint={text.emptyHint} />
      )}
    </section>
  );
}
