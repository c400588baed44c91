import { Form, Link } from '@remix-run/react';
import { CircleCheck, Copy, MessageCircle, ReceiptText } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useHydrated } from 'remix-utils/use-hydrated';
import type { PlacedTicket } from '~/domain/betting/place';
import { pathTo } from '~/routes';
import { sum } from '~/rules/money';
import { fill } from '~/rules/text';
import { Empty } from '../parts/empty';
import { Figures } from '../parts/figures';
import { useMoney, usePaths, useShell, useSite } from '../shell/data';

export function EmptySlip(): ReactNode {
  const text = useSite().text.slip;
  return (
    <>
      <Empty icon={ReceiptText} title={text.empty} hint={text.emptyHint} />
      {useShell().screen !== 'slip' && <LoadCode />}
    </>
  );
}

export function LoadCode({ typed, problem }: { typed?: string; problem?: string }): ReactNode {
  const text = useSite().text.slip;
  const id = useId();
  return (
    <Form className="load-code field" action={usePaths()('slip')}>
      <label htmlFor={id}>{text.bookingCode}</label>
      <div className="inline">
        <div className={problem ? 'control invalid' : 'control'}>
          <input
            id={id}
            name="code"
            defaultValue={typed}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            aria-invalid={Boolean(problem)}
            aria-describedby={problem && `${id}-problem`}
          />
        </div>
        <button className="button quiet">{text.load}</button>
      </div>
      {problem && (
        <p className="problem" id={`${id}-problem`} role="alert">
          {problem}
        </p>
      )}
    </Form>
  );
}

export function Receipt({ tickets }: { tickets: PlacedTicket[] }): ReactNode {
  const text = useSite().text.slip;
  const money = useMoney();
  const to = usePaths();
  const only = tickets.length === 1 ? tickets[0] : undefined;
  return (
    <div className="receipt">
      <Empty
        icon={CircleCheck}
        tone="good"
        title={only ? text.placed : fill(text.placedMany, { bets: tickets.length })}
        hint={only && fill(text.ticketNumber, { id: only.id })}
      />
      <Figures
        total
        lines={[
          { label: text.totalStake, value: money(sum(tickets.map(({ stake }) => stake))) },
          { label: text.potentialWin, value: money(sum(tickets.map(({ potentialWin }) => potentialWin))) },
        ]}
      />
      <div className="pair">
        <Link className="button quiet" to={only ? to('ticket', { id: only.id }) : to('myBets')}>
          {only ? text.viewTicket : text.viewBets}
        </Link>
        <Link className="button" to={to('sports')}>
          {text.keepBetting}
        </Link>
      </div>
    </div>
  );
}

export function Booked({ code }: { code: string }): ReactNode {
  const {
    text: { slip: text },
    brand,
  } = useSite();
  // The mobile address, since a desktop is sent on from it and most who receive it are on phones.
  const link = useShell().origin + pathTo('slip', 'mobile', { code });
  const whatsApp = `https://wa.me/?text=${encodeURIComponent(fill(text.shareMessage, { brand, code, link }))}`;
  const [isCopied, setCopied] = useState(false);
  const canCopy = useHydrated() && 'clipboard' in navigator;
  const copy = (): void =>
    void navigator.clipboard.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <div className="booked" role="status">
      <small>{text.bookingCode}</small>
      <strong>{code}</strong>
      <a href={link}>{link}</a>
      <div className="pair">
        <a className="button quiet" target="_blank" rel="noreferrer" href={whatsApp}>
          <MessageCircle />
          {text.whatsApp}
        </a>
        {canCopy && (
          <button className="button quiet" type="button" onClick={copy}>
            <Copy />
            {isCopied ? text.copied : text.copy}
          </button>
        )}
      </div>
    </div>
  );
}
