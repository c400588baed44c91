import type { Services } from '~/domain/services';
import { createDemoFeed } from '~/providers/feeds/demo/feed';
import type { Feed } from '~/providers/feeds/feed';
import { createOddsApiFeed } from '~/providers/feeds/odds-api/feed';

/** Everything of which a site can have several kinds. A new kind is registered here, and nowhere else. */
export interface Registry {
  feeds: Record<string, (services: Services) => Feed>;
}

export const REGISTRY: Registry = {
  feeds: {
    demo: ({ secrets }) => createDemoFeed(secrets.label('demo-feed', '')),
    'odds-api': ({ settings, log }) => createOddsApiFeed(settings, log),
  },
};
