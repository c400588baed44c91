import type { ReactNode } from 'react';
import type { Score } from '~/rules/sports';
import { fill } from '~/lib/text';
import { useSite } from '../shell/data';
import type { LeagueView, MatchView } from './types';

export function scoreOf({ result, progress }: MatchView): Score | null {
  if (!result) return progress?.score ?? null;
  return result.kind === 'placings' ? null : result.score;
}

/** The kick-off time, the clock, or how the match ended. */
export function MatchClock({ match: { status, time, progress, result } }: { match: MatchView }): ReactNode {
  const text = useSite().text.sports;
  if (status === 'scheduled') return <span className="clock">{time}</span>;
  if (status !== 'live')
    return <span className="clock">{result?.kind === 'unfinished' ? text.voided : text[status]}</span>;
  const values = { clock: progress?.clock ?? 0, period: progress?.score.periods.length ?? 0 };
  return <span className="clock playing">{fill(text[progress?.phase ?? 'in-play'], values)}</span>;
}

export function LeagueName({ league: { region, name, demo } }: { league: LeagueView }): ReactNode {
  const text = useSite().text.sports;
  return (
    <>
      <span>{`${name} · ${region}`}</span>
      {demo && <b className="tag">{text.demo}</b>}
    </>
  );
}
