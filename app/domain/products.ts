import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import type { Query, ScreenName } from '~/routes';
import type { BonusStakes } from '~/rules/bonus';
import type { Minor } from '~/rules/money';
import type { Product } from '~/rules/products';
import type { AuditChecks } from './audit-checks';
import type { PlayerData } from './player-data';

/** Names a ticket as its transfers do. A reference need be unique only within its product. */
export interface TicketName {
  product: Product;
  reference: string;
}

/** A settled ticket, as promotions and agents count it. */
export interface SettledStake {
  /** Less any coupon. */
  stake: Minor;
  /** Less any bonus too. */
  cashStake: Minor;
  /** What the house kept, after taxes. */
  revenue: Minor;
  selections: number;
  /** Those of its shortest line. */
  odds: string;
  /** Won or lost: neither void nor cashed out. */
  counts: boolean;
  placedAt: Date;
  settledAt: Date;
  /** Left out by a product that neither takes bonus money nor wagers it. */
  wagering?: {
    /** Whether it may go towards a bonus's wagering, if it counts and its odds are long enough. */
    wagersBonus: boolean;
    bonusStakes: BonusStakes;
    /** What its settlement returned, of which those bonuses have their share. */
    returned: Minor;
  };
}

export interface StakeSummary extends TicketName {
  playerId: number;
  /** Null while the ticket is open, as it can be again after a correction. */
  settled: SettledStake | null;
  /** It has been settled more than once, which can undo what it earned. */
  isCorrected: boolean;
  coupon?: { id: number; isVoid: boolean };
}

/** All that the rest of the domain knows of a product. Products that keep their tickets together share one. */
export interface ProductRecord {
  /**
   * A query for all of its tickets, with the columns `product`, `game` (null if it has none), `reference`, `player_id`,
   * `status` (`open`, `won`, or any other word), `counts` (as in `SettledStake`), `stake`, `payout` and `settled_at`.
   */
  tickets: SQL;
  /** These tickets as they stand now. */
  summarise: (db: Db, references: readonly string[]) => Promise<StakeSummary[]>;
  /** Where a line of the statement leads. */
  ticketPath: (reference: string, pathTo: (screen: ScreenName, values: Query) => string) => string;
  audit: AuditChecks & {
    /** Counts the tickets that results have decided, or changed, and that have yet to be paid. */
    pendingSettlements: SQL;
  };
  playerData: PlayerData;
}

export type Products = Record<Product, ProductRecord>;

export function distinctRecords(products: Products): ProductRecord[] {
  return [...new Set(Object.values(products))];
}

/** Every product's `tickets`, to select from. */
export function allTickets(products: Products): SQL {
  const each = distinctRecords(products).map(
    ({ tickets }) =>
      sql`select product, game, reference, player_id, status, counts, stake, payout, settled_at from (${tickets}) as own`,
  );
  return sql`(${sql.join(each, sql` union all `)})`;
}
