import { Exact, product } from '../exact';

/** A leg's multiplier as a fraction, because a three-way dead heat has no finite decimal. */
export interface Factor {
  numerator: Exact;
  denominator: number;
  banker: boolean;
}

/** Sizes count the legs that are not bankers. */
export function countLines(legs: readonly { banker: boolean }[], sizes: readonly number[]): number {
  const ones = legs.map(({ banker }) => ({ numerator: new Exact(1), denominator: 1, banker }));
  return sumOfLines(ones, sizes).numerator.toNumber();
}

/**
 * The products of every line, added up, without listing the lines: in the polynomial (1 + m₁x)(1 + m₂x)…,
 * the coefficient of xᵏ is the sum over all lines of k legs.
 */
export function sumOfLines(
  factors: readonly Factor[],
  sizes: readonly number[],
): { numerator: Exact; denominator: Exact } {
  const zero = new Exact(0);
  let coefficients = [new Exact(1)];
  for (const { numerator, denominator } of factors.filter(({ banker }) => !banker)) {
    const before = coefficients;
    coefficients = [...before, zero].map((without, size) =>
      without.times(denominator).plus(before[size - 1]?.times(numerator) ?? zero),
    );
  }
  const bankers = product(factors.filter(({ banker }) => banker).map(({ numerator }) => numerator));
  return {
    numerator: sizes.reduce((total, size) => total.plus(coefficients[size] ?? zero), zero).times(bankers),
    denominator: product(factors.map(({ denominator }) => denominator)),
  };
}
