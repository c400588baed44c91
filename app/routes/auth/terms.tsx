import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { formatRate } from '~/rules/exact';

const CLAUSES = ['account', 'money', 'bets', 'limits', 'results', 'tax', 'care'] as const;

export function loader({ context: { services, visit } }: LoaderFunctionArgs) {
  const { stake, maxPayout, tax } = services.rules[visit.country];
  const rates = {
    stakeTax: formatRate(tax.stake),
    winTax: formatRate(tax.netWin),
    depositTax: formatRate(tax.deposit),
    withdrawalTax: formatRate(tax.withdrawal),
  };
  const values = { ...stake, ...rates, maxPayout, country: visit.country };
  return {
    template: visit.t('terms', 'template'),
    clauses: CLAUSES.map((clause) => ({
      title: visit.t('terms', `${clause}Title`),
      body: visit.t('terms', clause, values),
    })),
  };
}

export default function Terms(): ReactNode {
  const { template, clauses } = useLoaderData<typeof loader>();
  return (
    <article className="panel padded prose">
      <p className="notice warn">{template}</p>
      {clauses.map(({ title, body }) => (
        <section key={title}>
          <h2>{title}</h2>
          <p>{body}</p>
        </section>
      ))}
    </article>
  );
}
