import { pathToFileURL } from 'node:url';
import { createRequestHandler } from '@remix-run/express';
import type { ServerBuild } from '@remix-run/node';
import type { RequestHandler } from 'express';
import sirv from 'sirv';
import type { Services } from '~/domain/services';
import { packagePath } from '~/platform/package-root';
import { handler } from '~/http/handlers';
import { admit, contextOf, runIfAdmitted } from './admission';
import { deviceRedirect } from './device-redirect';
import { buildOf, matchRoute } from './match-route';
import { MANIFEST_PATH, prunedBuilds, routeManifest, withMiddleware } from './pruned-builds';
import { screenAddresses, screenForms } from './screening';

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
    withMiddleware(
      (await import(pathToFileURL(packagePath('build/server/index.js')).href)) as ServerBuild,
      runIfAdmitted,
    );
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
    withMiddleware((await vite.ssrLoadModule('virtual:remix/server-build')) as ServerBuild, runIfAdmitted);
  return { mode: 'development', assets: vite.middlewares, build };
}

export function pageHandlers(services: Services, pages: Pages): RequestHandler[] {
  const { settings } = services;
  const buildAt = async (path: string): Promise<ServerBuild> => (await pages.pruned?.())?.(path) ?? pages.build();

  const manifests = handler(async (request, response, next) => {
    const buildFor = request.path === MANIFEST_PATH && (await pages.pruned?.());
    const manifest = buildFor && routeManifest(buildFor, new URL(request.url, 'http://site'));
    if (!manifest) return next();
    response.set('Cache-Control', 'public, max-age=31536000, immutable').json(manifest);
  });

  const handlers = new WeakMap<ServerBuild, ReturnType<typeof createRequestHandler>>();
  const remix = handler(async (request, response, next) => {
    const build = buildOf(response);
    if (!handlers.has(build))
      handlers.set(
        build,
        createRequestHandler({ build, mode: pages.mode, getLoadContext: (_, own) => contextOf(own) }),
      );
    await handlers.get(build)?.(request, response, next);
  });

  return [
    screenAddresses(settings),
    manifests,
    matchRoute(buildAt),
    screenForms(settings),
    deviceRedirect,
    admit(services),
    remix,
  ];
}
