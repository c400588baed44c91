// The long fault run. With --without, it runs a copy of the build that lacks a safeguard, and so should fail.
import { cp, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Option, program } from 'commander';
import { faultRun } from '../tests/faults/run.js';

const SAFEGUARDS = {
  lock: [[/(orderBy\(wallets\.playerId\))\.for\("no key update"\)/, '$1']],
  idempotency: [
    [/if \(earlier\)(\s+return earlier\.inputDigest)/, 'if (false)$1'],
    [/(values\(\{ playerId, key, inputDigest, reply \}\))/, '$1.onConflictDoNothing()'],
  ],
};

async function buildWithout(safeguard, folder) {
  for (const part of ['build', 'migrations', 'examples', 'package.json'])
    await cp(part, join(folder, part), { recursive: true });
  await symlink(resolve('node_modules'), join(folder, 'node_modules'));
  const files = (await readdir(join(folder, 'build')))
    .filter((name) => name.endsWith('.js'))
    .map((name) => join(folder, 'build', name));
  for (const [pattern, replacement] of SAFEGUARDS[safeguard]) {
    const sources = await Promise.all(files.map((file) => readFile(file, 'utf8')));
    const place = sources.findIndex((source) => pattern.test(source));
    if (place < 0) throw new Error(`The build no longer has ${pattern}`);
    await writeFile(files[place], sources[place].replace(pattern, replacement));
  }
  return join(folder, 'build/uwanja.js');
}

const { without, ...options } = program
  .option('--seconds <n>', 'how long players play', Number, 300)
  .option('--seed <n>', 'fixes their choices', Number, 1)
  .option('--embedded', 'one process on the embedded database')
  .addOption(new Option('--without <safeguard>').choices(Object.keys(SAFEGUARDS)))
  .parse()
  .opts();

const folder = await mkdtemp(join(tmpdir(), 'uwanja-mutant-'));
try {
  const { problems, counts } = await faultRun({ ...options, bin: without && (await buildWithout(without, folder)) });
  console.log(counts, problems.length === 0 ? 'The books are in order.' : problems);
  process.exitCode = problems.length === 0 ? 0 : 1;
} finally {
  await rm(folder, { recursive: true });
}
