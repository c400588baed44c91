import { addUp, chunks, present } from '~/lib/lists';

/** What a leg may multiply its lines by, and how likely each is. A decided leg has one ending. */
export interface Prospect {
  banker: boolean;
  results: { multiplier: number; probability: number }[];
}

/** One way for the legs so far to have ended: `lines[k]` adds up the products of every k of them. */
interface Branch {
  probability: number;
  lines: number[];
}

/**
 * The expected sum of a ticket's lines, when each sum that it could come to is first cut to `cap`. It is an estimate
 * from estimated chances, so it is worked in floating point, and callers round it before it becomes money.
 *
 * The legs are played out one at a time. A branch that can no longer pass the cap, or fall under it, is valued at once.
 * Beyond `mostBranches` of the others, those of nearly equal worth are merged, which bounds the work.
 */
export function cappedWorth(
  prospects: readonly Prospect[],
  sizes: readonly number[],
  cap: number,
  mostBranches: number,
): number {
  // Every leg of a multiple is in its one line, as a banker is.
  const isOneLine = sizes.every((size) => size === prospects.filter(({ banker }) => !banker).length);
  const legs = prospects
    .map(({ banker, results }) => {
      const possible = results.filter(({ probability }) => probability > 0);
      const multipliers = possible.map(({ multiplier }) => multiplier);
      const mean = addUp(possible.map(({ multiplier, probability }) => multiplier * probability));
      return {
        banker: banker || isOneLine,
        possible,
        mean,
        most: Math.max(...multipliers),
        least: Math.min(...multipliers),
      };
    })
    .sort((a, b) => b.most - b.least - (a.most - a.least));

  /** For each leg, what a unit in each of a branch's `lines` comes to when the later legs end at this multiplier. */
  const weightsIf = (result: 'most' | 'mean' | 'least'): number[][] => {
    const length = legs.filter(({ banker }) => !banker).length + 1;
    const weights = [Array.from({ length }, (_, size) => Number(isOneLine || sizes.includes(size)))];
    for (const { banker, [result]: multiplier } of legs.slice(1).reverse()) {
      const later = present(weights[0], 'the later legs');
      weights.unshift(
        later.map((own, size) => (banker ? own * multiplier : own + (later[size + 1] ?? 0) * multiplier)),
      );
    }
    return weights;
  };
  const [most, mean, least] = [weightsIf('most'), weightsIf('mean'), weightsIf('least')];

  let worth = 0;
  let branches: Branch[] = [{ probability: 1, lines: [1] }];
  for (const [place, { banker, possible }] of legs.entries()) {
    const undecided: (Branch & { expected: number })[] = [];
    for (const branch of branches) {
      for (const result of possible) {
        const probability = branch.probability * result.probability;
        const lines = withLeg(branch.lines, result.multiplier, banker);
        const expected = weighed(lines, mean[place]);
        if (weighed(lines, most[place]) <= cap) worth += probability * expected;
        else if (weighed(lines, least[place]) >= cap) worth += probability * cap;
        else if (probability > 0) undecided.push({ probability, lines, expected });
      }
    }
    undecided.sort((a, b) => a.expected - b.expected);
    branches = chunks(undecided, Math.ceil(undecided.length / mostBranches) || 1).map(merged);
  }
  return worth;
}

function withLeg(lines: readonly number[], multiplier: number, banker: boolean): number[] {
  if (banker) return lines.map((total) => total * multiplier);
  return [...lines, 0].map((without, size) => without + (lines[size - 1] ?? 0) * multiplier);
}

function weighed(lines: readonly number[], weights: readonly number[] = []): number {
  return lines.reduce((total, amount, size) => total + amount * (weights[size] ?? 0), 0);
}

function merged(branches: readonly Branch[]): Branch {
  const probability = addUp(branches.map((branch) => branch.probability));
  const lines = present(branches[0], 'a branch').lines.map((_, size) =>
    branches.reduce((total, branch) => total + (branch.probability / probability) * (branch.lines[size] ?? 0), 0),
  );
  return { probability, lines };
}
