import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { PAYMENT_RULINGS, paymentsForStaff, ruleOnPayment, rulingsFor, versionOf } from '~/domain/payments/staff-queue';
import { destinationOf } from '~/domain/payments/withdrawals';
import { formatAddress } from '~/rules/contact';
import { formatAmount, formatMoney } from '~/rules/money';
import { Input } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { Empty } from '~/ui/parts/empty';
import { Figures } from '~/ui/parts/figures';
import { Notice, Saved } from '~/ui/parts/notice';
import { Pager } from '~/ui/parts/pager';
import { mobileField } from '~/web/account-fields';
import { plainText, referenceField } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { staffName } from '~/web/guards';
import { queryOf } from '~/web/query';
import { momentLabel } from '~/web/views/labels';
import { PAYMENTS_PATH } from '../routes';

export async function loader({ request, context: { services, visit } }: LoaderFunctionArgs) {
  const { t } = visit;
  const paging = queryOf(request).paging(20);
  const { items, hasMore } = await paymentsForStaff(services, paging);
  const queue = items.map(({ payment, player }) => {
    const { reference, direction, status, provider, country, amount, party, receipt, reasons, dispute, createdAt } =
      payment;
    const isByHand = provider === 'bank' && status === 'pending';
    // The whole account number is shown only while someone has to type it into a transfer.
    const payee = isByHand && destinationOf(services, payment);
    const facts = [
      ['player', player && [player.name, formatAddress(player.login)].filter(Boolean).join(', ')],
      [
        direction === 'payout' ? 'payee' : 'typedAccount',
        payee && payee.kind === 'bank' ? `${payee.name}, ${payee.bankName}, ${payee.number}` : party,
      ],
      ['receipt', receipt],
      [
        'reported',
        dispute &&
          [
            dispute.outcome,
            dispute.money && `${dispute.money.currency} ${formatAmount(dispute.money.amount)}`,
            dispute.receipt,
          ]
            .filter(Boolean)
            .join(', '),
      ],
      ['reference', reference],
      ['started', momentLabel(createdAt, country)],
    ] as const;
    const why =
      status === 'review' || status === 'held'
        ? reasons
        : direction === 'payout' && status === 'pending'
          ? [isByHand ? 'to-pay' : 'stuck']
          : [];
    return {
      reference,
      title: t('staffPayments', direction, { amount: formatMoney(amount, country), status: t('paymentTags', status) }),
      why: [...why, ...(dispute ? ['disputed'] : [])].map((reason) => t('staffReasons', reason)).join(' '),
      facts: facts.flatMap(([key, value]) => (value ? [{ label: t('staffPayments', key), value }] : [])),
      version: versionOf(payment),
      needsPlayer: player === null,
      rulings: rulingsFor(services, payment),
    };
  });
  return { text: visit.text('staffPayments'), csrf: visit.csrfToken(), queue, page: paging.page, hasMore };
}

export function action(args: ActionFunctionArgs) {
  return submitForm(args, {
    schema: z.object({
      reference: referenceField,
      version: z.string(),
      intent: z.enum(PAYMENT_RULINGS),
      note: plainText(200).optional(),
      // Only PayBill money can name nobody.
      player: mobileField('ke', 'payer-phone-invalid').optional(),
    }),
    fields: { note: ['note-missing'], player: ['player-unknown'] },
    async run({ intent: ruling, ...form }) {
      const ruled = await ruleOnPayment(args.context.services, { ...form, ruling, by: await staffName(args.context) });
      return ruled.ok ? redirect(`${PAYMENTS_PATH}?saved=1`) : ruled;
    },
  });
}

export default function Payments(): ReactNode {
  const { text, queue, page, hasMore } = useLoaderData<typeof loader>();
  const [gone] = useServerForm(undefined, (sent) => !queue.some(({ reference }) => reference === sent.reference));
  return (
    <>
      <h1>{text.title}</h1>
      <Saved>{text.saved}</Saved>
      {gone.errors && <Notice tone="bad">{gone.errors}</Notice>}
      {queue.length === 0 && (
        <section className="panel">
          <Empty icon={CircleCheck} title={text.none} />
        </section>
      )}
      {queue.map((item) => (
        <PaymentForm key={item.reference} item={item} />
      ))}
      <Pager page={page} hasMore={hasMore} />
    </>
  );
}

function PaymentForm({ item }: { item: Awaited<ReturnType<typeof loader>>['queue'][number] }): ReactNode {
  const { text, csrf } = useLoaderData<typeof loader>();
  const { reference, version, title, why, facts, needsPlayer, rulings } = item;
  const [form, fields] = useServerForm<'note' | 'player'>(undefined, (sent) => sent.reference === reference);
  return (
    <section className="panel" aria-label={title}>
      <ServerForm form={form} hidden={{ csrf, reference, version }}>
        {/* Enter presses a form's first button, which must not be one that moves money. */}
        <button hidden disabled />
        <h2>{title}</h2>
        <Notice tone="warn">{why}</Notice>
        <Figures lines={facts} />
        {needsPlayer && <Input field={fields.player} label={text.creditTo} type="tel" autoComplete="off" />}
        <Input field={fields.note} label={text.note} hint={text.noteHint} autoComplete="off" />
        <div className="pair">
          {rulings.map((ruling, index) => (
            <Submit key={ruling} intent={ruling} quiet={index > 0}>
              {text[ruling]}
            </Submit>
          ))}
        </div>
      </ServerForm>
    </section>
  );
}
