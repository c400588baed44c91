import { sql, type SQL } from 'drizzle-orm';
import { jsonRows, rowsOf } from './queries';
import type { Db, Tx } from './types';

const BATCH_SIZE = 1000;

/** A text column, or one property of a JSON column. */
export interface Place {
  table: string;
  column: string;
  property?: string;
}

const INSIDE_JSON: Place[] = [
  { table: 'identity_checks', column: 'bank', property: 'sealedNumber' },
  { table: 'campaigns', column: 'draw', property: 'sealedSeed' },
];

/** Columns are found by their names, so that a new one cannot be forgotten and an old schema can be read. */
export async function sealedPlaces(db: Db): Promise<Place[]> {
  const columns = await rowsOf<Place>(
    db,
    sql`select table_name as "table", column_name as "column" from information_schema.columns
      where table_schema = 'public' and starts_with(column_name, 'sealed_') order by 1, 2`,
  );
  return [...columns, ...INSIDE_JSON];
}

/** A sealed value starts with random bytes, so the first few in order are a fair sample, and the same one each time. */
export async function sampleOf(db: Db, places: readonly Place[], size: number): Promise<string[]> {
  const all = sql.join(places.map(valuesIn), sql` union all `);
  const rows = await rowsOf<{ value: string }>(db, sql`select value from (${all}) as stored order by 1 limit ${size}`);
  return rows.map(({ value }) => value);
}

export async function rewriteValues(tx: Tx, place: Place, rewrite: (value: string) => string): Promise<void> {
  const column = sql.identifier(place.column);
  const written = place.property
    ? sql`${column} || jsonb_build_object(${place.property}::text, given.value)`
    : sql`given.value`;
  await tx.execute(sql`declare rewriting cursor for ${valuesIn(place)}`);
  for (;;) {
    const rows = await rowsOf<{ spot: string; value: string }>(tx, sql.raw(`fetch ${BATCH_SIZE} from rewriting`));
    if (rows.length === 0) break;
    const given = jsonRows(
      rows.map(({ spot, value }) => ({ spot, value: rewrite(value) })),
      'spot tid, value text',
    );
    await tx.execute(
      sql`update ${sql.identifier(place.table)} as stored set ${column} = ${written} from ${given} where stored.ctid = given.spot`,
    );
  }
  await tx.execute(sql`close rewriting`);
}

function valuesIn({ table, column, property }: Place): SQL {
  const value = property ? sql`${sql.identifier(column)}->>${property}::text` : sql.identifier(column);
  return sql`select ctid::text as spot, ${value} as value from ${sql.identifier(table)} where ${value} is not null`;
}
