import type { LRUCache } from 'lru-cache';
import type { TtlCache } from '~/platform/ttl-cache';
import type { Clock } from '~/platform/clock';
import type { Db, Tx } from '~/platform/database/types';
import type { Jobs } from '~/platform/jobs';
import type { Log } from '~/platform/log';
import type { RateLimits } from '~/platform/rate-limits';
import type { Realtime } from '~/platform/realtime';
import type { Secrets } from '~/platform/secrets';
import type { Settings } from '~/platform/settings';
import type { SiteUrls } from '~/providers/dependencies';
import type { Feeds } from '~/providers/feeds/feed';
import type { Providers } from '~/providers/open';
import type { Country } from '~/rules/countries';
import type { Minor } from '~/rules/money';
import type { Refusal } from '~/rules/refusal';
import type { HouseSchedule } from './house/schedule';
import type { Products } from './products';

/** What this process's small bets have added to one outcome's liability, and how much of that other bets are now writing. */
export interface UnwrittenLiability {
  amount: Minor;
  carried: Minor;
}

/** What a lower floor needs of a higher one, inside its own transaction. */
export interface Ports {
  /** The ledger asks it of protection: why the player may not stake this much cash now, or null. */
  stakeRefusal: (db: Db, playerId: number, cash: Minor, now: Date) => Promise<Refusal | null>;
  /** A change of number asks it of protection. */
  isOnBreak: (db: Db, playerId: number, now: Date) => Promise<boolean>;
  /** Registration asks it of the wallet. */
  openWallets: (tx: Tx, owners: readonly { id: number; country: Country }[]) => Promise<void>;
}

/** Built once at start, and handed to every domain function. */
export interface Services {
  settings: Settings;
  db: Db;
  clock: Clock;
  jobs: Jobs;
  secrets: Secrets;
  limits: RateLimits;
  realtime: Realtime;
  log: Log;
  house: HouseSchedule;
  cache: TtlCache;
  unwrittenLiability: LRUCache<string, UnwrittenLiability>;
  providers: Providers;
  /** Every registered feed. `settings.FEED` names those that are on. */
  feeds: Feeds;
  products: Products;
  ports: Ports;
  urls: SiteUrls;
}
