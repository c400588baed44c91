// Brings a checkout up to date: `install` and `build` each run only when their inputs have changed.
// It runs before any dependency exists, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const steps = {
  install: {
    inputs: ['package-lock.json'],
    stamp: 'node_modules/.uwanja-stamp',
    command: 'npm ci --include=dev --ignore-scripts --no-audit --no-fund',
  },
  build: {
    inputs: [
      'app',
      'public',
      'server.ts',
      'package-lock.json',
      'vite.config.ts',
      'remix.config.js',
      'scripts/browser-paths.ts',
      'scripts/build.js',
      'scripts/lite-sheets.ts',
    ],
    stamp: 'build/.uwanja-stamp',
    command: 'npm run --silent build',
  },
};

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.filter(existsSync).flatMap(filesUnder).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

for (const name of process.argv.slice(2)) {
  const { inputs, stamp, command } = steps[name];
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;

  console.error(`> ${command}`);
  // Output goes to stderr so that `npm pack --json` stays parseable.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, current);
}
