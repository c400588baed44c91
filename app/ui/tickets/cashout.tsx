import type { ReactNode } from 'react';
import type { Text } from '~/locales/translator';
import { toDecimalString } from '~/rules/money';
import { fill } from '~/rules/text';
import { AmountInput } from '../forms/fields';
import { ServerForm, Submit, useServerForm } from '../forms/form';
import { useMoney } from '../shell/data';
import type { CashoutView } from './types';

interface Props {
  ticketId: number;
  cashout: CashoutView;
  text: Text<'cashout'>;
}

function useCashoutForm<Name extends string>(
  ticketId: number,
  ...intents: string[]
): ReturnType<typeof useServerForm<Name>> {
  return useServerForm<Name>(
    undefined,
    (sent) => sent.ticketId === String(ticketId) && intents.includes(String(sent.intent)),
  );
}

/** Folded until asked for, so that a stray tap cannot sell a ticket. */
export function WholeCashout({ ticketId, cashout: { requestId, value, target }, text }: Props): ReactNode {
  const [form] = useCashoutForm(ticketId, 'whole');
  const money = useMoney();
  return (
    <div className="cashout">
      {target !== null && <p className="notice">{fill(text.targetSet, { target: money(target) })}</p>}
      {value === null ? (
        <p className={form.errors ? 'notice bad' : 'notice'} role={form.errors && 'alert'}>
          {text.unavailable}
        </p>
      ) : (
        <details open={form.errors ? true : undefined}>
          <summary className="button wide quiet">{fill(text.offer, { value: money(value) })}</summary>
          <ServerForm form={form} hidden={{ intent: 'whole', ticketId, requestId, value: toDecimalString(value) }}>
            <p>{text.wholeHint}</p>
            <Submit>{fill(text.confirm, { value: money(value) })}</Submit>
          </ServerForm>
        </details>
      )}
    </div>
  );
}

export function PartialCashout({ ticketId, cashout: { requestId, value, riding, partial }, text }: Props): ReactNode {
  const [form, fields] = useCashoutForm<'stake'>(ticketId, 'part');
  const money = useMoney();
  if (!partial) return null;
  if (value === null)
    return (
      form.errors && (
        <p className="notice bad" role="alert">
          {form.errors}
        </p>
      )
    );
  const hint = fill(text.partHint, {
    min: money(partial.min),
    max: money(partial.max),
    riding: money(riding),
    value: money(value),
  });
  return (
    <details className="fold" open={form.errors || fields.stake.errors ? true : undefined}>
      <summary>{text.partTitle}</summary>
      <ServerForm form={form} hidden={{ intent: 'part', ticketId, requestId, value: toDecimalString(value) }}>
        <AmountInput field={fields.stake} label={text.partLabel} hint={hint} />
        <Submit>{text.partSubmit}</Submit>
      </ServerForm>
    </details>
  );
}

export function AutoCashout({ ticketId, cashout: { target }, text }: Props): ReactNode {
  const [form, fields] = useCashoutForm<'target'>(ticketId, 'target', 'no-target');
  return (
    <details className="fold" open={target !== null || form.errors || fields.target.errors ? true : undefined}>
      <summary>{text.autoTitle}</summary>
      <ServerForm form={form} hidden={{ intent: target === null ? 'target' : 'no-target', ticketId }}>
        {target === null && <AmountInput field={fields.target} label={text.autoLabel} hint={text.autoHint} />}
        <Submit quiet={target !== null}>{target === null ? text.autoSubmit : text.autoCancel}</Submit>
      </ServerForm>
    </details>
  );
}
