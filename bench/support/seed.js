import { queryAt } from '../../scripts/postgres.js';
import { GRADE_OF_OUTCOME, payWinners, settledColumns, tellWinners } from '../baselines/settlement-sql.js';
import { withEntries } from './model-bet.js';

/** Well clear of the ids that the site gives out meanwhile. */
export const FIRST_SEEDED = 1_000_001;

export function fixtures(count, date = '02/08/2030') {
  return Array.from({ length: count }, (_, place) => ({
    home: `Home ${10_000 + place}`,
    away: `Away ${10_000 + place}`,
    date,
  }));
}

/** ₦100 on a match's home side, at 2.00. */
export function single(match) {
  return { type: 'single', stake: '100', selections: [match.pick('1x2', 'home')] };
}

/** Seeded tickets back the home and the away side by turns, seven at a time. This is what a home win makes of them. */
const GRADE_OF_TICKET = `case id / 7 % 2 when 0 then 'won' else 'lost' end`;

/** It skips triggers, since checking foreign keys row by row takes longer than writing the rows. */
function seed(database, ...statements) {
  return queryAt(
    database,
    `set session_replication_role = replica; set work_mem = '256MB'; set jit = off`,
    ...statements,
  );
}

/**
 * Copies of a single, with the ids from `first` to `last` and their stakes in the ledger, spread over the players that a
 * query gives. With `isSettled` the home sides have won, and their backers have been paid. They still need their legs.
 */
export function seedTickets(database, model, { first, last, isSettled }, players) {
  const range = { first, last };
  const stakes = model.copyFor('seeded join wallets using (player_id) order by id', 'transfers', {
    player_id: 'player_id',
    key: `'ticket:' || id || ':stake'`,
    reference: 'id',
    cash_after: `cash - ${model.stake} * row_number() over (partition by player_id order by id)`,
  });
  return seed(
    database,
    `create temporary table seeded as
      select id, owners[1 + id % cardinality(owners)] as player_id, ${GRADE_OF_TICKET} as grade
      from generate_series(${first}, ${last}) id, (select array_agg(player) as owners from (${players}) as chosen(player)) crowd`,
    model.copyFor('seeded', 'tickets', { id: 'id', player_id: 'player_id', ...(isSettled && settledColumns(model)) }),
    withEntries(stakes, model.entries),
    `update wallets set cash = cash - ${model.stake} * bets
      from (select player_id as bettor, count(*) as bets from seeded group by 1) staked where player_id = bettor`,
    ...(isSettled ? ['analyze tickets, wallets', payWinners(model, range), tellWinners(range)] : []),
  );
}

/** Spreads seeded tickets over some pairs of home and away outcomes, which a query or a list of ids gives. */
export function seedLegs(database, model, { first, last, isSettled }, outcomes) {
  const changes = {
    ticket_id: 'id',
    outcome_id: 'outcome_id',
    match_id: 'match_id',
    ...(isSettled && { grade: 'grade' }),
  };
  return seed(
    database,
    `create temporary table picks as
      select outcomes.id as outcome_id, match_id, ${GRADE_OF_OUTCOME} as grade,
        row_number() over (partition by outcomes.key order by outcomes.id) - 1 as pair
      from outcomes join markets on markets.id = market_id where outcomes.id in (${outcomes})`,
    `create temporary table seeded as
      select id, ${GRADE_OF_TICKET} as grade, id / 14 % (select count(*) / 2 from picks) as pair
      from generate_series(${first}, ${last}) id`,
    model.copyFor('seeded join picks using (grade, pair) order by id', 'legs', changes),
  );
}

/** Does now what PostgreSQL would otherwise do for the new rows during the measurement. */
export function tidyAfterSeeding(database) {
  return queryAt(database, 'vacuum analyze', 'checkpoint');
}
