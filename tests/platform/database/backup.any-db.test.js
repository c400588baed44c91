import { mkdir, readdir, readFile, readlink, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { writeBackup } from '~/platform/database/backup';
import { linesIn, writeLines } from '~/platform/database/backup-file';
import { secretsOf } from '~/platform/secrets';
import { seasonFile } from '../../support/client';
import { serve, uwanja } from '../../support/command';
import { hostSite } from '../../support/hosting';
import { emptyDatabase, onPostgres } from '../../support/site';

// The source is always embedded, so on PostgreSQL this is the move from one to the other.
const [{ DATA_DIR }, target, spare] = [await emptyDatabase(), await emptyDatabase(), await emptyDatabase()];
const [unused, { DATA_DIR: files }] = [await emptyDatabase(), await emptyDatabase()];
const [file, again] = ['first.gz', 'second.gz'].map((name) => join(spare.DATA_DIR, name));

test('a running site is backed up, and carries on from the copy', async () => {
  const game = { home: 'Alder', away: 'Birch', date: '02/08/2030' };
  const source = await serve({ DATA_DIR });
  await source.operator('/import', seasonFile([game]));
  const player = await source.player('ke');
  const bet = async (server, requestId) =>
    server.call(
      'POST /sbt/api/t/create',
      { requestId, type: 'single', stake: '100', selections: [(await server.find('alder')).pick('1x2', 'home')] },
      player,
    );
  const placed = await bet(source, 'first');
  expect(await uwanja(['backup', file], { DATA_DIR })).toMatchObject({ status: 0 });
  expect((await uwanja(['backup', spare.DATA_DIR], { DATA_DIR })).stderr).toBe(
    `Cannot write ${spare.DATA_DIR} (it is a folder).\n`,
  );
  await source.stop();

  await writeFile(again, (await readFile(file)).subarray(0, -200));
  expect((await uwanja(['restore', again], target)).stderr).toContain('Nothing was restored');
  expect((await uwanja(['restore', file], target)).stdout).toMatch(
    /^Restored into the (database 127.0.0.1:\d+\/test_\w+|embedded database in \S+)\.\nThe books are in order/,
  );
  expect((await uwanja(['restore', file], target)).stderr).toContain('not empty');

  const copy = await serve(target);
  try {
    expect(await bet(copy, 'first')).toEqual(placed);
    expect((await bet(copy, 'second')).code).toBe(0);
    await copy.operator('/clock', { now: '2030-08-03' });
    await copy.operator('/import', seasonFile([{ ...game, score: [1, 0] }]));
    await expect
      .poll(async () => (await copy.call('POST /funds/api/queryAccountInfo', {}, player)).data.balance)
      .toBe('1134.88');
    expect(await uwanja(['backup', again], target)).toMatchObject({ status: 0 });
  } finally {
    await copy.stop();
  }
  expect((await uwanja(['restore', again], spare)).stdout).toContain('The books are in order');
});

test.runIf(onPostgres)('a backup that stalls, and resumes after a later one, leaves that one whole', async () => {
  const site = await hostSite(target, expect);
  const { db } = site.services;
  const nightly = join(target.DATA_DIR, 'nightly.gz');
  let [resume, queries] = [undefined, 0];
  const stalling = Object.assign(Object.create(db), {
    transaction: (work, options) =>
      db.transaction((tx) => {
        const execute = async (query) => {
          if (++queries === 40) await new Promise((resolve) => (resume = resolve));
          return tx.execute(query);
        };
        return work(Object.assign(Object.create(tx), { execute }));
      }, options),
  });
  try {
    await writeFile(`${nightly}.1-00000000.part`, 'left by a run that was killed');
    const first = writeBackup(stalling, nightly).catch((error) => error);
    await expect.poll(() => resume).toBeDefined();
    await db.execute(sql`update players set nickname = 'Written since'`);
    await writeBackup(db, nightly);
    const second = await readFile(nightly);
    resume();

    expect([await first, (await readFile(nightly)).equals(second)]).toEqual([undefined, true]);
    expect(gunzipSync(second).toString()).toMatch(/Written since[^]*#end \{\}\n$/);
    expect(await readdir(target.DATA_DIR)).toEqual(['nightly.gz']);
  } finally {
    await site.stop();
  }
});

test('a database that has never held a site is neither backed up nor said to be in order', async () => {
  const nightly = join(files, 'nightly.gz');
  await writeFile(nightly, 'the last good backup');
  expect(await uwanja(['audit'], unused)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^There is no site in/),
  });
  await uwanja(['migrate'], unused);
  expect(await uwanja(['audit'], unused)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Nothing was audited: .* is empty.*\n$/),
  });
  expect(await uwanja(['backup', nightly], unused)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('never held a site'),
  });
  expect(await readFile(nightly, 'utf8')).toBe('the last good backup');
});

test.skipIf(onPostgres)('a live site is not restored into the embedded database', async () => {
  const live = join(files, 'live.gz');
  const stored = await readFile('tests/releases/0.1.0.txt', 'utf8');
  await writeFile(live, gzipSync(stored.replace('"mode": "sandbox"', '"mode": "live"')));
  expect((await uwanja(['restore', live], { DATA_DIR: join(files, 'data') })).stderr).toContain('Set DATABASE_URL');
});

const writeText = (path, text, secrets = null) => writeLines(path, secrets, (write) => write([text]));

test('a backup goes where a link leads, and says why it cannot be written', async () => {
  const [link, real] = [join(files, 'link.gz'), join(files, 'disk/real.gz')];
  await symlink('disk/real.gz', link);
  await expect(writeText(link, 'lost')).rejects.toThrow(`Cannot write ${link} (no such file or directory).`);
  await mkdir(join(files, 'disk'));
  for (const text of ['first', 'second']) {
    await writeText(link, text);
    expect([String(gunzipSync(await readFile(real))), await readlink(link)]).toEqual([text, 'disk/real.gz']);
  }
  await expect(writeText(join(real, 'inside'), 'lost')).rejects.toThrow('(not a directory)');
});

test.each([
  [0, true, 'it is empty'],
  [5, true, 'it is cut short'],
  [30, true, 'it is cut short'],
  [60, true, 'it is cut short'],
  [12, false, 'it is cut short'],
])('a backup of %i bytes (encrypted: %s) is refused because %s', async (bytes, isEncrypted, cause) => {
  const source = { file: join(files, 'cut.gz'), key: 'k'.repeat(32) };
  await writeText(source.file, 'a line\n', isEncrypted ? secretsOf(source.key) : null);
  await writeFile(source.file, (await readFile(source.file)).subarray(0, bytes));
  await expect(linesIn(source).next()).rejects.toThrow(`(${cause})`);
});

async function linesOf(file) {
  const lines = [];
  for await (const line of linesIn({ file })) lines.push(line);
  return lines;
}

test('a line ends only at a newline, however long it is, and one that was cut off is not given', async () => {
  const path = join(files, 'lines.gz');
  const lines = ['players ["one\u2028two\u2029three\u0085"]', `uploads ["${'é😀'.repeat(20_000)}"]`];
  await writeText(path, `${lines.join('\n')}\nplayers ["cut`);
  expect(await linesOf(path)).toEqual(lines);
});

test('a backup whose checksum fails is refused as damaged', async () => {
  const [path, bytes] = [join(files, 'damaged.gz'), gzipSync('a line\n')];
  bytes[bytes.length - 8] ^= 1;
  await writeFile(path, bytes);
  await expect(linesOf(path)).rejects.toThrow('(it is damaged)');
});
