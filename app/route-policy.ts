import type { Policy } from './rules/policy';
import type { Role } from './rules/roles';

/**
 * Who may use a page. `open` is anyone, `visitor` anyone who is not logged in, and `player` anyone who is. Maintenance
 * and a wrong region turn all three away, but not `always`, which is anyone too, nor staff. The owner has every role.
 */
export type Audience = 'always' | 'open' | 'visitor' | 'player' | { staff: readonly Role[] };

export type RoutePolicy<Who extends Audience = Audience> = Policy<Who>;

export function policy<const Who extends Audience>(
  who: Who,
  product: RoutePolicy['product'],
  caching: Exclude<RoutePolicy['caching'], 'public'>,
  uploadLimit: number,
  priority: RoutePolicy['priority'],
): RoutePolicy<Who> {
  return { who, product, caching, uploadLimit, priority };
}
