// Installs the package as an operator would, from its tarball and from its git repository, and takes a bet to
// settlement on each. It needs the npm registry, and installs what is committed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { seasonFile } from '../tests/support/client.js';
import { serve } from '../tests/support/command.js';

const npm = (args, cwd) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function betToSettlement(folder) {
  const site = await serve(
    { DATA_DIR: join(folder, 'data') },
    { bin: join(folder, 'node_modules/.bin/uwanja'), cwd: folder },
  );
  try {
    const game = { home: 'Alder', away: 'Birch', date: '02/08/2030', score: [1, 0] };
    await site.operator('/import', seasonFile([game]));
    const page = await (await fetch(`${site.url}/sports`)).text();
    assert.match(page, /Alder/);
    assert.ok((await fetch(site.url + /\/assets\/[^"]+\.js/.exec(page)[0])).ok);

    const player = await site.player('ke');
    const id = await player.ticket([(await site.find('alder')).pick('1x2', 'home')], '100');
    await site.operator('/clock', { now: '2030-08-03' });
    await site.operator('/import', seasonFile([game]));
    for (let tries = 0; tries < 100 && (await player.view(id)).status === 'open'; tries++) await sleep(200);
    assert.equal((await player.view(id)).payout, '167.44');
    assert.deepEqual((await site.operator('/audit')).problems, []);
  } finally {
    await site.stop();
  }
}

const root = mkdtempSync(join(tmpdir(), 'uwanja-install-'));
try {
  const [{ filename }] = JSON.parse(npm(['pack', '--json', '--pack-destination', root]));
  for (const source of [join(root, filename), `git+${pathToFileURL(process.cwd())}`]) {
    const folder = mkdtempSync(join(root, 'site-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(['install', '--no-audit', '--no-fund', source], folder);
    await betToSettlement(folder);
    console.log(`A bet was settled on ${source}`);
  }
} finally {
  rmSync(root, { recursive: true, force: true });
}
