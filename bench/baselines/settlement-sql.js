// A home win for a range of singles, with one set-based statement for each table. It works no payout out, and does
// nothing for promotions or agents.
import { withEntries } from '../support/model-bet.js';

export const SETTLED_AT = '2030-08-03T00:00:00Z';
export const GRADE_OF_OUTCOME = `case outcomes.key when 'home' then 'won' else 'lost' end`;

/** A ticket's columns once it is settled, given its leg's `grade`. */
export function settledColumns({ win }) {
  const payout = `${win} * (grade = 'won')::int`;
  return {
    status: 'grade',
    revision: '1',
    settled_at: `'${SETTLED_AT}'`,
    payout,
    decision: `jsonb_build_object('status', grade, 'gross', ${payout}, 'net', ${payout}, 'tax', 0, 'reward', 0, 'rewardShare', '0', 'capped', false)`,
  };
}

export function decideTickets(model, { first, last }) {
  const changes = Object.entries(settledColumns(model)).map(([column, value]) => `${column} = ${value}`);
  return `update legs set grade = ${GRADE_OF_OUTCOME} from outcomes where outcomes.id = outcome_id and ticket_id between ${first} and ${last};
    update tickets set ${changes} from legs where ticket_id = id and id between ${first} and ${last} and ticket_id between ${first} and ${last}`;
}

const isWinner = ({ first, last }) => `status = 'won' and id between ${first} and ${last}`;

export function payWinners(model, range) {
  const payouts = model.copyFor(
    `tickets join wallets using (player_id) where ${isWinner(range)} order by id`,
    'transfers',
    {
      player_id: 'player_id',
      key: `'ticket:' || id || ':settlement:1'`,
      kind: `'payout'`,
      reference: 'id',
      cash_after: 'cash + sum(payout) over (partition by player_id order by id)',
      created_at: 'settled_at',
    },
  );
  const entries = [
    { account: 'cash', amount: model.win },
    { account: 'winnings', amount: -model.win },
  ];
  return `${withEntries(payouts, entries)};
    update wallets set cash = cash + paid
    from (select player_id as winner, sum(payout) as paid from tickets where ${isWinner(range)} group by 1) won where player_id = winner`;
}

export function tellWinners(range) {
  return `insert into messages (player_id, key, content, created_at, awaits_pop_up)
    select player_id, 'ticket:' || id || ':1', jsonb_build_object('kind', 'ticket-won', 'ticketId', id, 'payout', payout), settled_at, true
    from tickets where ${isWinner(range)} order by id`;
}
