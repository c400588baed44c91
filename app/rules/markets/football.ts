import type { Score } from '../sports';
import {
  gradeHandicap,
  gradeTotal,
  HANDICAP_SIDES,
  leader,
  linesAround,
  OVER_UNDER,
  OVER_UNDER_HEADS,
  SIDE_HEADS,
  SIDES,
  wonIf,
  type Grade,
  type MarketDefinition,
} from './definition';

const THREE_WAY = { home: '{{home}}', draw: 'Draw', away: '{{away}}' };
const THREE_WAY_HEADS = { home: '1', draw: 'X', away: '2' };
const LISTED_GOALS = [0, 1, 2, 3, 4];
const LISTED_SCORES = LISTED_GOALS.flatMap((home) => LISTED_GOALS.map((away) => `${home}-${away}`));

function atHalfTime({ periods: [half] }: Score, grade: (home: number, away: number) => Grade): Grade | null {
  return half ? grade(...half) : null;
}

export const FOOTBALL_MARKETS = {
  '1x2': {
    sport: 'football',
    group: 'main',
    name: '1X2',
    outcomes: THREE_WAY,
    heads: THREE_WAY_HEADS,
    grade: (outcome, { home, away }) => wonIf(outcome === leader(home, away)),
  },
  total: {
    sport: 'football',
    group: 'totals',
    name: 'Over/Under',
    outcomes: OVER_UNDER,
    heads: OVER_UNDER_HEADS,
    lines: () => [0.5, 1.5, 2, 2.25, 2.5, 2.75, 3, 3.5, 4.5, 5.5],
    grade: (outcome, { home, away }, line) => gradeTotal(outcome, home + away, line),
  },
  'asian-handicap': {
    sport: 'football',
    group: 'handicaps',
    name: 'Asian Handicap',
    outcomes: HANDICAP_SIDES,
    heads: SIDE_HEADS,
    lines: ({ home, away }) => linesAround(away - home, 0.25, [-1, -0.25, 0, 0.25, 1]),
    grade: gradeHandicap,
  },
  'double-chance': {
    sport: 'football',
    group: 'main',
    name: 'Double Chance',
    outcomes: { 'home-draw': '{{home}} or draw', 'home-away': '{{home}} or {{away}}', 'draw-away': 'Draw or {{away}}' },
    heads: { 'home-draw': '1X', 'home-away': '12', 'draw-away': 'X2' },
    winners: 2,
    grade: (outcome, { home, away }) => wonIf(outcome.split('-').includes(leader(home, away))),
  },
  'both-score': {
    sport: 'football',
    group: 'main',
    name: 'Both Teams to Score',
    outcomes: { yes: 'Yes', no: 'No' },
    heads: { yes: 'GG', no: 'NG' },
    grade: (outcome, { home, away }) => wonIf((outcome === 'yes') === (home > 0 && away > 0)),
  },
  'draw-no-bet': {
    sport: 'football',
    group: 'main',
    name: 'Draw No Bet',
    outcomes: SIDES,
    heads: SIDE_HEADS,
    grade: (outcome, score) => gradeHandicap(outcome, score, 0),
  },
  'home-total': {
    sport: 'football',
    group: 'totals',
    name: '{{home}} Over/Under',
    outcomes: OVER_UNDER,
    lines: () => [0.5, 1.5, 2.5],
    grade: (outcome, { home }, line) => gradeTotal(outcome, home, line),
  },
  'away-total': {
    sport: 'football',
    group: 'totals',
    name: '{{away}} Over/Under',
    outcomes: OVER_UNDER,
    lines: () => [0.5, 1.5, 2.5],
    grade: (outcome, { away }, line) => gradeTotal(outcome, away, line),
  },
  'european-handicap': {
    sport: 'football',
    group: 'handicaps',
    name: 'European Handicap',
    outcomes: { home: HANDICAP_SIDES.home, draw: 'Draw ({{homeLine}})', away: HANDICAP_SIDES.away },
    lines: () => [-1, 1],
    grade: (outcome, { home, away }, line) => wonIf(outcome === leader(home + line, away)),
  },
  'odd-even': {
    sport: 'football',
    group: 'totals',
    name: 'Odd/Even',
    outcomes: { odd: 'Odd', even: 'Even' },
    grade: (outcome, { home, away }) => wonIf((outcome === 'odd') === ((home + away) % 2 === 1)),
  },
  'first-half-1x2': {
    sport: 'football',
    group: 'halves',
    needs: 'half-time-score',
    name: '1st Half 1X2',
    outcomes: THREE_WAY,
    heads: THREE_WAY_HEADS,
    grade: (outcome, score) => atHalfTime(score, (home, away) => wonIf(outcome === leader(home, away))),
  },
  'first-half-total': {
    sport: 'football',
    group: 'halves',
    needs: 'half-time-score',
    name: '1st Half Over/Under',
    outcomes: OVER_UNDER,
    lines: () => [0.5, 1.5],
    grade: (outcome, score, line) => atHalfTime(score, (home, away) => gradeTotal(outcome, home + away, line)),
  },
  'half-full': {
    sport: 'football',
    group: 'halves',
    needs: 'half-time-score',
    name: 'Half Time/Full Time',
    outcomes: Object.fromEntries(
      Object.entries(THREE_WAY_HEADS).flatMap(([half, halfSign]) =>
        Object.entries(THREE_WAY_HEADS).map(([full, fullSign]) => [`${half}-${full}`, `${halfSign}/${fullSign}`]),
      ),
    ),
    grade: (outcome, score) =>
      atHalfTime(score, (home, away) => wonIf(outcome === `${leader(home, away)}-${leader(score.home, score.away)}`)),
  },
  'correct-score': {
    sport: 'football',
    group: 'scores',
    name: 'Correct Score',
    outcomes: { ...Object.fromEntries(LISTED_SCORES.map((score) => [score, score])), other: 'Any other' },
    grade: (outcome, { home, away }) => {
      const score = `${home}-${away}`;
      return wonIf(outcome === (LISTED_SCORES.includes(score) ? score : 'other'));
    },
  },
} satisfies Record<string, MarketDefinition>;
