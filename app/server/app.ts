import { constants } from 'node:zlib';
import { randomBytes } from 'node:crypto';
import compression from 'compression';
import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type RequestHandler,
  type Response,
} from 'express';
import helmet from 'helmet';
import { authorise, operatorApi } from '~/api/operator/router';
import { playerApi } from '~/api/player/router';
import type { Services } from '~/domain/services';
import { isOutage } from '~/platform/database/outage';
import type { Settings } from '~/platform/settings/index';
import { handler } from '~/http/handlers';
import { translatorOf } from '~/http/preferences';
import { hooks } from './middleware/hooks';
import { installFiles } from './middleware/install';
import { observe } from './middleware/observe';
import { pageHandlers, type Pages } from './middleware/pages';
import { faultPage } from './middleware/plain-page';
import { reportUnknownClients, standBehindProxy } from './middleware/proxy';
import { visitorCache } from './middleware/visitor-cache';

interface Options {
  pages: Pages;
  /** Lets the `uwanja` command reach this server's embedded database. */
  commandToken: string;
  isHealthy: () => Promise<boolean>;
}

export function createApp(services: Services, { pages, commandToken, isHealthy }: Options): Express {
  const app = express();
  standBehindProxy(app, services.settings);
  app.set('query parser', 'simple');
  app.set('etag', false);

  const { watch, metrics } = observe(services);
  app.use(watch);
  app.get(
    '/healthz',
    handler(async (_request, response) => {
      const ok = await isHealthy();
      response.status(ok ? 200 : 503).json({ ok });
    }),
  );

  app.get(['/metrics', '/admin/api/metrics'], authorise([services.settings.ADMIN_TOKEN]), metrics);
  app.use('/hooks', hooks(services));
  // The sandbox's stand-ins call the hooks of whichever process runs their job, so a worker has those too.
  if (services.settings.ROLE === 'worker') return app.use(lastResort(services));

  if (pages.mode === 'production') app.use(visitorCache(services));
  // Pages are small, and Brotli's default window takes longer to set up than they take to compress.
  app.use(
    securityHeaders(pages.mode, services.settings),
    pages.assets,
    compression({ threshold: 512, brotli: { params: { [constants.BROTLI_PARAM_LGWIN]: 17 } } }),
  );
  app.use((_request, response, next) => {
    response.set('Cache-Control', 'private, no-cache');
    next();
  });
  app.use(installFiles(services));
  app.use('/admin/api', operatorApi(services, commandToken));
  if (services.settings.MODE === 'live') app.use(reportUnknownClients(services));
  app.use(playerApi(services));
  app.use(pageHandlers(services, pages));
  app.use(lastResort(services));
  return app;
}

function securityHeaders(
  mode: Pages['mode'],
  { RETURN_ORIGINS, FRAME_ORIGINS, EMBED_ORIGINS, PAYSTACK_BASE_URL }: Settings,
): RequestHandler[] {
  const nonce = (_request: unknown, response: unknown): string =>
    `'nonce-${(response as Response).locals.nonce as string}'`;
  const directives = {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'", nonce],
    styleSrc: ["'self'", nonce],
    styleSrcAttr: ["'unsafe-inline'"],
    imgSrc: ["'self'", 'data:'],
    baseUri: ["'none'"],
    objectSrc: ["'none'"],
    frameAncestors: [
      (request: unknown) =>
        (request as Request).path.startsWith('/admin') ? "'none'" : ["'self'", ...FRAME_ORIGINS].join(' '),
    ],
    frameSrc: ["'self'", ...EMBED_ORIGINS],
    // Browsers apply this to the redirect after a form too.
    formAction: ["'self'", 'https://checkout.paystack.com', new URL(PAYSTACK_BASE_URL).origin, ...RETURN_ORIGINS],
  };
  return [
    (_request, response, next) => {
      response.locals.nonce = randomBytes(12).toString('base64url');
      next();
    },
    helmet({
      // Vite injects scripts and styles of its own in development.
      contentSecurityPolicy: mode === 'production' && { useDefaults: false, directives },
      // Under helmet's default of no-referrer, browsers post forms with "Origin: null".
      referrerPolicy: { policy: 'same-origin' },
      // It cannot name other sites, and would overrule the policy in old browsers.
      xFrameOptions: FRAME_ORIGINS.length === 0,
    }),
  ];
}

/** For faults before a page or a call was reached, such as an address that cannot be decoded. */
function lastResort({ log, settings }: Services): ErrorRequestHandler {
  return (err: Error & { status?: number }, request, response, next) => {
    const status = err.status && err.status < 500 ? err.status : isOutage(err) ? 503 : 500;
    const requestId = response.locals.requestId as string;
    if (status >= 500) log.error({ err, requestId }, 'A request failed');
    if (response.headersSent) return next(err);
    if (status === 503) response.set('Retry-After', '5');
    void translatorOf(request, settings).then((translator) =>
      response
        .status(status)
        .type('html')
        .send(faultPage(translator, status, requestId)),
    );
  };
}
