import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { liabilitiesOn, tallyLiability } from '~/domain/betting/liability';
import { findMatch } from '~/domain/sports/catalogue';
import { readStoredMarkets } from '~/domain/sports/offer';
import { STAFF_SOURCE } from '~/domain/sports/trading';
import { COUNTRIES, COUNTRY_CODES } from '~/rules/countries';
import { groupBy } from '~/rules/lists';
import { MARKETS, marketsOf } from '~/rules/markets/catalogue';
import { formatMoney } from '~/rules/money';
import { fill } from '~/rules/text';
import { found } from '~/web/query';
import { lineLabel, marketName, matchTitle, outcomeLabel } from '~/web/views/labels';
import { momentText } from '../fields';
import { pageTools } from '../page';
import { FilterForm, FoldedForm, StaffForm, type InputSpec } from '../parts/form';
import { Cell, List, Panel, StaffLink } from '../parts/panels';
import { ResultPanel } from '../parts/result-panel';
import { resultView } from '../result-view';

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, country, text, at } = pageTools(args, 'staffTrading');
  const { visit } = args.context;
  const { match, league } = found(await findMatch(services.db, query.id('id') ?? 0));
  const { id, home, away, startsAt, status, isHalted } = match;
  await tallyLiability(services, [id]);
  const owed = groupBy(await liabilitiesOn(services.db, id), ({ outcomeId }) => outcomeId);
  const markets = (await readStoredMarkets(services.db, [id])).get(id) ?? [];
  const isOwn = match.source === STAFF_SOURCE && status !== 'finished';
  const pricing = isOwn && away !== '' ? query.oneOf('type', marketsOf(league.sport)) : undefined;
  const sameMarket = markets.find((market) => market.id === query.id('market'));

  return {
    text,
    id,
    title: matchTitle(visit, match),
    facts: [`${league.region} · ${league.name}`, at(startsAt), match.source, text[isHalted ? 'halted' : status]].join(
      ' · ',
    ),
    isHalted,
    isFinished: status === 'finished',
    own: isOwn && {
      fixture: { home, away, startsAt: momentText(startsAt, country) },
      types:
        away === ''
          ? []
          : marketsOf(league.sport).map((type): [string, string] => [type, marketName(visit, { type }, match)]),
      runners: (markets[0]?.outcomes ?? []).flatMap(({ key, odds }) => (odds ? [`${key} ${odds}`] : [])).join('\n'),
      pricing: pricing && {
        type: pricing,
        name: marketName(visit, { type: pricing }, match),
        line: MARKETS[pricing].lines && String(sameMarket?.line ?? ''),
        outcomes: Object.keys(MARKETS[pricing].outcomes).map((key) => ({
          label: outcomeLabel(visit, { outcome: { key }, market: { type: pricing, line: 0 }, match }).replace(
            / \(0\)$|(?<=^Over|^Under) 0$/,
            '',
          ),
          value: sameMarket?.outcomes.find((outcome) => outcome.key === key)?.odds ?? '',
        })),
      },
    },
    markets: markets.map((market) => ({
      id: market.id,
      type: market.type,
      name: [marketName(visit, market, match), lineLabel(market)].filter(Boolean).join(' '),
      isOpen: market.id === query.id('market') && !pricing,
      outcomes: market.outcomes.map((outcome) => ({
        label: outcomeLabel(visit, { outcome, market, match }),
        odds: outcome.odds,
        staffOdds: outcome.staffOdds,
        isSuspended: outcome.hold === 'staff' || outcome.hold === 'cap',
        state: outcome.grade ? visit.t('grades', outcome.grade) : text[outcome.hold ?? market.status],
        owed: COUNTRY_CODES.map((code) => {
          const own = owed.get(outcome.id)?.find(({ currency }) => currency === COUNTRIES[code].currency);
          return own
            ? {
                amount: formatMoney(own.amount, code),
                about: visit.t('staffTrading', 'staked', { tickets: own.tickets, stake: own.stake, country: code }),
              }
            : null;
        }),
      })),
    })),
    result: await resultView(args, { match, league }),
  };
}

export { action } from '../act';

export default function MatchPage(): ReactNode {
  const { text, id, title, facts, isHalted, isFinished, own, markets, result } = useLoaderData<typeof loader>();
  const chosen = markets.find(({ isOpen }) => isOpen);
  const allowsGift = { name: 'allowsGift', kind: 'tick' } as const;
  return (
    <>
      <Panel title={title} aside={<small>{facts}</small>}>
        {!isFinished && (
          <FoldedForm
            title={text.stopTitle}
            text={text}
            intents={[isHalted ? 'resume' : 'halt', 'postpone']}
            inputs={['why']}
          />
        )}
        {own && (
          <FoldedForm
            title={text.editTitle}
            text={text}
            intents={['edit']}
            inputs={[
              { name: 'home', value: own.fixture.home },
              own.fixture.away !== '' && { name: 'away', value: own.fixture.away, hint: '' },
              { name: 'startsAt', kind: 'datetime-local', value: own.fixture.startsAt },
              'why',
            ]}
          />
        )}
      </Panel>
      {own && (
        <Panel title={own.pricing ? own.pricing.name : text.prices}>
          {own.types.length === 0 ? (
            <StaffForm
              text={text}
              intents={['priceRunners']}
              inputs={[{ name: 'runners', kind: 'long', value: own.runners }, allowsGift]}
            />
          ) : own.pricing ? (
            <StaffForm
              text={text}
              intents={['price']}
              hidden={{ type: own.pricing.type }}
              inputs={[
                own.pricing.line !== undefined && { name: 'line', value: own.pricing.line },
                ...own.pricing.outcomes.map((outcome, place) => ({ ...outcome, name: `odds${place}` })),
                allowsGift,
              ]}
            />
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
            <StaffForm
              text={text}
              intents={['override']}
              hidden={{ marketId: chosen.id }}
              inputs={[
                ...chosen.outcomes.flatMap(({ label, odds, staffOdds, isSuspended }, place): InputSpec[] => [
                  {
                    name: `odds${place}`,
                    label,
                    value: staffOdds ?? '',
                    hint: fill(text.overrideHint, { odds: odds ?? '–' }),
                  },
                  {
                    name: `suspended${place}`,
                    kind: 'tick',
                    label: fill(text.suspendOne, { label }),
                    value: isSuspended ? 'on' : '',
                  },
                ]),
                'why',
                allowsGift,
              ]}
            />
          </div>
        </Panel>
      )}
      <ResultPanel text={text} id={id} result={result} />
      <Panel title={text.markets}>
        <List
          none={text.noMarkets}
          heads={[
            text.market,
            text.outcome,
            text.odds,
            text.status,
            ...COUNTRY_CODES.map((code) => fill(text.liabilityIn, { currency: COUNTRIES[code].currency })),
          ]}
          rows={markets.flatMap((market) =>
            market.outcomes.map(({ label, odds, staffOdds, state, owed }, place) => [
              place === 0 && (
                <StaffLink to="match" query={{ id, market: market.id }}>
                  {market.name}
                </StaffLink>
              ),
              label,
              staffOdds ? <Cell about={fill(text.feedOdds, { odds: odds ?? '–' })}>{staffOdds}</Cell> : odds,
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
