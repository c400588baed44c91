// A throw-away PostgreSQL cluster, from the server programs on this machine.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import which from 'which';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export function findPostgres() {
  const debian = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => b - a) : [];
  const onPath = which.sync('initdb', { nothrow: true });
  const folders = [
    process.env.POSTGRES_BIN,
    ...debian.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
    onPath && dirname(realpathSync(onPath)),
  ];
  return folders.find(
    (folder) => folder && ['initdb', 'pg_ctl', 'postgres'].every((program) => existsSync(join(folder, program))),
  );
}

export async function startPostgres(programs) {
  const folder = mkdtempSync(join(tmpdir(), 'uwanja-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOfNobody = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });

  const port = await freePort();
  run('initdb', '--username=uwanja', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  const start = () =>
    run(
      'pg_ctl',
      'start',
      '--wait',
      '--log',
      join(folder, 'log'),
      '-o',
      `-h 127.0.0.1 -p ${port} -k "" -c max_connections=200`,
    );
  start();
  return {
    url: `postgres://uwanja@127.0.0.1:${port}/postgres`,
    /** Stops it as a crash would, and starts it again. */
    async restart(meanwhile) {
      run('pg_ctl', 'stop', '--mode=immediate');
      await meanwhile().finally(start);
    },
    stop() {
      run('pg_ctl', 'stop', '--mode=immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** The address of an empty database on the cluster at `url`. */
export async function newPostgresDatabase(url = process.env.TEST_POSTGRES_URL) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const server = new pg.Client(url);
  await server.connect();
  await server.query(`create database ${name}`).finally(() => server.end());
  return url.replace(/postgres$/, name);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}
