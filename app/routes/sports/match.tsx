import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { findMatch } from '~/domain/sports/catalogue';
import { favouritesOf } from '~/domain/sports/favourites';
import { readMarkets, type PricedMarket } from '~/domain/sports/offer';
import { MARKET_TYPES, MARKETS } from '~/rules/markets/catalogue';
import { MARKET_GROUPS, type MarketGroup } from '~/rules/markets/definition';
import { matchGroup } from '~/rules/realtime';
import { useLiveGroups, useLiveMatch, useRereadWhen } from '~/ui/live/hooks';
import { Choices } from '~/ui/parts/choices';
import { Empty } from '~/ui/parts/empty';
import { RefreshLink } from '~/ui/parts/refresh';
import { useHere, usePaths, type ShellData } from '~/ui/shell/data';
import { shellMeta } from '~/ui/shell/frame';
import { FavouriteButton } from '~/ui/sports/favourite';
import { Markets } from '~/ui/sports/markets';
import { OddsForm } from '~/ui/sports/odds';
import { Incidents, Scoreboard } from '~/ui/sports/scoreboard';
import { found, queryOf } from '~/fields/query';
import { leagueView } from '~/views/labels';
import { isListed, marketView, matchView } from '~/views/matches';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const query = queryOf(request);
  const { match, league } = found(await findMatch(services.db, found(query.id('id'))));
  const offered =
    match.status === 'finished'
      ? []
      : ((await readMarkets(services.db, [match.id])).get(match.id) ?? []).filter(isListed);
  const group = query.oneOf('group', MARKET_GROUPS);
  const place = ({ type }: PricedMarket): number => MARKET_TYPES.findIndex((known) => known === type);
  const shown = offered
    .filter((market) => !group || groupOf(market) === group)
    .sort((a, b) => place(a) - place(b) || (a.line ?? 0) - (b.line ?? 0));

  return {
    text: visit.text('matchPage'),

    match: { ...matchView(context, match), progress: match.progress },
    league: leagueView(league),
    isFavourite:
      visit.player !== null && (await favouritesOf(services.db, visit.player.id)).matchIds.includes(match.id),
    group,
    groups: MARKET_GROUPS.filter((each) => offered.some((market) => groupOf(market) === each)),
    markets: shown.map((market) => marketView(context, market, match)),
  };
}

function groupOf({ type }: PricedMarket): MarketGroup {
  return type === 'outright' ? 'main' : MARKETS[type].group;
}

export const meta: MetaFunction<typeof loader> = ({ data, matches }) => {
  const shell = matches[1]?.data as ShellData | undefined;
  return shellMeta({ data: shell && data ? { ...shell, title: `${data.match.title} | ${data.league.name}` } : shell });
};

export default function MatchPage(): ReactNode {
  const { text, match: loaded, league, isFavourite, group, groups, markets } = useLoaderData<typeof loader>();
  const match = useLiveMatch(loaded);
  const to = usePaths();
  const here = useHere();
  const shownTypes = [...new Set(markets.map(({ type }) => type)), 'score'];
  useLiveGroups(
    loaded.status === 'finished'
      ? []
      : group
        ? shownTypes.map((type) => matchGroup(match.id, type))
        : [matchGroup(match.id)],
  );
  // Kick-off, a goal and the final whistle change which markets there are, not just their prices.
  const standing = ({ status, progress }: typeof match): string =>
    `${status} ${league.sport === 'football' && JSON.stringify(progress?.score)}`;
  useRereadWhen(standing(match) !== standing(loaded), match.status === 'live' ? 20_000 : 1000);

  const choices = [undefined, ...groups].map((each) => ({
    to: here({ group: each }),
    label: text[each ?? 'all'],
    current: each === group,
  }));
  const winners = match.result?.kind === 'placings' && match.result.winners.join(', ');
  return (
    <section className="panel">
      <Scoreboard match={match} league={league}>
        {match.status !== 'finished' && (
          <FavouriteButton kind="match" id={match.id} name={match.title} isFavourite={isFavourite} />
        )}
      </Scoreboard>
      {league.sport === 'football' && match.progress && match.progress.phase !== 'in-play' && (
        <Incidents incidents={match.progress.incidents} text={text} />
      )}
      {match.away && (
        <div className="section-head">
          <RefreshLink />
          <Link to={to('headToHead', { id: match.id })}>{text.headToHead}</Link>
        </div>
      )}
      {groups.length > 1 && <Choices look="chips" label={text.groups} choices={choices} />}
      {markets.length > 0 ? (
        <OddsForm className="markets">
          <Markets match={match} markets={markets} />
        </OddsForm>
      ) : (
        <Empty
          icon={CalendarX}
          title={match.status === 'finished' ? text.over : text.noMarkets}
          hint={winners ? `${text.winner}: ${winners}` : undefined}
        >
          <Link className="button quiet" to={to('sports', { league: league.id })}>
            {text.moreMatches}
          </Link>
        </Empty>
      )}
    </section>
  );
}

export { ErrorPage as ErrorBoundary } from '~/ui/shell/error-page';
