// Runs every check. With REQUIRE_ALL_TESTS set, a part that cannot run is a failure instead of a warning.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import which from 'which';
import { findPostgres, startPostgres } from './postgres.js';

function succeeds(command, env) {
  console.log(`\n> ${command}`);
  return spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;
}

function findChromium() {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].map((name) => which.sync(name, { nothrow: true }));
  return [process.env.CHROMIUM_PATH, ...onPath, chromium.executablePath()].find((path) => path && existsSync(path));
}

function installChromium() {
  const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  if (!(canUseApt && succeeds('apt-get update && apt-get install -y chromium', { DEBIAN_FRONTEND: 'noninteractive' })))
    succeeds('playwright install chromium');
  return findChromium();
}

const failed = [];
const check = (command, env) => succeeds(command, env) || failed.push(command);

check('npm run --silent lint');
check('npm run --silent types');

const postgresPrograms = findPostgres();
const postgres = postgresPrograms && (await startPostgres(postgresPrograms));
// An interrupt still ends the tests themselves, and the cluster is then stopped below.
process.on('SIGINT', () => undefined);
const TEST_FOLDER = mkdtempSync(join(tmpdir(), 'uwanja-run-'));
check('vitest run', { TEST_FOLDER, TEST_POSTGRES_URL: postgres?.url });
postgres?.stop();
rmSync(TEST_FOLDER, { recursive: true });

const browser = findChromium() ?? installChromium();
if (browser) check('playwright test', { CHROMIUM_PATH: browser });
else failed.push('browser tests: no Chromium was found or could be installed; set CHROMIUM_PATH');

if (!postgres) {
  const warning = 'POSTGRESQL WAS NOT TESTED: its server programs were not found. Install them, or set POSTGRES_BIN.';
  console.warn(`\n${'!'.repeat(warning.length)}\n${warning}\n${'!'.repeat(warning.length)}`);
  if (process.env.REQUIRE_ALL_TESTS) failed.push('the PostgreSQL tests were left out');
}
console.log(failed.length > 0 ? `\nFailed:\n  ${failed.join('\n  ')}` : '\nAll checks passed.');
process.exit(failed.length > 0 ? 1 : 0);
