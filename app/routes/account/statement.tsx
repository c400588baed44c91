import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData, useLocation } from '@remix-run/react';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Products } from '~/domain/products';
import { statementOf, type StatementLine } from '~/domain/wallet/statement';
import { STATEMENT_FILE } from '~/routes';
import { absolute, formatChange, formatMoney } from '~/rules/money';
import { useUntilEdited } from '~/ui/forms/until-edited';
import { Choices } from '~/ui/parts/choices';
import { Empty } from '~/ui/parts/empty';
import { Notice } from '~/ui/parts/notice';
import { Pager } from '~/ui/parts/pager';
import { useHere, useMoney } from '~/ui/shell/data';
import { signedIn } from '~/visit/guards';
import { queryOf } from '~/fields/query';
import { STATEMENT_SHOWS, statementChoiceOf, statementFilterOf } from '~/fields/statement-filter';
import { momentLabel } from '~/views/labels';
import { lineTitle } from '~/views/statement';
import type { Visit } from '~/visit/visit';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const { refusal, ...choice } = statementChoiceOf(request);
  const paging = queryOf(request).paging(20);
  const { items, hasMore } = await statementOf(
    services.db,
    signedIn(context).id,
    statementFilterOf(choice, visit.country),
    paging,
  );
  const lines = items.map((line) => ({
    id: line.id,
    title: lineTitle(visit, line),
    link: linkOf(visit, services.products, line),
    at: momentLabel(line.createdAt, visit.country),
    amount: line.amount,
    change: line.amount === 0 ? null : formatChange(line.amount, visit.country),
    bonus:
      line.bonus === 0
        ? null
        : visit.t('statement', 'bonusChange', { change: formatChange(line.bonus, visit.country) }),
    cashAfter: line.cashAfter,
    taxes: line.charges.map(({ account, amount }) =>
      visit.t('statement', amount > 0 ? 'taxPaid' : 'taxReturned', {
        tax: visit.t('transfers', account),
        amount: formatMoney(absolute(amount), visit.country),
      }),
    ),
  }));
  return {
    text: visit.text('statement'),
    filters: STATEMENT_SHOWS,
    choice,
    problem: refusal && visit.explain(refusal),
    lines,
    page: paging.page,
    hasMore,
  };
}

function linkOf({ pathTo }: Visit, products: Products, { kind, reference, product }: StatementLine): string | null {
  if (product) return products[product].ticketPath(reference, pathTo);
  if (kind === 'deposit') return pathTo('depositStatus', { reference });
  return kind.startsWith('withdrawal') ? pathTo('withdrawPending', { reference }) : null;
}

export default function Statement(): ReactNode {
  const { text, filters, choice, problem, lines, page, hasMore } = useLoaderData<typeof loader>();
  const [standing, onChange] = useUntilEdited(problem);
  const money = useMoney();
  const here = useHere();
  const { search } = useLocation();
  const choices = [undefined, ...filters].map((each) => ({
    to: here({ show: each }),
    label: text[each ?? 'all'],
    current: each === choice.show,
  }));
  return (
    <section className="panel">
      <Choices look="chips" label={text.show} choices={choices} />
      <details className="fold" open={choice.from || choice.to || problem ? true : undefined}>
        <summary>{text.dates}</summary>
        <form className="form" key={search} onChange={onChange}>
          {standing && <Notice tone="bad">{standing}</Notice>}
          {choice.show && <input type="hidden" name="show" value={choice.show} />}
          <div className="pair">
            {(['from', 'to'] as const).map((end) => (
              <div className="field" key={end}>
                <label htmlFor={end}>{text[end]}</label>
                <div className="control">
                  <input id={end} name={end} type="date" defaultValue={choice[end]} />
                </div>
              </div>
            ))}
          </div>
          <div className="pair">
            <button className="button">{text.apply}</button>
            <button className="button quiet" formAction={STATEMENT_FILE}>
              {text.download}
            </button>
          </div>
        </form>
      </details>
      {lines.length === 0 ? (
        <Empty icon={ReceiptText} title={text.none} hint={text.noneHint} />
      ) : (
        <table className="table">
          <thead>
            <tr>
              <th>{text.details}</th>
              <th>{text.amount}</th>
              <th>{text.balance}</th>
            </tr>
          </thead>
          <tbody>
            {lines.map(({ id, title, link, at, amount, change, bonus, cashAfter, taxes }) => (
              <tr key={id}>
                <td>
                  {link ? <Link to={link}>{title}</Link> : <b>{title}</b>}
                  <small>{at}</small>
                  {taxes.map((tax) => (
                    <small key={tax}>{tax}</small>
                  ))}
                </td>
                <td className={amount > 0 ? 'credit' : undefined}>
                  {change ?? (!bonus && '–')}
                  {bonus && <small>{bonus}</small>}
                </td>
                <td>{money(cashAfter)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Pager page={page} hasMore={hasMore} />
    </section>
  );
}
