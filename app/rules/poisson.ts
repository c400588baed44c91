/** The probability of each count from 0 to `most`, of something that happens `mean` times on average. */
export function poissonChances(mean: number, most: number): number[] {
  let probability = Math.exp(-mean);
  return Array.from({ length: most + 1 }, (_, count) => (count ? (probability *= mean / count) : probability));
}
