import { pathToFileURL } from 'node:url';
import { createRequestHandler } from '@remix-run/express';
import type { AppLoadContext, ServerBuild } from '@remix-run/node';
import type { Request, RequestHandler, Response } from 'express';
import sirv from 'sirv';
import { staffPath } from '~/admin/routes';
import type { Services } from '~/domain/services';
import { packagePath } from '~/platform/package-root';
import type { Settings } from '~/platform/settings/index';
import { MAX_FILE_BYTES } from '~/providers/feeds/football-data/read';
import { noteArrival } from '~/web/arrival';
import { handler } from '~/web/express';
import { withGuards } from '~/web/guards';
import { translatorOf } from '~/web/preferences';
import { openVisit } from '~/web/visit';
import { deviceRedirect } from './device-redirect';
import { isSameOrigin } from './origin';
import { prunedBuilds, routeManifest } from './pruned-builds';

const MAX_FORM_BYTES = 100_000;
/** A picture that is well over its limit is still read, so that the form can come back with what was typed. */
const UPLOAD_BYTES = { [staffPath('import')]: MAX_FILE_BYTES, [staffPath('content-item')]: MAX_FILE_BYTES };
const FORM_TYPES = ['application/x-www-form-urlencoded', 'multipart/form-data'];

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
    await noteArrival(context, request.query);
    return context;
  }
  const handlers = new Map<ServerBuild | typeof build, ReturnType<typeof createRequestHandler>>();
  const remix = handler(async (request, response, next) => {
    const buildFor = await pruned?.();
    const manifest =
      buildFor && request.path === '/__manifest' && routeManifest(buildFor, new URL(request.url, 'http://site'));
    if (manifest) return void response.set('Cache-Control', 'public, max-age=31536000, immutable').json(manifest);
    const own = buildFor?.(request.path) ?? build;
    if (!handlers.has(own)) handlers.set(own, createRequestHandler({ build: own, mode, getLoadContext }));
    await handlers.get(own)?.(request, response, next);
  });
  return [deviceRedirect, screenWrites(services.settings), remix];
}

/** Turns away, before any of the body is read, what no form of ours would send. */
function screenWrites(settings: Settings): RequestHandler {
  return handler(async (request, response, next) => {
    if (request.method === 'GET' || request.method === 'HEAD') return next();
    const isUpload = Object.hasOwn(UPLOAD_BYTES, request.path);
    const length = Number(request.get('content-length'));
    if (isUpload && length > (UPLOAD_BYTES[request.path] ?? 0) + MAX_FORM_BYTES)
      return response.redirect(303, `${request.originalUrl}${request.originalUrl.includes('?') ? '&' : '?'}tooLarge=1`);

    const fault = faultOf(request, length, isUpload);
    if (!fault) return next();
    const { t } = await translatorOf(request, settings);
    response.status(fault.status).type('text').send(t('errorPage', fault.text));
  });
}

function faultOf(
  request: Request,
  length: number,
  isUpload: boolean,
): { status: number; text: 'otherSite' | 'tooLarge' | 'unreadable' } | null {
  // Not 403, which apps take for an outage.
  if (!isSameOrigin(request.headers)) return { status: 400, text: 'otherSite' };
  if (Number.isNaN(length)) return { status: 411, text: 'unreadable' };
  if (length > MAX_FORM_BYTES && !isUpload) return { status: 413, text: 'tooLarge' };
  return request.method === 'POST' && request.is(FORM_TYPES) ? null : { status: 400, text: 'unreadable' };
}
