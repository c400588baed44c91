import { setTimeout as sleep } from 'node:timers/promises';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import autocannon from 'autocannon';
import pg from 'pg';
import { newPostgresDatabase } from '../scripts/postgres.js';
import { serve } from '../tests/support/command.js';

export const SECONDS = 3;
const ROUNDS = 5;

/** What one part needs. All that it starts is stopped by `close`. */
export function benchOn(postgres) {
  const [stops, webs] = [[], []];
  return {
    later: (stop) => stops.push(stop),

    /** A web process and a worker, as `uwanja serve` runs them, on a new database. */
    async site(environment) {
      const settings = { DATABASE_URL: await newPostgresDatabase(postgres.url), LOG_LEVEL: 'error', ...environment };
      const [web, worker] = await Promise.all(
        ['web', 'worker'].map((role) => serve(settings, { args: ['--role', role] })),
      );
      const pool = new pg.Pool({ connectionString: settings.DATABASE_URL, max: 20 });
      webs.push(web);
      stops.push(web.stop, worker.stop, () => pool.end());
      return { ...web, worker, pool, settings };
    },

    /** A server from bench/baselines, in a process of its own. */
    async baseline(name, input) {
      const child = fork(`bench/baselines/${name}.js`, {
        execArgv: ['--import', 'tsx'],
        env: { ...process.env, NODE_ENV: 'production' },
        serialization: 'advanced',
      });
      stops.push(() => child.kill('SIGKILL'));
      child.send(input);
      return (await once(child, 'message'))[0];
    },

    async close(part) {
      // Linux keeps each process's highest resident size.
      const peaks =
        process.platform === 'linux'
          ? webs.map(({ pid }) => /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024)
          : [];
      if (peaks.length > 0) report(`Web process's peak memory in ${part}, MB`, Math.max(...peaks), null, { most: 400 });
      for (const stop of stops.reverse()) await stop();
    },
  };
}

/** Without a baseline the target is for the figure itself. */
export function report(name, figure, baseline, { least = 0, most = Infinity } = {}) {
  const short = (value) => Number(value.toPrecision(value < 1000 ? 3 : 6).replace(/^(\d{4,})\..*/, '$1'));
  const measure = baseline ? figure / baseline : figure;
  const target = least ? `at least ${least}` : most < Infinity && `at most ${most}`;
  const verdict = target && `${target}: ${measure >= least && measure <= most ? 'met' : 'MISSED'}`;
  console.log(
    [`${name}: ${short(figure)}`, baseline && `baseline ${short(baseline)}, ratio ${measure.toFixed(2)}`, verdict]
      .filter(Boolean)
      .join('; '),
  );
}

/** The two sides take turns, since a machine's speed drifts. Gives the round with the median ratio, after one to warm up. */
export async function inTurns(ours, baseline) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) rounds.push([await ours(), await baseline()]);
  return rounds.slice(1).sort(([a, b], [c, d]) => a / b - c / d)[(ROUNDS - 1) / 2];
}

/** Requests a second. Any failed request spoils the run. */
export async function rateOf(options) {
  const { requests, duration, errors, non2xx, mismatches } = await autocannon({
    connections: 16,
    duration: SECONDS,
    ...options,
  });
  if (errors + non2xx + mismatches > 0) throw new Error(`${errors + non2xx + mismatches} requests failed`);
  // What was still under way must not slow the other side.
  await sleep(700);
  return requests.total / duration;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

export function fixtures(count, date = '02/08/2030') {
  return Array.from({ length: count }, (_, place) => ({
    home: `Home ${10_000 + place}`,
    away: `Away ${10_000 + place}`,
    date,
  }));
}
