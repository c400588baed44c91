// Builders of what a feed sends.
export const HOUR = 3_600_000;

export function market(type, line, prices) {
  return { type, line, outcomes: Object.entries(prices).map(([key, odds]) => ({ key, odds })) };
}

export function oneXTwo(home, draw, away) {
  return market('1x2', null, { home, draw, away });
}

export function played(home, away, ...periods) {
  return { kind: 'played', score: { home, away, periods } };
}

export function inPlay(key, [home, away], markets) {
  const progress = { phase: 'first-half', clock: 10, score: { home, away, periods: [] }, incidents: [] };
  return { key, progress, prices: { markets, unlisted: 'withdraw', inPlay: true } };
}
