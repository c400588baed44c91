import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { liabilitiesOn, tallyLiability } from '~/domain/betting/liability';
import { findMatch } from '~/domain/sports/catalogue';
import { STAFF_SOURCE } from '~/domain/sports/trading';
import { COUNTRIES, COUNTRY_CODES } from '~/rules/countries';
import { groupBy } from '~/lib/lists';
import { marketsOf } from '~/rules/markets/catalogue';
import { formatMoney } from '~/rules/money';
import { Notice } from '~/ui/parts/notice';
import { found } from '~/fields/query';
import { lineLabel, marketName, matchTitle, outcomeLabel } from '~/views/labels';
import { droppedInWords } from '../dropped-prices';
import { submitStaffForm } from '../forms/submit';
import { formView } from '../forms/view';
import { pageTools } from '../page';
import { FilterForm, FoldedForm, Refused, StaffForm } from '../parts/form';
import { Cell, List, Panel, StaffLink } from '../parts/panels';
import { ResultPanel } from '../parts/result-panel';
import { resultView } from '../result-view';
import { marketsOfMatch } from './market-fields';
import { marketForms, marketViews } from './market.forms';
import { matchForms, typedFixture, typedStop } from './match.forms';
import { keepResultForm, settleForm } from './result.forms';

export async function loader(args: LoaderFunctionArgs) {
  const page = pageTools(args, 'staffTrading');
  const { services, query, text, t, at } = page;
  const { match, league } = found(await findMatch(services.db, query.id('id') ?? 0));
  const { id, away, startsAt, status, isHalted } = match;
  await tallyLiability(services, [id]);
  const owed = groupBy(await liabilitiesOn(services.db, id), ({ outcomeId }) => outcomeId);
  const markets = await marketsOfMatch(services, id);
  const isOwn = match.source === STAFF_SOURCE && status !== 'finished';
  const forms = matchForms(page, id);

  return {
    text,
    id,
    title: matchTitle(page, match),
    details: [`${league.region} · ${league.name}`, at(startsAt), match.source, text[isHalted ? 'halted' : status]].join(
      ' · ',
    ),
    stop:
      status !== 'finished' &&
      formView(page, forms, [isHalted ? 'resume' : 'halt', 'postpone'], {
        saved: await typedStop(page, services, match),
      }),
    dropped: await droppedInWords(page, services.db, match),
    edit:
      match.source === STAFF_SOURCE &&
      formView(page, forms, ['edit'], {
        saved: typedFixture(page, match),
        inputs: { away: away !== '' && { hint: '' } },
      }),
    own: isOwn && {
      types: (away === '' ? [] : marketsOf(league.sport)).map((type): [string, string] => [
        type,
        marketName(page, { type }, match),
      ]),
    },
    ...marketViews(page, { match, league }, markets, isOwn),
    liabilityHeads: COUNTRY_CODES.map((code) =>
      t('staffTrading', 'liabilityIn', { currency: COUNTRIES[code].currency }),
    ),
    markets: markets.map((market) => ({
      id: market.id,
      name: [marketName(page, market, match), lineLabel(market)].filter(Boolean).join(' '),
      outcomes: market.outcomes.map((outcome) => ({
        label: outcomeLabel(page, { outcome, market, match }),
        odds: outcome.odds,
        staffOdds: outcome.staffOdds,
        baseOdds: outcome.staffOdds ? t('staffTrading', 'feedOdds', { odds: outcome.odds ?? '–' }) : '',
        state: outcome.grade ? t('grades', outcome.grade) : text[outcome.hold ?? market.status],
        owed: COUNTRY_CODES.map((code) => {
          const own = owed.get(outcome.id)?.find(({ currency }) => currency === COUNTRIES[code].currency);
          return own
            ? {
                amount: formatMoney(own.amount, code),
                about: t('staffTrading', 'staked', { tickets: own.tickets, stake: own.stake, country: code }),
              }
            : null;
        }),
      })),
    })),
    result: await resultView(page, { match, league }),
  };
}

export async function action(args: ActionFunctionArgs) {
  const page = pageTools(args, 'staffTrading');
  const listing = found(await findMatch(page.services.db, page.query.id('id') ?? 0));
  const { id } = listing.match;
  return submitStaffForm(page, 'match', {
    ...matchForms(page, id),
    ...marketForms(page, listing, await marketsOfMatch(page.services, id)),
    settle: settleForm(page, id),
    keepResult: keepResultForm(page, id),
  });
}

export default function MatchPage(): ReactNode {
  const { text, id, title, details, stop, dropped, edit, own, pricing, chosen, liabilityHeads, markets, result } =
    useLoaderData<typeof loader>();
  return (
    <>
      <Refused />
      {dropped && (
        <Notice tone="warn">
          {dropped}{' '}
          <StaffLink to="checks" query={{ show: 'matches' }}>
            {text.markSeen}
          </StaffLink>
        </Notice>
      )}
      <Panel title={title} aside={<small>{details}</small>}>
        {stop && <FoldedForm title={text.stopTitle} form={stop} />}
        {edit && <FoldedForm title={text.editTitle} form={edit} />}
      </Panel>
      {own && (
        <Panel title={pricing?.name ?? text.prices}>
          {pricing ? (
            <StaffForm form={pricing.form} />
          ) : (
            <FilterForm
              text={text}
              keep={{ id }}
              submit={text.addMarket}
              inputs={[{ name: 'type', options: own.types }]}
            />
          )}
        </Panel>
      )}
      {chosen && (
        <Panel
          title={chosen.name}
          aside={
            own &&
            own.types.length > 0 && (
              <StaffLink to="match" query={{ id, market: chosen.id, type: chosen.type }}>
                {text.reprice}
              </StaffLink>
            )
          }
        >
          <div className="two-up">
            <StaffForm form={chosen.form} />
          </div>
        </Panel>
      )}
      <ResultPanel text={text} id={id} result={result} />
      <Panel title={text.markets}>
        <List
          none={text.noMarkets}
          heads={[text.market, text.outcome, text.odds, text.status, ...liabilityHeads]}
          rows={markets.flatMap((market) =>
            market.outcomes.map(({ label, odds, staffOdds, baseOdds, state, owed }, place) => [
              place === 0 && (
                <StaffLink to="match" query={{ id, market: market.id }}>
                  {market.name}
                </StaffLink>
              ),
              label,
              staffOdds ? <Cell about={baseOdds}>{staffOdds}</Cell> : odds,
              state,
              ...owed.map(
                (each, column) =>
                  each && (
                    <Cell key={column} about={each.about}>
                      {each.amount}
                    </Cell>
                  ),
              ),
            ]),
          )}
        />
      </Panel>
    </>
  );
}
