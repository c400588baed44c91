import { MARKETS, type ScoreMarketType } from '../markets/catalogue';
import { addUp } from '~/lib/lists';
import { finalScore, type ModelFixture, type ModelSelection, type PlayedMatch } from './football-model';
import { range } from './picks';

const league = (name: string, teams: string): { name: string; teams: string[] } => ({ name, teams: teams.split(', ') });

/** Ten towns each, strongest first. */
export const VIRTUAL_LEAGUES = {
  england: league(
    'England',
    'Manchester, Liverpool, London, Newcastle, Birmingham, Brighton, Leeds, Nottingham, Bristol, Norwich',
  ),
  spain: league('Spain', 'Madrid, Barcelona, Bilbao, Seville, Valencia, Vigo, Girona, Malaga, Granada, Cadiz'),
  africa: league('Africa', 'Cairo, Lagos, Casablanca, Nairobi, Dakar, Accra, Kano, Durban, Mombasa, Kampala'),
};
export type VirtualLeague = keyof typeof VIRTUAL_LEAGUES;
export const VIRTUAL_LEAGUE_KEYS = Object.keys(VIRTUAL_LEAGUES) as [VirtualLeague, ...VirtualLeague[]];

export const ROUNDS_IN_SEASON = 18;

const VIRTUAL_MARKETS: [ScoreMarketType, number | null][] = [
  ['1x2', null],
  ['double-chance', null],
  ['both-score', null],
  ['total', 1.5],
  ['total', 2.5],
  ['total', 3.5],
];

export const VIRTUAL_SELECTIONS: ModelSelection[] = VIRTUAL_MARKETS.flatMap(([type, line]) =>
  Object.keys(MARKETS[type].outcomes).map((key) => ({ type, line, key })),
);

export interface TableLine {
  team: string;
  played: number;
  difference: number;
  points: number;
}

/** The circle method: everyone meets everyone in nine rounds, and then again with the grounds swapped. */
export function virtualFixtures(key: VirtualLeague, round: number): ModelFixture[] {
  const { teams } = VIRTUAL_LEAGUES[key];
  const turning = teams.length - 1;
  return range(0, teams.length / 2 - 1).map((pair) => {
    const sides = [(round + pair) % turning, pair === 0 ? turning : (round + turning - pair) % turning];
    const isSwapped = round % ROUNDS_IN_SEASON >= turning !== ((pair || round % turning) % 2 === 1);
    const [home = 0, away = 0] = isSwapped ? sides.reverse() : sides;
    return {
      home: teams[home] ?? '',
      away: teams[away] ?? '',
      rates: [165 + 9 * (away - home), 130 - 8 * (away - home)],
    };
  });
}

export function leagueTable(key: VirtualLeague, played: readonly PlayedMatch[]): TableLine[] {
  const lines = VIRTUAL_LEAGUES[key].teams.map((team) => {
    const margins = played.flatMap((match) => {
      const { home, away } = finalScore(match);
      return match.home === team ? [home - away] : match.away === team ? [away - home] : [];
    });
    return {
      team,
      played: margins.length,
      difference: addUp(margins),
      points: addUp(margins.map((margin) => (margin > 0 ? 3 : Number(margin === 0)))),
    };
  });
  return lines.sort((a, b) => b.points - a.points || b.difference - a.difference);
}
