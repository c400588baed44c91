import type { IncomingHttpHeaders } from 'node:http';

/** False if a browser says that another site made this request. Clients that send no Origin pass; forms also carry a token. */
export function isSameOrigin(headers: IncomingHttpHeaders): boolean {
  const { origin } = headers;
  if (origin === undefined) return headers['sec-fetch-site'] !== 'cross-site';
  const host = String(headers['x-forwarded-host'] ?? headers.host)
    .split(',')[0]
    ?.trim();
  return URL.canParse(origin) && new URL(origin).host === host;
}
