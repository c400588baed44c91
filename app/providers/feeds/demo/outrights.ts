import { priceOutcome } from '~/rules/markets/pricing';
import { DAY, HOUR } from '~/rules/time';
import type { MatchUpdate } from '../feed';
import { DEMO_LEAGUES, type DemoLeague } from './leagues';
import { seededRandom } from './random';

const CUP_LEAGUES = DEMO_LEAGUES.filter(({ rank }) => rank < 10);
const DAYS_PER_CUP = 14;
const MARGIN = 0.18;
const FINAL_LASTS_MS = 2 * HOUR;

/** Each highlighted league has a cup every fortnight, whose winner is drawn by strength. */
export function upcomingCups(today: number): MatchUpdate[] {
  const finalDay = (Math.floor((today + 1) / DAYS_PER_CUP) + 1) * DAYS_PER_CUP;
  return CUP_LEAGUES.map((cup) => {
    const { teams, kickOffs: _, ...league } = cup;
    const outcomes = chancesIn(cup).map((chance, index) => priceOutcome(teams[index] ?? '', chance, 0, MARGIN));
    return {
      key: `${league.key}/${finalDay}/cup`,
      fixture: { league, home: `${league.name} Cup`, away: '', startsAt: new Date(finalDay * DAY + 18 * HOUR) },
      prices: { markets: [{ type: 'outright', line: null, outcomes }], unlisted: 'withdraw' },
    };
  });
}

export function cupResult(seed: string, key: string, startsAt: Date, now: Date): MatchUpdate | null {
  const league = CUP_LEAGUES.find((cup) => key.startsWith(`${cup.key}/`));
  if (!league || now.getTime() < startsAt.getTime() + FINAL_LASTS_MS) return null;
  let draw = seededRandom(seed, key)();
  const winner = Math.max(
    0,
    chancesIn(league).findIndex((chance) => (draw -= chance) < 0),
  );
  return { key, result: { kind: 'placings', winners: league.teams.slice(winner, winner + 1), nonRunners: [] } };
}

function chancesIn({ teams }: DemoLeague): number[] {
  const weights = teams.map((_, index) => Math.exp((-2.8 * index) / teams.length));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}
