import { sql } from 'drizzle-orm';
import { check, index, jsonb, pgTable, primaryKey, text, unique, uniqueIndex } from 'drizzle-orm/pg-core';
import { ZERO } from '~/rules/money';
import type { Product } from '~/rules/products';
import { moment, money, rowId, serialId } from '../../platform/database/columns';
import type { Currency } from '../../rules/countries';
import { players } from '../players/tables';

/** `held` is money on its way out: no longer spendable, not yet paid. */
export const PLAYER_ACCOUNTS = ['cash', 'bonus', 'held'] as const;
export const TAX_ACCOUNTS = ['tax-deposit', 'tax-stake', 'tax-win', 'tax-withdrawal'] as const;
export type TaxAccount = (typeof TAX_ACCOUNTS)[number];
/** House accounts have no balance row for bets to queue on: their balances are sums of entries. */
export type Account =
  | (typeof PLAYER_ACCOUNTS)[number]
  | TaxAccount
  | `provider-${string}`
  | 'unclaimed'
  | 'fees'
  | 'promotions'
  | 'coupons'
  | 'forfeits'
  | 'commissions'
  | 'adjustments'
  | 'agent'
  | 'stakes'
  | 'winnings'
  | 'rewards'
  | 'play-money';

export type TransferKind =
  | 'deposit'
  | 'play-money'
  | 'stake'
  | 'payout'
  | 'refund'
  | 'cashout'
  | 'reversal'
  | 'withdrawal'
  | 'withdrawal-paid'
  | 'withdrawal-released'
  | 'unclaimed'
  | 'gift'
  | 'gift-reversed'
  | 'prize'
  | 'bonus-converted'
  | 'commission'
  | 'commission-paid'
  | 'adjustment';

/** What a loss is made of. Every product takes its stakes as `stake`, which is where protections are enforced. */
export const PLAY_KINDS = ['stake', 'payout', 'refund', 'cashout', 'reversal'] as const satisfies TransferKind[];
export type PlayKind = (typeof PLAY_KINDS)[number];
export type NonPlayKind = Exclude<TransferKind, PlayKind>;
/** The moves of a coupon, a bonus or a prize. Their reference is `R` and the reward's id. */
export const REWARD_KINDS = ['gift', 'gift-reversed', 'prize', 'bonus-converted'] as const satisfies TransferKind[];

export const wallets = pgTable(
  'wallets',
  {
    playerId: rowId()
      .primaryKey()
      .references(() => players.id),
    currency: text().$type<Currency>().notNull(),
    cash: money().notNull().default(ZERO),
    bonus: money().notNull().default(ZERO),
    held: money().notNull().default(ZERO),
    /** How much of the wallet was deposited and has not been staked. */
    unstaked: money().notNull().default(ZERO),
  },
  // Cash has no floor here, because reversing a corrected result may overdraw it.
  (table) => [check('wallets_not_negative', sql`${table.bonus} >= 0 and ${table.held} >= 0`)],
);

/** Append-only, by trigger. */
export const transfers = pgTable(
  'transfers',
  {
    id: serialId(),
    /** Null for money that is in no player's wallet. */
    playerId: rowId().references(() => wallets.playerId),
    key: text().notNull(),
    kind: text().$type<TransferKind>().notNull(),
    /** The ticket's, the payment's or the reward's. Only their owners read anything from it. */
    reference: text().notNull(),
    /** Set on transfers of play, and no others. */
    product: text().$type<Product>(),
    /** Where the product has several. Reports are split by it. */
    game: text(),
    currency: text().$type<Currency>().notNull(),
    cashAfter: money().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [
    unique('transfers_key').on(table.playerId, table.key),
    uniqueIndex('transfers_house_key')
      .on(table.key)
      .where(sql`${table.playerId} is null`),
    index().on(table.playerId, table.id),
    index().on(table.playerId, table.createdAt),
    check(
      'transfers_play_has_product',
      sql`(${table.product} is not null) = (${table.kind} = any(${sql.raw(`'{${PLAY_KINDS.join()}}'`)}))`,
    ),
  ],
);

/** Append-only, and each transfer's entries sum to zero, by trigger. A player account is that of the transfer's player. */
export const entries = pgTable(
  'entries',
  {
    transferId: rowId()
      .notNull()
      .references(() => transfers.id),
    account: text().$type<Account>().notNull(),
    amount: money().notNull(),
  },
  (table) => [primaryKey({ columns: [table.transferId, table.account] })],
);

/** Requests that succeeded, with their replies, by idempotency key. */
export const requests = pgTable(
  'requests',
  {
    playerId: rowId()
      .notNull()
      .references(() => wallets.playerId),
    key: text().notNull(),
    inputDigest: text().notNull(),
    reply: jsonb().$type<{ value: unknown }>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.key] })],
);

/** Changes of a balance by hand. The amount is below zero to take money off. */
export const adjustments = pgTable('adjustments', {
  id: serialId(),
  playerId: rowId()
    .notNull()
    .references(() => wallets.playerId),
  requestId: text().notNull().unique(),
  amount: money().notNull(),
  reason: text().notNull(),
  askedBy: text().notNull(),
  status: text().$type<'waiting' | 'approved' | 'rejected'>().notNull().default('waiting'),
  decidedBy: text(),
  createdAt: moment().notNull(),
});
