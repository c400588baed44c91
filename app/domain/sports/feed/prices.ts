import { sql } from 'drizzle-orm';
import { jsonRows, isAnyOf } from '~/platform/database/queries';
import type { Tx } from '~/platform/database/types';
import type { FeedMarket, Prices } from '~/providers/feeds/feed';
import { withChances } from '~/rules/markets/chances';
import type { Progress } from '~/rules/sports';
import { dropArbitragePrices } from '../arbitrage';
import { readStoredMarkets, type PricedMarket } from '../offer';
import { markets, outcomes, type Market, type Outcome } from '../tables';

export interface Repricing {
  matchId: number;
  prices?: Prices;
  progress: Progress | null;
  /** Every market stops, unless these prices open it again; either way a delayed bet learns that it stopped. */
  interrupted: boolean;
}

type OutcomePrice = Pick<Outcome, 'key' | 'odds' | 'chance' | 'refundChance'>;

interface Writes {
  markets: (Pick<Market, 'matchId' | 'type' | 'line' | 'status'> & { outcomes: OutcomePrice[] })[];
  statuses: Pick<Market, 'id' | 'status' | 'suspensions'>[];
  outcomes: (OutcomePrice & { marketId: number })[];
}

/** Writes only what differs. Gives, by match, the stored outcomes that changed. */
export async function reprice(tx: Tx, repricings: readonly Repricing[]): Promise<Map<number, Set<number>>> {
  const stored = await readStoredMarkets(
    tx,
    repricings.map(({ matchId }) => matchId),
  );
  const writes: Writes = { markets: [], statuses: [], outcomes: [] };
  const changed = new Map<number, Set<number>>();
  for (const repricing of repricings) {
    const outcomeIds = compare(repricing, stored.get(repricing.matchId) ?? [], writes);
    if (outcomeIds.size > 0) changed.set(repricing.matchId, outcomeIds);
  }
  await write(tx, writes);

  const overridden = [...stored]
    .filter(([, all]) => all.some((market) => market.outcomes.some(({ staffOdds }) => staffOdds)))
    .map(([matchId]) => matchId);
  for (const [matchId, dropped] of await dropArbitragePrices(tx, overridden))
    changed.set(matchId, new Set([...(changed.get(matchId) ?? []), ...dropped.map(({ outcomeId }) => outcomeId)]));
  return changed;
}

function compare(
  { matchId, prices, progress, interrupted }: Repricing,
  stored: readonly PricedMarket[],
  writes: Writes,
): Set<number> {
  const changed = new Set<number>();
  const listed = new Map(prices?.markets.map((market) => [`${market.type} ${market.line}`, market]));
  const book = [...listed.values(), ...stored.filter(({ status }) => status === 'open')];

  for (const market of stored) {
    const offered = listed.get(`${market.type} ${market.line}`);
    listed.delete(`${market.type} ${market.line}`);

    const status = offered ? statusOf(offered) : statusWhenUnlisted(market, prices, interrupted);
    const stopped = market.status === 'open' && (status !== 'open' || interrupted);
    if (stopped || status !== market.status)
      writes.statuses.push({ id: market.id, status, suspensions: market.suspensions + Number(stopped) });
    if (status !== market.status) market.outcomes.forEach(({ id }) => changed.add(id));
    if (!offered) continue;

    const offeredPrices = withChances(offered, book, progress);
    const dropped = market.outcomes.filter(({ key }) => !offeredPrices.some((price) => price.key === key));
    for (const price of [
      ...offeredPrices,
      ...dropped.map(({ key }) => ({ key, odds: null, chance: '0', refundChance: '0' })),
    ]) {
      const before = market.outcomes.find(({ key }) => key === price.key);
      if (before?.odds === price.odds && before.chance === price.chance && before.refundChance === price.refundChance)
        continue;
      writes.outcomes.push({ ...price, marketId: market.id });
      if (before && before.odds !== price.odds) changed.add(before.id);
    }
  }

  for (const market of listed.values()) {
    writes.markets.push({
      matchId,
      type: market.type,
      line: market.line,
      status: statusOf(market),
      outcomes: withChances(market, book, progress),
    });
  }
  return changed;
}

function statusOf({ suspended }: FeedMarket): Market['status'] {
  return suspended ? 'suspended' : 'open';
}

function statusWhenUnlisted({ status }: Market, prices: Prices | undefined, interrupted: boolean): Market['status'] {
  if (prices?.unlisted === 'withdraw') return 'withdrawn';
  return interrupted && status === 'open' ? 'suspended' : status;
}

async function write(tx: Tx, writes: Writes): Promise<void> {
  const priceColumns = 'key text, odds numeric, chance numeric, "refundChance" numeric';
  if (writes.markets.length > 0) {
    await tx.execute(sql`
      with batch as (select * from ${jsonRows(writes.markets, '"matchId" bigint, type text, line numeric, status text, outcomes jsonb')}),
      added as (insert into ${markets} (match_id, type, line, status) select "matchId", type, line, status from batch returning *)
      insert into ${outcomes} (market_id, key, odds, chance, refund_chance)
      select added.id, price.key, price.odds, price.chance, price."refundChance"
      from added
      join batch on batch."matchId" = added.match_id and batch.type = added.type and coalesce(batch.line, 0) = coalesce(added.line, 0),
      rows from (jsonb_to_recordset(batch.outcomes) as (${sql.raw(priceColumns)})) with ordinality as price
      order by added.id, price.ordinality`);
  }
  if (writes.statuses.length > 0) {
    await tx.execute(sql`
      update ${markets} set status = given.status, suspensions = given.suspensions
      from ${jsonRows(writes.statuses, 'id bigint, status text, suspensions int')}
      where ${markets.id} = given.id and ${isAnyOf(
        markets.id,
        writes.statuses.map(({ id }) => id),
      )}`);
  }
  if (writes.outcomes.length > 0) {
    await tx.execute(sql`
      insert into ${outcomes} (market_id, key, odds, chance, refund_chance)
      select "marketId", key, odds, chance, "refundChance" from ${jsonRows(writes.outcomes, `"marketId" bigint, ${priceColumns}`)}
      on conflict (market_id, key) do update set odds = excluded.odds, chance = excluded.chance, refund_chance = excluded.refund_chance`);
  }
}
