import type { Db } from '~/platform/database/types';
import type { Jobs } from '~/platform/jobs';
import type { Log } from '~/platform/log';
import type { Secrets } from '~/platform/secrets';

/** The site's addresses, which are known only once it listens. */
export interface SiteUrls {
  /** Where this process reaches itself. */
  own: string;
  /** Where providers call back. */
  public: () => string;
}

/** What an adapter or a stand-in may use of the platform. */
export interface ProviderDependencies {
  db: Db;
  jobs: Jobs;
  secrets: Secrets;
  log: Log;
  urls: SiteUrls;
}
