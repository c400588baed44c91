import type { Below } from './catalogue';
import { range, type FixedOddsGame } from './picks';

/** Best Shooter's targets, row by row, with how many shots in 100 go in. */
export const TARGETS = {
  'top-left': 4,
  'top-centre': 16,
  'top-right': 10,
  'low-left': 48,
  'low-centre': 80,
  'low-right': 32,
};
export type Target = keyof typeof TARGETS;

export const shooter: FixedOddsGame = {
  read: ({ play, numbers, against }) =>
    Object.hasOwn(TARGETS, play) && numbers.length === 0 && !against ? { row: play, lines: 1 } : null,
  winningLines: ({ play }, [roll = 100]) => Number(roll < TARGETS[play as Target]),
  draw: (below) => [below(100)],
  results: range(0, 99).map((roll) => [roll]),
};

/** In World Cup Penalty the keeper picks one of these too, and saves if it is the same. */
export const AIMS = ['left', 'centre', 'right'] as const;
export type Aim = (typeof AIMS)[number];
export const KICKS = 5;
export const PENALTY_TEAMS = [
  'Nigeria',
  'Kenya',
  'Ghana',
  'Senegal',
  'Morocco',
  'Brazil',
  'Argentina',
  'France',
  'England',
  'Spain',
] as const;

export function keeperDives(below: Below, kicks: number): number[] {
  return range(1, kicks).map(() => below(AIMS.length));
}
