import { pathToFileURL } from 'node:url';
import { createRequestHandler } from '@remix-run/express';
import type { AppLoadContext, ServerBuild } from '@remix-run/node';
import type { Request, RequestHandler, Response } from 'express';
import sirv from 'sirv';
import type { Services } from '~/domain/services';
import { packagePath } from '~/platform/package-root';
import { noteArrival } from '~/visit/arrival';
import { handler } from '~/http/handlers';
import { withGuards } from '~/visit/guards';
import { openVisit } from '~/visit/visit';
import { deviceRedirect } from './device-redirect';
import { MANIFEST_PATH, prunedBuilds, routeManifest } from './pruned-builds';
import { screenRequests } from './screening';

export interface Pages {
  mode: 'production' | 'development';
  assets: RequestHandler;
  build: () => Promise<ServerBuild>;
  /** The build for each path. In development the routes change, so there is none. */
  pruned?: () => Promise<(path: string) => ServerBuild>;
}

export function builtPages(): Pages {
  let build: Promise<ServerBuild> | undefined;
  const assets = sirv(packagePath('build/client'), {
    brotli: true,
    gzip: true,
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'public, max-age=86400',
      ),
  });
  const load = async (): Promise<ServerBuild> =>
    withGuards((await import(pathToFileURL(packagePath('build/server/index.js')).href)) as ServerBuild);
  let pruned: Promise<(path: string) => ServerBuild> | undefined;
  return {
    mode: 'production',
    assets,
    build: () => (build ??= load()),
    pruned: () => (pruned ??= (build ??= load()).then(prunedBuilds)),
  };
}

export async function developmentPages(): Promise<Pages> {
  const vite = await (await import('vite')).createServer({ server: { middlewareMode: true } });
  const build = async (): Promise<ServerBuild> =>
    withGuards((await vite.ssrLoadModule('virtual:remix/server-build')) as ServerBuild);
  return { mode: 'development', assets: vite.middlewares, build };
}

export function pageHandlers(services: Services, { build, pruned, mode }: Pages): RequestHandler[] {
  async function getLoadContext(request: Request, response: Response): Promise<AppLoadContext> {
    const context = { services, visit: await openVisit(services, request, response) };
    // Back shows a stored page without asking, and so would show it to whoever has the phone after a logout.
    if (context.visit.player || /^\/admin/i.test(request.path)) response.set('Cache-Control', 'private, no-store');
    await noteArrival(context, request.query);
    return context;
  }
  const handlers = new Map<ServerBuild | typeof build, ReturnType<typeof createRequestHandler>>();
  const remix = handler(async (request, response, next) => {
    const buildFor = await pruned?.();
    const manifest =
      buildFor && request.path === MANIFEST_PATH && routeManifest(buildFor, new URL(request.url, 'http://site'));
    if (manifest) return void response.set('Cache-Control', 'public, max-age=31536000, immutable').json(manifest);
    const own = buildFor?.(request.path) ?? build;
    if (!handlers.has(own)) handlers.set(own, createRequestHandler({ build: own, mode, getLoadContext }));
    await handlers.get(own)?.(request, response, next);
  });
  return [screenRequests(services.settings), deviceRedirect, remix];
}
