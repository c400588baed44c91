import type { MatchUpdate } from '~/providers/feeds/feed';
import type { MatchResult, Score } from '~/rules/sports';
import { HOUR, later } from '~/rules/time';
import type { Match } from '../tables';

const REPLAY_WINDOW_MS = 48 * HOUR;

/** The match as an update leaves it. Its markets are another matter. */
export function advance(match: Match, update: MatchUpdate, now: Date, byStaff: boolean): Match {
  const next = match.status === 'finished' ? match : withNews(match, update, now);
  const { result, proposedResult } = byStaff ? update : inLightOfCallOff(next, update);
  if (result && takesResult(next, result, now, byStaff)) {
    return {
      ...next,
      result,
      status: 'finished',
      proposedResult: null,
      voidsAt: null,
      pricedUntil: null,
      resultByStaff: byStaff,
    };
  }
  return proposedResult && next.status !== 'finished' ? { ...next, proposedResult } : next;
}

/** What a match that was called off comes to, if it is not played in time. */
export function unfinishedResult({ progress }: Match): MatchResult {
  const inFirstHalf = progress?.phase === 'first-half' && progress.score.periods.length === 0;
  return { kind: 'unfinished', score: progress && { ...progress.score, ...(inFirstHalf && { inFirstHalf }) } };
}

/** A feed may know nothing of a calling-off, so its result does not simply overrule one. */
function inLightOfCallOff(match: Match, update: MatchUpdate): Pick<MatchUpdate, 'result' | 'proposedResult'> {
  if (!match.voidsAt || update.result?.kind !== 'played') return update;
  if (match.startsAt > match.voidsAt) return { result: unfinishedResult(match) };
  return match.status === 'abandoned' ? { proposedResult: update.result } : update;
}

/** Prices made before kick-off are no use after it. */
export function takesPrices(match: Match, { prices }: MatchUpdate, now: Date): boolean {
  if (!prices) return false;
  return prices.inPlay ? match.status === 'live' : match.status === 'scheduled' && now < match.startsAt;
}

/** A match is not finished before it starts, though it can be cancelled, and an outright can be decided early. */
export function isPremature(match: Match, result: MatchResult, now: Date): boolean {
  return now < match.startsAt && result.kind !== 'placings' && result.score !== null;
}

function withNews(match: Match, { fixture, progress, calledOff, prices, pricedUntil }: MatchUpdate, now: Date): Match {
  const next = { ...match };
  if (fixture && fixture.startsAt.getTime() !== match.startsAt.getTime()) {
    next.startsAt = fixture.startsAt;
    const isBackOn = match.status === 'postponed' && match.voidsAt !== null && fixture.startsAt <= match.voidsAt;
    if (isBackOn) Object.assign(next, { status: 'scheduled', voidsAt: null });
  }
  // A polled feed goes on reporting an abandoned match's last score. Only new prices show that play has resumed.
  const mayResume = !next.voidsAt || (now <= next.voidsAt && (next.status === 'postponed' || prices?.inPlay));
  if (progress && mayResume) Object.assign(next, { status: 'live', progress, voidsAt: null });
  if (calledOff) {
    next.status = calledOff.status;
    next.voidsAt ??= later(match.startsAt, REPLAY_WINDOW_MS);
    if (calledOff.score)
      next.progress = {
        phase: 'in-play',
        clock: 0,
        incidents: [],
        ...match.progress,
        score: withKnownPeriods(calledOff.score, match),
      };
  }
  if (takesPrices(next, { key: match.key, prices }, now)) next.pricedInPlay = prices?.inPlay ?? false;
  if (pricedUntil) next.pricedUntil = pricedUntil;
  return next;
}

function takesResult(match: Match, result: MatchResult, now: Date, byStaff: boolean): boolean {
  if (isPremature(match, result, now)) return false;
  if (byStaff) return true;
  // Bets that were refunded stay refunded if the match is played after all.
  if (match.resultByStaff || (match.result?.kind === 'unfinished' && result.kind === 'played')) return false;
  return !saysLess(result, match.result);
}

/** The same final score without its half-time score is not a correction. */
function saysLess(result: MatchResult, stored: MatchResult | null): boolean {
  if (result.kind !== 'played' || stored?.kind !== 'played') return false;
  return (
    result.score.periods.length === 0 &&
    result.score.home === stored.score.home &&
    result.score.away === stored.score.away
  );
}

function withKnownPeriods(score: Score, { progress }: Match): Score {
  return score.periods.length > 0 || score.inFirstHalf ? score : { ...score, periods: progress?.score.periods ?? [] };
}
