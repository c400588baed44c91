import type { ServerBuild } from '@remix-run/node';
import { matchRoutes } from '@remix-run/react';
import type { RequestHandler, Response } from 'express';
import { handler } from '~/http/handlers';
import { DESTINATIONS } from '~/route-tree';
import type { MatchedRoute } from '~/visit/visit';

interface Branch {
  id: string;
  path?: string;
  children: Branch[];
}

const trees = new WeakMap<ServerBuild, Branch[]>();

/** Finds the build and the route that will serve a request, and so its policy, before anything is read or stored. */
export function matchRoute(buildAt: (path: string) => Promise<ServerBuild>): RequestHandler {
  return handler(async (request, response, next) => {
    const build = await buildAt(request.path);
    const matchedRoute = routeAt(build, request.originalUrl);
    Object.assign(response.locals, { build, matchedRoute, priority: matchedRoute.policy.priority });
    next();
  });
}

export function buildOf(response: Response): ServerBuild {
  return response.locals.build as ServerBuild;
}

export function routeOf(response: Response): MatchedRoute {
  return response.locals.matchedRoute as MatchedRoute;
}

/** By Remix's own matcher, on the build's own routes. It throws rather than let a route without a policy be served. */
export function routeAt(build: ServerBuild, address: string): MatchedRoute {
  const url = new URL(`http://site${address}`);
  const isDataRequest = url.pathname.endsWith('.data');
  if (isDataRequest) url.pathname = url.pathname.replace(/\.data$/, '').replace(/^\/_root$/, '/');
  url.searchParams.delete('_routes');
  url.searchParams.delete('index', '');

  if (!trees.has(build)) trees.set(build, branchesUnder(build));
  const layouts = matchRoutes(trees.get(build) ?? [], { pathname: url.pathname })?.map(({ route }) => route.id) ?? [];
  const id = layouts.pop();
  const destination = id && DESTINATIONS.get(id);
  if (!destination) throw new Error(`The route ${id} states no policy`);
  return { ...destination, layouts, url, isDataRequest };
}

function branchesUnder(build: ServerBuild, parent?: string): Branch[] {
  return Object.values(build.routes)
    .filter(({ parentId }) => parentId === parent)
    .map(({ id, path }) => ({ id, path, children: branchesUnder(build, id) }));
}
