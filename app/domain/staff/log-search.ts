import { and, desc, eq, getTableColumns, ilike, sql, type SQL } from 'drizzle-orm';
import { containing, paged } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import { COUNTRIES, COUNTRY_CODES } from '~/rules/countries';
import type { Page, Paging } from '~/lib/lists';
import { searchable } from '~/lib/text';
import { staffLog, type LogEntry } from './tables';

const MOST_WORDS = 8;

/** Any spelling of a numbered subject, such as `Player #12`, finds just its entries. Other words may be anywhere in one. */
export async function searchLog(
  db: Db,
  { by = '', about = '' }: { by?: string; about?: string },
  titles: Record<string, string>,
  paging: Paging,
): Promise<Page<LogEntry & { title: string }>> {
  const title = titleFrom(titles);
  const words = (
    searchable(about.replace(/(?<=\d),(?=\d{3})/g, '').replace(/(?<=\d)\./g, ' ')).match(/\p{L}+|\d+/gu) ?? []
  ).slice(0, MOST_WORDS);
  const isSubject = eq(staffLog.subject, words.join(' '));
  const namesSubject = /^\D+ \d+$/.test(words.join(' ')) && (await db.$count(staffLog, isSubject)) > 0;
  const wanted = and(
    by ? ilike(staffLog.by, containing(by)) : undefined,
    ...(namesSubject ? [isSubject] : words.map((word) => mentioning(word, title))),
  );
  return paged(
    db
      .select({ ...getTableColumns(staffLog), title })
      .from(staffLog)
      .where(wanted)
      .orderBy(desc(staffLog.id)),
    paging,
  );
}

/** The word is letters or digits alone. A number must be whole, and a country's name also finds its code. */
function mentioning(word: string, title: SQL): SQL {
  const { what, subject, why, before, after } = staffLog;
  const code = COUNTRY_CODES.find((each) => searchable(COUNTRIES[each].region) === word);
  const pattern = /^\d/.test(word) ? `(?<![0-9])${word}(?![0-9])` : code ? `${word}|\\m${code}\\M` : word;
  const whole = sql`concat_ws(' ', ${title}, ${what}, ${subject}, ${why}, ${before}::text, ${after}::text)`;
  return sql`regexp_replace(normalize(${whole}, nfkd), ${"[\u0300-\u036f'’]|,(?=[0-9]{3})"}, '', 'g') ~* ${pattern}`;
}

/** The action and its subject in words. A match and an article go by their present names. */
function titleFrom(titles: Record<string, string>): SQL<string> {
  const known = sql`${JSON.stringify(titles)}::text::jsonb`;
  const idOf = (kind: string): SQL => sql`substring(staff_log.subject from ${`^${kind} ([0-9]{1,15})$`}::text)::bigint`;
  const name = sql`coalesce(
    (select concat_ws(' v ', home, nullif(away, '')) from matches where matches.id = ${idOf('match')}),
    (select words #>> '{en,title}' from content_items where content_items.id = ${idOf('content')})
  )`;
  return sql`coalesce(${known} ->> staff_log.what, staff_log.what) || ' · ' ||
    coalesce(${known} ->> staff_log.subject, ${name} || ' (' || staff_log.subject || ')', staff_log.subject)`;
}
