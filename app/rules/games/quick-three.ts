import { addUp } from '~/lib/lists';
import { isAmong, range, type FixedOddsGame, type GamePick } from './picks';

const FACES = range(1, 6);
const ROLLS = FACES.flatMap((first) => FACES.flatMap((second) => FACES.map((third) => [first, second, third])));

const timesShown = (face: number | undefined, dice: readonly number[]): number =>
  dice.filter((die) => die === face).length;

const PLAYS: Record<string, { choices: number[][]; wins: (numbers: number[], dice: readonly number[]) => boolean }> = {
  small: { choices: [[]], wins: (_, dice) => addUp(dice) <= 10 },
  big: { choices: [[]], wins: (_, dice) => addUp(dice) >= 11 },
  odd: { choices: [[]], wins: (_, dice) => addUp(dice) % 2 === 1 },
  even: { choices: [[]], wins: (_, dice) => addUp(dice) % 2 === 0 },
  sum: { choices: range(3, 18).map((total) => [total]), wins: ([total], dice) => addUp(dice) === total },
  pair: { choices: FACES.map((face) => [face]), wins: ([face], dice) => timesShown(face, dice) === 2 },
  triple: { choices: FACES.map((face) => [face]), wins: ([face], dice) => timesShown(face, dice) === 3 },
  'any-triple': { choices: [[]], wins: (_, dice) => new Set(dice).size === 1 },
  run: { choices: [[]], wins: (_, dice) => new Set(dice).size === 3 && Math.max(...dice) - Math.min(...dice) === 2 },
  different: {
    choices: ROLLS.filter(([first = 0, second = 0, third = 0]) => first < second && second < third),
    wins: (faces, dice) => faces.every((face) => dice.includes(face)),
  },
};

export const QUICK_THREE_PICKS: GamePick[] = Object.entries(PLAYS).flatMap(([play, { choices }]) =>
  choices.map((numbers) => ({ play, numbers })),
);

export const quickThree: FixedOddsGame = {
  read(pick) {
    const {
      play,
      numbers: [total = 0],
    } = pick;
    if (!isAmong(QUICK_THREE_PICKS, pick)) return null;
    const isEvens = ['small', 'big', 'odd', 'even'].includes(play);
    return { row: play === 'sum' ? `sum-${Math.min(total, 21 - total)}` : isEvens ? 'evens' : play, lines: 1 };
  },
  winningLines: ({ play, numbers }, dice) => Number(PLAYS[play]?.wins(numbers, dice)),
  draw: (below) => [below(6) + 1, below(6) + 1, below(6) + 1],
  results: ROLLS,
};
