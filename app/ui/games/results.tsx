import { Link } from '@remix-run/react';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Text } from '~/locales/translator';
import type { Game } from '~/rules/games/catalogue';
import { addUp } from '~/lib/lists';
import { fill } from '~/lib/text';
import { Countdown } from '../parts/countdown';
import { Empty } from '../parts/empty';
import { usePaths } from '../shell/data';
import { Balls } from './parts';
import type { DrawView } from './types';

export function DrawResults({ game, draws, text }: { game: Game; draws: DrawView[]; text: Text<'lotto'> }): ReactNode {
  const to = usePaths();
  const isDice = game === 'quick-3';
  if (draws.length === 0) return <Empty icon={Hourglass} title={text.noResults} />;
  return (
    <table className="table results">
      <thead>
        <tr>
          <th>{text.draw}</th>
          <th>{text.result}</th>
          {isDice && <th>{text.trend}</th>}
        </tr>
      </thead>
      <tbody>
        {draws.map(({ id, name, at, numbers }) => (
          <tr key={id}>
            <td>
              <Link to={to('fairness', { draw: id })}>{name}</Link>
              <small>{isDice ? `#${id}` : `#${id} · ${at}`}</small>
            </td>
            <td>
              <Balls numbers={numbers} look={isDice ? 'die' : 'ball'} />
            </td>
            {isDice && (
              <td>
                <b>{addUp(numbers)}</b>{' '}
                <b className={addUp(numbers) > 10 ? 'tag live' : 'tag paid'}>
                  {addUp(numbers) > 10 ? text.big : text.small}
                </b>{' '}
                <b className={addUp(numbers) % 2 ? 'tag open' : 'tag'}>{addUp(numbers) % 2 ? text.odd : text.even}</b>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The next draw and its countdown, beside the last result, which rolls in when it is new. */
export function DrawStage({
  game,
  title,
  next,
  last,
  text,
}: {
  game: Game;
  title: string;
  next: DrawView;
  last?: DrawView;
  text: Text<'lotto'>;
}): ReactNode {
  return (
    <div className="stage draw-stage">
      <div>
        <h2>{title}</h2>
        <small>{fill(text.closesIn, { draw: next.name })}</small>
        <Countdown until={next.closesAt} />
      </div>
      {last && (
        <div className="rolling" key={last.id}>
          <small>{fill(text.lastResult, { draw: last.name })}</small>
          <Balls numbers={last.numbers} look={game === 'quick-3' ? 'die' : 'ball'} />
        </div>
      )}
    </div>
  );
}
