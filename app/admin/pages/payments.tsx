import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { PAYMENT_QUEUES, paymentsForStaff, rulingsFor, versionOf } from '~/domain/payments/staff-queue';
import { destinationOf } from '~/domain/payments/withdrawals';
import { formatAddress } from '~/rules/contact';
import { formatAmount, formatMoney } from '~/rules/money';
import { Empty } from '~/ui/parts/empty';
import { Figures } from '~/ui/parts/figures';
import { Notice } from '~/ui/parts/notice';
import { Pager } from '~/ui/parts/pager';
import { momentLabel } from '~/web/views/labels';
import { pageTools } from '../page';
import { optionsOf, StaffForm } from '../parts/form';
import { Panel, Tabs } from '../parts/panels';

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, paging, text } = pageTools(args, 'staffPayments');
  const { t } = args.context.visit;
  const show = query.oneOf('show', PAYMENT_QUEUES) ?? 'all';
  const { items, hasMore } = await paymentsForStaff(services, show, paging);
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
  return { text, show, queues: optionsOf(text, PAYMENT_QUEUES), queue, page: paging.page, hasMore };
}

export { action } from '../act';

export default function Payments(): ReactNode {
  const { text, show, queues, queue, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Panel>
        <Tabs name="show" label={text.show} current={show} options={queues} />
        {queue.length === 0 && <Empty icon={CircleCheck} title={text.none} />}
      </Panel>
      <div className="cards">
        {queue.map(({ reference, version, title, why, facts, needsPlayer, rulings }) => (
          <Panel key={reference} title={title}>
            <StaffForm
              text={text}
              intents={rulings}
              hidden={{ reference, version }}
              inputs={[needsPlayer && { name: 'player', label: text.creditTo }, 'note']}
            >
              <Notice tone="warn">{why}</Notice>
              <Figures lines={facts} />
            </StaffForm>
          </Panel>
        ))}
      </div>
      <Pager {...paging} />
    </>
  );
}
