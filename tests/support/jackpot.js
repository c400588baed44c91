import { sql } from 'drizzle-orm';
import { bigint, pgTable } from 'drizzle-orm/pg-core';
import { recordFacts, settledFact } from '~/domain/facts';
import { postCredits, postTransfers } from '~/domain/wallet/ledger';
import { inTransaction, refusableTransaction, rowsOf } from '~/platform/database/queries';

// An invented product, which the source knows nothing of.

export const JACKPOT_SCHEMA = [
  `create table jackpot_lines (id serial primary key, player_id bigint not null references players, stake bigint not null,
    payout bigint not null default 0, status text not null default 'open', placed_at timestamptz not null, settled_at timestamptz)`,
  `alter sequence jackpot_lines_id_seq restart with 12`,
  `create table jackpot_drafts (player_id bigint primary key references players, picks text not null)`,
];
const [lines, drafts] = ['jackpot_lines', 'jackpot_drafts'].map((name) =>
  pgTable(name, { playerId: bigint({ mode: 'number' }) }),
);

const nameOf = (id) => ({ product: 'jackpot', reference: `J${id}` });

export const JACKPOT_RECORD = {
  tickets: sql`select 'jackpot' as product, null as game, 'J' || id as reference, player_id, status, status <> 'open' as counts,
    stake, payout, settled_at from jackpot_lines`,
  async summarise(db, references) {
    const rows = await rowsOf(db, sql`select * from jackpot_lines where 'J' || id = any(${sql.param(references)})`);
    return rows.map(({ id, player_id: playerId, stake, payout, status, placed_at, settled_at }) => ({
      ...nameOf(id),
      playerId,
      isCorrected: false,
      settled:
        status === 'open'
          ? null
          : {
              stake,
              cashStake: stake,
              revenue: stake - payout,
              selections: 13,
              odds: '100',
              counts: true,
              placedAt: new Date(placed_at),
              settledAt: new Date(settled_at),
              wagering: { wagersBonus: true, bonusStakes: [], returned: payout },
            },
    }));
  },
  ticketPath: (reference) => `/jackpot/lines/${reference}`,
  audit: {
    books: {
      'jackpot-lines': sql`select format('Line J%s does not agree with the ledger', id) from jackpot_lines line
        where payout - stake is distinct from (select sum(cash) from postings where product = 'jackpot' and reference = 'J' || line.id)`,
    },
    rules: {},
    pendingSettlements: sql`select count(*) from jackpot_lines where status = 'open'`,
  },
  playerData: { personal: [drafts], kept: [lines] },
};

export function buyLine(services, playerId, stake) {
  return refusableTransaction(services.db, async (tx) => {
    const [{ id }] = await rowsOf(
      tx,
      sql`insert into jackpot_lines (player_id, stake, placed_at)
        values (${playerId}, ${stake}, ${services.clock.now().toISOString()}) returning id`,
    );
    const movements = { cash: -stake, stakes: stake };
    return postTransfers(services, tx, [{ playerId, key: `J${id}:stake`, kind: 'stake', ...nameOf(id), movements }]);
  });
}

/** Every open line gets this payout. */
export function settleLines(services, payout) {
  return inTransaction(services.db, async (tx) => {
    const settled = await rowsOf(
      tx,
      sql`update jackpot_lines set status = ${payout > 0 ? 'won' : 'lost'}, payout = ${payout},
        settled_at = ${services.clock.now().toISOString()} where status = 'open' returning id, player_id`,
    );
    const movements = { cash: payout, winnings: -payout };
    for (const { id, player_id: playerId } of settled) {
      if (payout > 0)
        await postCredits(services, tx, [{ playerId, key: `J${id}:payout`, kind: 'payout', ...nameOf(id), movements }]);
      await recordFacts(services, tx, [settledFact(playerId, nameOf(id))]);
    }
  });
}
