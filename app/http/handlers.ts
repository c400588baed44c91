import type { NextFunction, Request, RequestHandler, Response } from 'express';
import type { Origin } from '~/domain/players/human-check';
import type { Language } from '~/rules/languages';

/** Express 4 does not catch a rejected promise. */
export function handler(
  handle: (request: Request, response: Response, next: NextFunction) => Promise<void>,
): RequestHandler {
  return (request, response, next) => void handle(request, response, next).catch(next);
}

/** What `express.raw` read, which for an empty body is not a buffer. */
export function rawBody(request: Request): Buffer {
  return Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
}

export function originOf(request: Request, language: Language, humanProof?: string): Origin {
  return { address: request.ip ?? '', userAgent: request.get('user-agent') ?? '', language, humanProof };
}
