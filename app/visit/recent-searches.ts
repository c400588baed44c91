import { DAY } from '~/rules/time';
import type { Visit } from './visit';

const COOKIE = 'searches';
const KEPT = 5;
const LONGEST = 30;

export function recentSearches({ cookies }: Visit): string[] {
  return new URLSearchParams(cookies.get(COOKIE)).getAll('q').slice(0, KEPT);
}

export function rememberSearch(visit: Visit, search: string): void {
  if (search.length > LONGEST) return;
  const searches = [
    search,
    ...recentSearches(visit).filter((earlier) => earlier.toLowerCase() !== search.toLowerCase()),
  ].slice(0, KEPT);
  visit.cookies.set(COOKIE, new URLSearchParams(searches.map((each) => ['q', each])).toString(), {
    lifetimeMs: 30 * DAY,
  });
}

export function forgetSearches({ cookies }: Visit): void {
  cookies.clear(COOKIE);
}
