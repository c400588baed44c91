import express, { Router } from 'express';
import { takeProviderNews } from '~/domain/payments/news';
import type { Services } from '~/domain/services';
import { handler, rawBody } from '~/web/express';

/** Providers' callbacks. Signatures are over the raw bytes, so the body is not parsed here. */
export function hooks(services: Services): Router {
  const router = Router().use(express.raw({ type: () => true, limit: '100kb' }));
  for (const { path, read, reply } of services.providers.webhooks) {
    router.post(
      path,
      handler(async (request, response) => {
        const header = (name: string): string | undefined => request.get(name);
        const news = read({
          token: request.params.token ?? '',
          body: rawBody(request),
          header,
          address: request.ip ?? '',
        });
        if (!news) return void response.sendStatus(401);
        // Authentic news that fits nothing is acknowledged too, or it would be sent for ever.
        response.json(reply(await takeProviderNews(services, news)));
      }),
    );
  }
  return router.use((_request, response) => void response.sendStatus(404));
}
