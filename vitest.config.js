import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { withoutSafeguard } from './tests/simulation/safeguards.js';

// scripts/test.js starts the cluster.
const hasPostgres = Boolean(process.env.TEST_POSTGRES_URL);

/**
 * A test file's name says which database it needs:
 * `each-db` is about stored data, and runs on both; `any-db` needs one, PostgreSQL by choice; `postgres` needs that.
 */
const needing = (...kinds) => kinds.map((kind) => `tests/**/*.${kind}.test.js`);
const project = (name, test) => ({ extends: true, test: { name, ...test } });
const withDatabase = (name, include) =>
  project(name, { include, env: { TEST_DATABASE: name }, testTimeout: 90_000, hookTimeout: 90_000 });

const { without } = JSON.parse(process.env.SIMULATION ?? '{}');

export default defineConfig({
  plugins: without ? [withoutSafeguard(without)] : [],
  resolve: { alias: { '~': fileURLToPath(new URL('./app', import.meta.url)) } },
  esbuild: { jsxDev: false },
  test: {
    // React and Remix as they are served, which is also several times quicker.
    env: { NODE_ENV: 'production' },
    maxWorkers: 2,
    // Each file has a database and a server of its own, so loading the modules again for each buys nothing.
    isolate: false,
    testTimeout: 30_000,
    expect: { poll: { timeout: 30_000, interval: 50 }, requireAssertions: true },
    server: { deps: { external: [/\/build\/server\//] } },
    projects: [
      project('unit', {
        include: ['tests/**/*.test.js'],
        exclude: [...needing('each-db', 'any-db', 'postgres'), 'tests/faults/**'],
      }),
      withDatabase('embedded', hasPostgres ? needing('each-db') : needing('each-db', 'any-db')),
      project('faults', { include: ['tests/faults/*.test.js'], testTimeout: 240_000 }),
      ...(hasPostgres ? [withDatabase('postgres', needing('each-db', 'any-db', 'postgres'))] : []),
    ],
  },
});
