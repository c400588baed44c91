import { range, encodeGamePick, type FixedOddsGame, type GamePick } from './picks';

/** Clockwise from the zero. */
export const WHEEL =
  '0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26'
    .split(' ')
    .map(Number);

/** The table stood upright, in widths and heights of a number. The outside bets take the first 1.2 across. */
export const TABLE = { across: 4.2, down: 14 };
const NUMBERS_FROM = 1.2;

/** A place for chips. One on a line between numbers has no width or height. */
export interface Spot extends GamePick {
  covers: number[];
  box: [x: number, y: number, width: number, height: number];
}

export function colourOf(pocket: number): 'green' | 'red' | 'black' {
  if (pocket === 0) return 'green';
  return WHEEL.indexOf(pocket) % 2 === 1 ? 'red' : 'black';
}

function inside(play: string, numbers: number[], x: number, y: number, width = 0, height = 0): Spot {
  return { play, numbers, covers: numbers, box: [NUMBERS_FROM + x, y, width, height] };
}

function outside(play: string, numbers: number[], covered: (pocket: number) => boolean, box: Spot['box']): Spot {
  return { play, numbers, covers: range(1, 36).filter(covered), box };
}

function edgesOf(pocket: number): Spot[] {
  const [column, row] = [(pocket - 1) % 3, Math.ceil(pocket / 3)];
  const [hasNext, hasBelow] = [column < 2, row < 12];
  return [
    hasNext && inside('split', [pocket, pocket + 1], column + 1, row + 0.5),
    hasBelow && inside('split', [pocket, pocket + 3], column + 0.5, row + 1),
    hasNext && hasBelow && inside('corner', [pocket, pocket + 1, pocket + 3, pocket + 4], column + 1, row + 1),
    column === 0 && inside('street', range(pocket, pocket + 2), 0, row + 0.5),
    column === 0 && hasBelow && inside('six-line', range(pocket, pocket + 5), 0, row + 1),
    row === 1 && inside('split', [0, pocket], column + 0.5, 1),
    row === 1 && hasNext && inside('street', [0, pocket, pocket + 1], column + 1, 1),
    pocket === 1 && inside('corner', [0, 1, 2, 3], 0, 1),
  ].filter((spot) => spot !== false);
}

const EVENS: Record<string, (pocket: number) => boolean> = {
  low: (pocket) => pocket <= 18,
  even: (pocket) => pocket % 2 === 0,
  red: (pocket) => colourOf(pocket) === 'red',
  black: (pocket) => colourOf(pocket) === 'black',
  odd: (pocket) => pocket % 2 === 1,
  high: (pocket) => pocket > 18,
};

export const SPOTS: Spot[] = [
  inside('straight', [0], 0, 0, 3, 1),
  ...range(1, 36).map((pocket) => inside('straight', [pocket], (pocket - 1) % 3, Math.ceil(pocket / 3), 1, 1)),
  ...range(1, 3).map((nth) =>
    outside('column', [nth], (pocket) => (pocket - nth) % 3 === 0, [NUMBERS_FROM + nth - 1, 13, 1, 1]),
  ),
  ...range(1, 3).map((nth) =>
    outside('dozen', [nth], (pocket) => Math.ceil(pocket / 12) === nth, [0.6, 4 * nth - 3, 0.6, 4]),
  ),
  ...Object.entries(EVENS).map(([play, covered], place) => outside(play, [], covered, [0, 1 + 2 * place, 0.6, 2])),
  ...range(1, 36).flatMap(edgesOf),
];

const SPOTS_BY_NAME = new Map(SPOTS.map((spot) => [encodeGamePick(spot), spot]));

export const roulette: FixedOddsGame = {
  read: (pick) =>
    SPOTS_BY_NAME.has(encodeGamePick(pick))
      ? { row: Object.hasOwn(EVENS, pick.play) ? 'evens' : pick.play, lines: 1 }
      : null,
  winningLines: (pick, [pocket = -1]) => Number(SPOTS_BY_NAME.get(encodeGamePick(pick))?.covers.includes(pocket)),
  draw: (below) => [below(WHEEL.length)],
  results: WHEEL.map((pocket) => [pocket]),
};
