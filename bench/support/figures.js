/** Three digits, or all of the whole ones. */
export function short(value) {
  return value.toLocaleString('en', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

export function secondsSince(started) {
  return (performance.now() - started) / 1000;
}

/** Without a baseline the target is for the figure itself. */
export function report(name, figure, baseline, { least = 0, most = Infinity, spread } = {}) {
  const measure = baseline ? figure / baseline : figure;
  const target = least ? `at least ${least}` : most < Infinity && `at most ${most}`;
  const verdict = target && `${target}: ${measure >= least && measure <= most ? 'met' : 'MISSED'}`;
  const ratio = baseline && `baseline ${short(baseline)}, ratio ${short(measure)}`;
  console.log([`${name}: ${short(figure)}`, ratio, spread, verdict].filter(Boolean).join('; '));
}

/** Each round is a figure and its baseline. The one with the median ratio counts. */
export function reportRounds(name, rounds, target) {
  const ratioOf = ([figure, baseline]) => figure / baseline;
  const sorted = rounds.toSorted((a, b) => ratioOf(a) - ratioOf(b));
  const spread = `rounds from ${short(ratioOf(sorted[0]))} to ${short(ratioOf(sorted.at(-1)))}`;
  report(name, ...sorted[Math.floor(sorted.length / 2)], { ...target, spread });
}

/** The sides take turns, since a machine's speed drifts. Gives each round's results, but for one that warms them up. */
export async function inTurns({ sizes }, ...sides) {
  const rounds = [];
  for (let round = 0; round <= sizes.rounds; round++) {
    const results = [];
    for (const side of sides) results.push(await side({ isWarmUp: round === 0 }));
    rounds.push(results);
  }
  return rounds.slice(1);
}
