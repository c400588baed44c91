import type { RequestHandler } from 'express';
import { CACHE_CONTROL, type Policy } from '~/rules/policy';

/** For what Express serves alike in every country. */
export type EndpointPolicy<Who> = Policy<Who> & { product: null };

export const PUBLIC_READ: EndpointPolicy<'open'> = {
  who: 'open',
  product: null,
  caching: 'private',
  uploadLimit: 0,
  priority: 'normal',
};

/** Labels the request with its priority, and sets its caching. */
export function followPolicy({ priority, caching }: EndpointPolicy<unknown>): RequestHandler {
  return (_request, response, next) => {
    response.locals.priority = priority;
    response.set('Cache-Control', CACHE_CONTROL[caching]);
    next();
  };
}
