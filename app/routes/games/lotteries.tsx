import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { drawsOnSale, pastDraws } from '~/domain/games/draws';
import type { LotteryGame } from '~/domain/games/lottery';
import { GAMES } from '~/rules/games/catalogue';
import { present } from '~/lib/lists';
import { fill } from '~/lib/text';
import { DrawResults, DrawStage } from '~/ui/games/results';
import { gameStyles } from '~/ui/games/styles';
import { GameTiles } from '~/ui/games/tiles';
import { PageBanners } from '~/ui/home/banners';
import { Choices } from '~/ui/parts/choices';
import { Figures } from '~/ui/parts/figures';
import { Pager } from '~/ui/parts/pager';
import { RefreshLink } from '~/ui/parts/refresh';
import { useHere } from '~/ui/shell/data';
import { gameField } from '~/fields/games';
import { queryOf } from '~/fields/query';
import { drawView, gamePath, gameTiles } from '~/views/games';

export async function loader({ request, context: { services, visit } }: LoaderFunctionArgs) {
  const query = queryOf(request);
  const shown: LotteryGame = query.read('gameId', gameField) === 'quick-3' ? 'quick-3' : '5-90';
  const paging = query.paging(10);
  const results = await pastDraws(services.db, shown, paging);
  const lotteries = [];
  for (const game of ['5-90', 'quick-3'] as const) {
    const onSale = (await drawsOnSale(services, game)).map((draw) => drawView(visit, draw));
    const [last] = (await pastDraws(services.db, game, { page: 1, size: 1 })).items;
    const about = { game, id: GAMES[game].id, name: visit.t('gameNames', game), to: gamePath(game, visit.tree) };
    lotteries.push({
      ...about,
      onSale,
      next: present(onSale[0], 'a draw on sale'),
      last: last && drawView(visit, last),
    });
  }
  return {
    text: visit.text('lotto'),
    lotteries,
    shown,
    results: results.items.map((draw) => drawView(visit, draw)),
    page: paging.page,
    hasMore: results.hasMore,
    raffle: gameTiles(visit, ['lucky-winner']),
  };
}

export default function Lotteries(): ReactNode {
  const { text, lotteries, shown, results, page, hasMore, raffle } = useLoaderData<typeof loader>();
  const here = useHere();
  return (
    <>
      <PageBanners />{' '}
      <div className="halves">
        <div>
          {lotteries.map(({ game, name, to, next, last, onSale }) => (
            <section className="panel" key={game}>
              <DrawStage game={game} title={name} next={next} last={last} text={text} />
              <div className="padded prose">
                {game === '5-90' && <Figures lines={onSale.map((draw) => ({ label: draw.name, value: draw.at }))} />}
                <Link className="button wide" to={to}>
                  {fill(text.play, { game: name })}
                </Link>
              </div>
            </section>
          ))}
          <section className="panel padded">
            <GameTiles tiles={raffle} />
          </section>
        </div>
        <section className="panel">
          <header className="section-head">
            <h2>{text.results}</h2>
            <RefreshLink />
          </header>
          <Choices
            look="chips"
            label={text.results}
            choices={lotteries.map(({ game, id, name }) => ({
              to: here({ gameId: id }),
              label: name,
              current: game === shown,
            }))}
          />
          <DrawResults game={shown} draws={results} text={text} />
          <Pager page={page} hasMore={hasMore} />
        </section>
      </div>
    </>
  );
}

export const links = gameStyles();
export { ErrorPage as ErrorBoundary } from '~/ui/shell/error-page';
