import { areDistinctWithin, choose, range, type FixedOddsGame } from './picks';

export const BALLS = 90;
const MOST_NUMBERS = 20;
const DRAWN = 5;

/** How many numbers each play takes. Against takes that many in each of its two sets. */
export const FIVE_NINETY_PLAYS: Record<string, { least: number; most: number }> = {
  ...Object.fromEntries(range(1, 5).map((size) => [`direct-${size}`, { least: size, most: size }])),
  ...Object.fromEntries(range(2, 5).map((size) => [`perm-${size}`, { least: size + 1, most: MOST_NUMBERS }])),
  banker: { least: 1, most: 1 },
  against: { least: 1, most: MOST_NUMBERS },
};

const hits = (numbers: readonly number[], result: readonly number[]): number =>
  numbers.filter((each) => result.includes(each)).length;

export const fiveNinety: FixedOddsGame = {
  read({ play, numbers, against }) {
    const count = Object.hasOwn(FIVE_NINETY_PLAYS, play) ? FIVE_NINETY_PLAYS[play] : undefined;
    const sets = against ? [numbers, against] : [numbers];
    if (!count || (play === 'against') !== Boolean(against) || !areDistinctWithin(sets.flat(), 1, BALLS)) return null;
    if (sets.some(({ length }) => length < count.least || length > count.most)) return null;
    if (against) return { row: 'direct-2', lines: numbers.length * against.length };
    if (play === 'banker') return { row: 'direct-2', lines: BALLS - 1 };
    return { row: `direct-${play.slice(-1)}`, lines: choose(numbers.length, Number(play.slice(-1))) };
  },

  winningLines({ play, numbers, against }, result) {
    if (against) return hits(numbers, result) * hits(against, result);
    if (play === 'banker') return hits(numbers, result) * (DRAWN - 1);
    if (play === 'direct-1') return Number(numbers[0] === result[0]);
    return choose(hits(numbers, result), Number(play.slice(-1)));
  },

  draw(below) {
    const drum = range(1, BALLS);
    return range(1, DRAWN).flatMap(() => drum.splice(below(drum.length), 1));
  },

  // Taken from each set in turn, which gives an Against the most pairs.
  results: ({ numbers, against = [] }) =>
    range(0, DRAWN - 1)
      .flatMap((place) => [numbers[place] ?? [], against[place] ?? []].flat())
      .slice(0, DRAWN),
};
