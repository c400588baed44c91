import type { Express, RequestHandler } from 'express';
import type { Services } from '~/domain/services';
import type { Settings } from '~/platform/settings';
import { PRIVATE_RANGES } from '~/platform/settings/kinds';

export function namedProxies({ TRUST_PROXY }: Settings): string[] {
  return TRUST_PROXY ?? ['loopback'];
}

/**
 * A live site is always behind an HTTPS proxy, named or not. So its cookies and links are always for HTTPS, and a peer on
 * a private network is taken for that proxy, or all players would share its rate limits.
 */
export function standBehindProxy(app: Express, settings: Settings): void {
  const isLive = settings.MODE === 'live';
  app.set('trust proxy', [...namedProxies(settings), ...(isLive ? PRIVATE_RANGES : [])]);
  if (isLive) Object.defineProperty(app.request, 'protocol', { value: 'https' });
}

/** Reports it once: a public proxy that is not named, one that keeps the client's address to itself, or none at all. */
export function reportUnknownClients({ log }: Services): RequestHandler {
  let isReported = false;
  return (request, _response, next) => {
    if (!isReported && request.ips.length === 0) {
      isReported = true;
      log.error(
        { peer: request.ip },
        'A request came with no client address from a proxy. Name the proxy in TRUST_PROXY, and have it send X-Forwarded-For',
      );
    }
    next();
  };
}
