import express, { Router } from 'express';
import { applyEvidence } from '~/domain/payments/evidence';
import type { Services } from '~/domain/services';
import { handler, rawBody } from '~/web/express';

/** Providers' callbacks. Signatures are over the raw bytes, so the body is not parsed here. */
export function hooks(services: Services): Router {
  return Router().post(
    '/:provider',
    express.raw({ type: () => true, limit: '100kb' }),
    handler(async (request, response) => {
      const provider = Object.values(services.cashiers).find(({ name }) => name === request.params.provider);
      if (!provider) return void response.sendStatus(404);
      const evidence = provider.readCallback(rawBody(request), (name) => request.get(name));
      if (!evidence) return void response.sendStatus(401);
      // Authentic evidence that matches nothing is logged, and acknowledged so that it is not sent for ever.
      response.json({ matched: await applyEvidence(services, provider.name, evidence) });
    }),
  );
}
