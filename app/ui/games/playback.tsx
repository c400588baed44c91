import { useState, type ReactNode } from 'react';
import type { Text } from '~/locales/translator';
import { finalScore, PLAYBACK_MS, type PlayedMatch } from '~/rules/games/football-model';
import { range } from '~/rules/games/picks';
import { Shirt } from '../sports/shirt';
import { variables } from './parts';

interface Props {
  matches: PlayedMatch[];
  /** How long ago they were played, in milliseconds. Past the length of a playback, the final scores show at once. */
  age: number;
  text: Text<'playback'>;
  /** Shown when it ends. */
  children?: ReactNode;
}

/** Replays matches by CSS alone: each score waits for its minute. Give it a key for each set of matches. */
export function Playback({ matches, age, text, children }: Props): ReactNode {
  // A later reading of the page must not move an animation that is already running.
  const [startedAgo] = useState(age);
  const at = (minute: number): string => `${(minute / 90) * PLAYBACK_MS - startedAgo}ms`;
  return (
    <div
      className={startedAgo < PLAYBACK_MS ? 'playback' : 'playback over'}
      style={variables({ start: at(0), length: `${PLAYBACK_MS}ms`, end: at(90) })}
    >
      <label className="skipper">
        <input type="checkbox" />
        {text.skip}
      </label>
      <div className="match-clock" />
      {matches.map(({ home, away, goals }, place) => (
        <div className="replay" key={place}>
          <span>{home}</span>
          <Shirt team={home} />
          <strong>
            {range(0, goals.length).map((shown) => {
              const score = finalScore({ goals: goals.slice(0, shown) });
              return (
                <b
                  key={shown}
                  aria-hidden={shown < goals.length}
                  style={variables({ at: at(goals[shown - 1]?.minute ?? 0) })}
                >
                  {score.home}–{score.away}
                </b>
              );
            })}
          </strong>
          <Shirt team={away} />
          <span>{away}</span>
        </div>
      ))}
      {children && <div className="afterwards">{children}</div>}
    </div>
  );
}
