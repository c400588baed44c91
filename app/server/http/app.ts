import { randomBytes } from 'node:crypto';
import compression from 'compression';
import { sql } from 'drizzle-orm';
import express, { type ErrorRequestHandler, type Express, type RequestHandler, type Response } from 'express';
import helmet from 'helmet';
import { operatorApi } from '~/admin/api';
import { playerApi } from '~/api/router';
import type { Services } from '~/domain/services';
import { translatorFor } from '~/locales/translator';
import type { Settings } from '~/platform/settings/index';
import { handler } from '~/web/express';
import { hooks } from './hooks';
import { pageHandlers, type Pages } from './pages';

interface Options {
  pages: Pages;
  /** Lets the `uwanja` command reach this server's embedded database. */
  commandToken: string;
  isReady: () => boolean;
}

export function createApp(services: Services, { pages, commandToken, isReady }: Options): Express {
  const app = express();
  app.set('trust proxy', services.settings.TRUST_PROXY);
  app.set('query parser', 'simple');
  app.set('etag', false);

  app.get(
    '/healthz',
    handler(async (_request, response) => {
      const ok =
        isReady() &&
        (await services.db.execute(sql`select 1`).then(
          () => true,
          () => false,
        ));
      response.status(ok ? 200 : 503).json({ ok });
    }),
  );

  app.use(securityHeaders(pages.mode, services.settings), pages.assets, compression({ threshold: 512 }));
  app.use((_request, response, next) => {
    response.set('Cache-Control', 'private, no-cache');
    next();
  });
  app.use('/hooks', hooks(services));
  app.use('/admin/api', operatorApi(services, commandToken));
  app.use(playerApi(services));
  app.use(pageHandlers(services, pages));
  app.use(lastResort(services));
  return app;
}

function securityHeaders(mode: Pages['mode'], { RETURN_ORIGINS, PAYSTACK_BASE_URL }: Settings): RequestHandler[] {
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
    frameAncestors: ["'self'"],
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
    }),
  ];
}

/** For faults before a page or a call was reached, such as an address that cannot be decoded. */
function lastResort({ log }: Services): ErrorRequestHandler {
  return (err: Error & { status?: number }, _request, response, next) => {
    const status = err.status && err.status < 500 ? err.status : 500;
    if (status === 500) log.error({ err }, 'A request failed');
    if (response.headersSent) return next(err);
    void translatorFor().then(({ t }) =>
      response
        .status(status)
        .type('text')
        .send(t('errorPage', status === 500 ? 'fault' : 'unreadable')),
    );
  };
}
