import type { Request, RequestHandler } from 'express';
import { pathInTree, screenAt, type Tree } from '~/routes';

/** Sends a phone to the mobile tree and a desktop to /pc, with the query string. Other clients get what they ask for. */
export const deviceRedirect: RequestHandler = (request, response, next) => {
  if (request.method !== 'GET' && request.method !== 'HEAD') return next();
  const target = pathInTree(request.path, deviceOf(request));
  if (target === null) return next();
  const query = [/\?(.*)/.exec(request.originalUrl)?.[1], filterInPath(request.path)].filter(Boolean).join('&');
  response.vary('User-Agent').redirect(query ? `${target}?${query}` : target);
};

export function deviceOf(request: Request): Tree | null {
  const agent = request.get('user-agent') ?? '';
  if (request.get('sec-ch-ua-mobile') === '?1' || /Mobi|Android|iPhone|iPad|Opera Mini|KAIOS/i.test(agent))
    return 'mobile';
  return /Windows NT|Macintosh|X11|CrOS/.test(agent) ? 'pc' : null;
}

/** Two mobile addresses hold a filter that the desktop takes in its query. */
function filterInPath(path: string): string | undefined {
  const { name, rest } = screenAt(path) ?? {};
  return name === 'oneLottery' ? `gameId=${rest}` : name === 'settledBets' ? 'status=settled' : undefined;
}
