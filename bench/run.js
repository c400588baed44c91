// Each figure is a ratio to a baseline from the same run. Name some parts to run only those.
import { cpus } from 'node:os';
import { findPostgres, startPostgres } from '../scripts/postgres.js';
import { benchOn } from './support.js';

const PARTS = ['paint', 'pages', 'bets', 'settlement', 'sockets', 'scale'];
const wanted = process.argv.length > 2 ? PARTS.filter((part) => process.argv.includes(part)) : PARTS;

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
const postgres = await startPostgres(findPostgres());
try {
  for (const part of wanted) {
    const bench = benchOn(postgres);
    await (await import(`./${part}.js`)).default(bench).finally(() => bench.close(part));
  }
} finally {
  postgres.stop();
}
