import type { Request, RequestHandler } from 'express';
import { pathInTree, type Tree } from '~/routes';

/** Sends a phone to the mobile tree and a desktop to /pc, with the query string. Other clients get what they ask for. */
export const deviceRedirect: RequestHandler = (request, response, next) => {
  if (request.method !== 'GET' && request.method !== 'HEAD') return next();
  const target = pathInTree(request.path, deviceOf(request));
  if (target === null) return next();
  const query = /\?.*/.exec(request.originalUrl)?.[0] ?? '';
  response.vary('User-Agent').redirect(target + query);
};

function deviceOf(request: Request): Tree | null {
  const agent = request.get('user-agent') ?? '';
  if (request.get('sec-ch-ua-mobile') === '?1' || /Mobi|Android|iPhone|iPad|Opera Mini|KAIOS/i.test(agent))
    return 'mobile';
  return /Windows NT|Macintosh|X11|CrOS/.test(agent) ? 'pc' : null;
}
