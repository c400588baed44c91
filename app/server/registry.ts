import { SPORTS_RECORD } from '~/domain/betting/product';
import { GAMES_RECORD } from '~/domain/games/product';
import type { Products } from '~/domain/products';
import { readSettings, type Settings } from '~/platform/settings';
import { demoFeed } from '~/providers/feeds/demo/feed';
import { feedConflicts } from '~/providers/feeds/conflicts';
import type { Feeds } from '~/providers/feeds/feed';
import { oddsApiFeed } from '~/providers/feeds/odds-api/feed';

/** Everything of which a site can have several kinds. A new kind is registered here, and nowhere else. */
export interface Registry {
  products: Products;
  feeds: Feeds;
}

export const REGISTRY: Registry = {
  products: { sports: SPORTS_RECORD, virtual: GAMES_RECORD, lottery: GAMES_RECORD, casino: GAMES_RECORD },
  feeds: { demo: demoFeed, 'odds-api': oddsApiFeed },
};

/** Reads the environment, and also checks it against what is registered. */
export function readSiteSettings(environment: Record<string, string | undefined>, registry = REGISTRY): Settings {
  return readSettings(environment, (settings) => feedConflicts(settings, registry.feeds));
}
