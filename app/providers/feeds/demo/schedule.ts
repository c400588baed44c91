import { present } from '~/lib/lists';
import { DAY, MINUTE } from '~/rules/time';
import type { Fixture } from '../feed';
import { DEMO_LEAGUES, type DemoLeague } from './leagues';
import type { Edge } from './model';

export interface DemoFixture {
  /** Holds all that is needed to work the fixture out again. */
  key: string;
  fixture: Fixture;
  edge: Edge;
}

export function dayNumber(time: Date): number {
  return Math.floor(time.getTime() / DAY);
}

export function fixturesOfDays(first: number, last: number): DemoFixture[] {
  const days = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return days.flatMap((day) =>
    DEMO_LEAGUES.flatMap((league) => league.kickOffs.map((_, slot) => fixtureIn(league, day, slot))),
  );
}

export function fixtureOfKey(key: string): DemoFixture | null {
  const [leagueKey, day, slot] = key.split('/');
  const league = DEMO_LEAGUES.find((known) => known.key === leagueKey);
  return league && Number(slot) < league.kickOffs.length ? fixtureIn(league, Number(day), Number(slot)) : null;
}

/** An endless round robin by the circle method, with home and away swapped each time round. */
function fixtureIn({ teams, kickOffs, ...league }: DemoLeague, day: number, slot: number): DemoFixture {
  const perRound = teams.length / 2;
  const rotating = teams.length - 1;
  const sequence = day * kickOffs.length + slot;
  const round = Math.floor(sequence / perRound);
  const table = (sequence + round) % perRound;
  const pair = [(round + table) % rotating, table === 0 ? rotating : (round + rotating - table) % rotating];
  const [home = 0, away = 0] = (table + round) % 2 === 0 ? pair : pair.reverse();
  return {
    key: `${league.key}/${day}/${slot}`,
    fixture: {
      league,
      home: present(teams[home], 'the home team'),
      away: present(teams[away], 'the away team'),
      startsAt: new Date(day * DAY + present(kickOffs[slot], 'the kick-off') * MINUTE),
    },
    // The second term stands in for form, so that no two meetings are priced alike.
    edge: (away - home) / rotating + 0.15 * Math.sin(sequence * league.rank),
  };
}
