// Seeding and the bare SQL copy the rows of a bet that the site itself placed. They name only the columns that differ
// from it, and so go on working, and writing whole rows, as the tables gain columns.
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { callAs } from './players.js';

const AS_TEXT = { getTypeParser: () => (text) => text };

export async function placeBet(site, login, bet) {
  const { tickets } = await callAs(site, login, 'POST /sbt/api/t/create', { requestId: randomUUID(), ...bet });
  return tickets[0].id;
}

/** Places a player's first bet, and gives ways to copy its rows. */
export async function modelBet(site, login, bet) {
  const id = await placeBet(site, login, bet);
  const stake = `transfers where kind = 'stake' and reference = '${id}'`;
  const sources = {
    tickets: `tickets where id = ${id}`,
    legs: `legs where ticket_id = ${id}`,
    transfers: stake,
    entries: `entries where transfer_id = (select id from ${stake})`,
    requests: `requests where player_id = (select player_id from ${stake})`,
  };
  const client = await new pg.Client({ connectionString: site.database, types: AS_TEXT }).connect();
  const rows = {};
  for (const [table, source] of Object.entries(sources))
    rows[table] = (await client.query(`select * from ${source}`)).rows;
  await client.end();

  /** `changes` are SQL expressions, by column. An `id` is left to the table unless it is among them. */
  function copies(table, changes) {
    const columns = Object.keys(rows[table][0]).filter((column) => column !== 'id' || 'id' in changes);
    const literal = (value) => (value === null ? 'null' : pg.escapeLiteral(value));
    return {
      insert: `insert into ${table} (${columns.map(pg.escapeIdentifier)}) overriding system value`,
      values: rows[table].map((row) => columns.map((column) => changes[column] ?? literal(row[column])).join()),
    };
  }

  return {
    stake: Number(rows.tickets[0].stake),
    win: Number(rows.tickets[0].potential_win),
    entries: rows.entries,
    /** A statement that copies the bet's rows of a table once. */
    copy(table, changes) {
      const { insert, values } = copies(table, changes);
      return `${insert} values ${values.map((row) => `(${row})`)}`;
    },
    /** One that copies its only row of a table for each row of `source`. */
    copyFor(source, table, changes) {
      const { insert, values } = copies(table, changes);
      return `${insert} select ${values[0]} from ${source}`;
    },
  };
}

/** Adds to a statement that inserts transfers the same entries for each. */
export function withEntries(insertTransfers, entries) {
  const amounts = entries.map(({ account, amount }) => `('${account}', ${amount})`);
  return `with posted as (${insertTransfers} returning id) insert into entries (transfer_id, account, amount)
    select id, account, amount from posted, (values ${amounts}) as movements(account, amount)`;
}
