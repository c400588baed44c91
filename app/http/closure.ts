import type { Request } from 'express';
import type { Services } from '~/domain/services';
import type { Country } from '~/rules/countries';

export type Closure = 'maintenance' | 'region';

/** Why the site is closed to this request, if it is. A request that the proxy has not placed is let in. */
export function closureFor(
  { house, settings: { REGION_HEADER } }: Services,
  headers: Request['headers'],
  country: Country,
): Closure | null {
  if (house[country].maintenance) return 'maintenance';
  const region = REGION_HEADER && headers[REGION_HEADER.toLowerCase()];
  return region && String(region).toLowerCase() !== country ? 'region' : null;
}
