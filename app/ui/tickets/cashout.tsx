import { Link } from '@remix-run/react';
import { useState, type ReactNode } from 'react';
import type { Text } from '~/locales/translator';
import { minus, toDecimalString, type Minor } from '~/rules/money';
import { fill } from '~/lib/text';
import { AmountInput } from '../forms/fields';
import { ServerForm, Submit, useServerForm, type FormAndFields } from '../forms/form';
import { RefusalNotice } from '../forms/refusal';
import { Figures } from '../parts/figures';
import { useMoney, usePaths } from '../shell/data';
import type { CashoutControls, CashoutView, PartView } from './types';

interface Props {
  controls: CashoutControls;
  ticketId: number;
  cashout: CashoutView;
  text: Text<'cashout'>;
}

function useCashoutForm(
  { controls, ticketId }: Props,
  intents: string[],
  stake?: string,
): FormAndFields<keyof CashoutControls> {
  return useServerForm(controls, {
    defaultValue: { stake },
    answers: (sent) => sent.ticketId === String(ticketId) && intents.includes(String(sent.intent)),
  });
}

/** What the player is agreeing to, for the server to hold against the ticket as it then is. */
function agreed({ requestId, riding }: CashoutView, value: Minor): Partial<Record<keyof CashoutControls, string>> {
  return { requestId, riding: toDecimalString(riding), value: toDecimalString(value) };
}

/** Folded until asked for, so that a stray tap cannot sell a ticket. */
export function WholeCashout(props: Props): ReactNode {
  const { ticketId, cashout, text } = props;
  const { value, target } = cashout;
  const [form] = useCashoutForm(props, ['whole']);
  const money = useMoney();
  return (
    <div className="cashout">
      {target !== null && <p className="notice">{fill(text.targetSet, { target: money(target) })}</p>}
      {value === null ? (
        form.errors ? (
          <RefusalNotice>{text.unavailable}</RefusalNotice>
        ) : (
          <p className="notice">{text.unavailable}</p>
        )
      ) : (
        <details open={form.errors ? true : undefined}>
          <summary className="button wide quiet">{fill(text.offer, { value: money(value) })}</summary>
          <ServerForm form={form} hidden={{ intent: 'whole', ticketId, ...agreed(cashout, value) }}>
            <p>{text.wholeHint}</p>
            <Submit>{fill(text.confirm, { value: money(value) })}</Submit>
          </ServerForm>
        </details>
      )}
    </div>
  );
}

/** In two steps: the stake, and then what it pays. */
export function PartialCashout(props: Props & { part: PartView | null }): ReactNode {
  const { ticketId, cashout, part, text } = props;
  const { value, riding, partial } = cashout;
  const [form, fields] = useCashoutForm(props, ['quote', 'part'], part?.typed);
  const money = useMoney();
  const to = usePaths();
  const refusal = form.errors ?? fields.stake.errors;
  if (!partial) return refusal && <RefusalNotice>{refusal}</RefusalNotice>;
  if (part?.value)
    return (
      <Fold id="part" title={text.partTitle} opens>
        <ServerForm
          form={form}
          hidden={{ intent: 'part', ticketId, stake: part.typed, ...agreed(cashout, part.value) }}
        >
          <Figures
            total
            lines={[
              { label: text.partLabel, value: money(part.stake) },
              { label: text.partLeft, value: money(minus(riding, part.stake)) },
              { label: text.partPays, value: money(part.value) },
            ]}
          />
          <small>{text.partHint}</small>
          <Submit>{fill(text.partConfirm, { value: money(part.value) })}</Submit>
          <Link className="button wide quiet" to={`${to('ticket', { id: ticketId, part: part.typed, edit: 1 })}#part`}>
            {text.partEdit}
          </Link>
        </ServerForm>
      </Fold>
    );

  const range = fill(text.partRange, { min: money(partial.min), max: money(partial.max) });
  const worth =
    value === null ? text.unavailable : fill(text.partWorth, { riding: money(riding), value: money(value) });
  // The form stays while there is no offer, since in play that is often, and what was typed would go with it.
  return (
    <Fold id="part" title={text.partTitle} opens={Boolean(part ?? refusal)}>
      <ServerForm form={form} hidden={{ intent: 'quote', ticketId }}>
        <AmountInput field={fields.stake} label={text.partLabel} hint={`${range} ${worth}`} />
        {value === null ? (
          <button className="button wide" disabled>
            {text.partSubmit}
          </button>
        ) : (
          <Submit>{text.partSubmit}</Submit>
        )}
      </ServerForm>
    </Fold>
  );
}

export function AutoCashout(props: Props): ReactNode {
  const { ticketId, cashout, text } = props;
  const { target } = cashout;
  const [form, fields] = useCashoutForm(props, ['target', 'no-target']);
  return (
    <Fold title={text.autoTitle} opens={target !== null || Boolean(form.errors ?? fields.target.errors)}>
      <ServerForm form={form} hidden={{ intent: target === null ? 'target' : 'no-target', ticketId }}>
        {target === null && <AmountInput field={fields.target} label={text.autoLabel} hint={text.autoHint} />}
        <Submit quiet={target !== null}>{target === null ? text.autoSubmit : text.autoCancel}</Submit>
      </ServerForm>
    </Fold>
  );
}

/** Once opened for a message, it stays open while the player puts the field right. */
function Fold({
  id,
  title,
  opens,
  children,
}: {
  id?: string;
  title: string;
  opens: boolean;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(opens);
  if (opens && !isOpen) setOpen(true);
  return (
    <details className="fold" id={id} open={isOpen}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
