import { expect, test } from 'vitest';
import { simulate } from './run.js';
import { openSite } from '../support/site.js';

// `npm run faults` asks for a long one.
const { seed = 1, weeks = 1, rounds = 3 } = JSON.parse(process.env.SIMULATION ?? '{}');
const site = await openSite({ IN_PLAY_DELAY_MS: '0' });

test(
  'players who try to beat the house are paid what the rules say, and gain only what promotions give',
  async () => {
    const { problems, tallies } = await simulate(site, { seed, weeks, rounds });
    if (process.env.SIMULATION) console.table(summaryOf(tallies));
    expect(problems).toEqual([]);
    for (const [name, { tickets, gain, gift }] of Object.entries(tallies)) {
      expect(tickets, name).toBeGreaterThan(0);
      expect(gain - gift, name).toBeLessThan(0);
    }
  },
  weeks * 180_000,
);

function summaryOf(tallies) {
  return Object.entries(tallies).map(([strategy, { tickets, cashouts, staked, gain, gift }]) => ({
    strategy,
    tickets,
    cashouts,
    'gain beyond gifts': `${((100 * (gain - gift)) / staked).toFixed(1)}%`,
  }));
}
