import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { expect, test } from 'vitest';

const SOURCES = readdirSync('app', { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path: path.replaceAll(sep, '/'), text: readFileSync(`app/${path}`, 'utf8') }));

/** The folder of each of the domain's tables, by its name in the code and its name in SQL. */
const OWNERS = new Map(
  SOURCES.filter(({ path }) => path.startsWith('domain/')).flatMap(({ path, text }) =>
    [...text.matchAll(/const (\w+) = pgTable\(\s*'(\w+)'/g)].flatMap(([, ...names]) =>
      names.map((name) => [name, path.split('/', 2).join('/')]),
    ),
  ),
);

const WRITES = [
  /\.(?:insert|update|delete)\(\s*(\w+)\s*\)/g,
  /\b(?:insert\s+into|merge\s+into|delete\s+from|truncate)\s+(?:\$\{|")?(\w+)/gi,
  /\bupdate\s+(?:\$\{|")?(\w+)[}"]?\s+(?:(?:as\s+)?\w+\s+)?set\b/gi,
  /\btable: '(\w+)'/g,
];
/** A table that is named only at run time could be anybody's. */
const WRITE_BY_NAME = /\b(?:into|delete\s+from|update)\s+\$\{sql\./i;

function trespasses({ path, text }) {
  const written = WRITES.flatMap((pattern) => [...text.matchAll(pattern)].map(([, table]) => table));
  const others = written.filter((table) => OWNERS.has(table) && !path.startsWith(`${OWNERS.get(table)}/`));
  return [...others, ...(WRITE_BY_NAME.test(text) ? ['a table by name'] : [])].map(
    (table) => `${path} writes ${table}`,
  );
}

test('only a table’s own folder writes it', () => {
  // A restore and a change of key rewrite every table, without knowing what any of them means.
  const checked = SOURCES.filter(({ path }) => !path.startsWith('platform/database/'));
  expect(checked.flatMap(trespasses)).toEqual([]);
});

test.each([
  'tx\n.update(players).set(change)',
  'db.insert(sessions)',
  'sql`delete from ended_sessions where true`',
  'sql`with added as (INSERT INTO ${players} (id) values (1))`',
  'sql`update players own set mobile = null`',
  'sql`delete from ${sql.identifier(table)}`',
])('%j is seen as a write', (text) => {
  expect(trespasses({ path: 'domain/agents/programme.ts', text })).toHaveLength(1);
});
