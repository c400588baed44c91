import type { Request, RequestHandler, Response } from 'express';
import type { Settings } from '~/platform/settings/index';
import { handler } from '~/http/handlers';
import { translatorOf } from '~/http/preferences';
import { MAX_FORM_BYTES } from '~/http/read-form';
import { isSameOrigin } from '~/http/same-origin';
import { routeOf } from './match-route';
import { MANIFEST_PATH } from './pruned-builds';

/** A page repeats its query in many of its links. */
const MAX_ADDRESS_LENGTH = 4000;
/** Remix's own limit, which its script keeps to. */
const MAX_MANIFEST_ADDRESS_LENGTH = 7680;
/** Remix matches its routes once for each part of a path. */
const MAX_PATH_PARTS = 12;
/** Remix joins the host to the path and reads the two afresh. With these it would serve another address than was screened. */
const SHIFTING_PATH = /\\|\/(\.|%2e){1,2}(\/|$)/i;
const PLAIN_HOST = /^[\w.:[\]-]+$/;

const FORM_TYPES = ['application/x-www-form-urlencoded', 'multipart/form-data'];

interface Fault {
  status: number;
  text: 'otherSite' | 'tooLarge' | 'tooLong' | 'unreadable';
}

/** Turns away an address that no link of ours would have, before any route is looked for. */
export function screenAddresses(settings: Settings): RequestHandler {
  return screening(settings, addressFault);
}

/** Turns away, before any of the body is read, what no form of the route's would send. */
export function screenForms(settings: Settings): RequestHandler {
  const refuseFaults = screening(settings, (request, response) =>
    writeFault(request, routeOf(response).policy.uploadLimit),
  );
  return (request, response, next) => {
    if (request.method === 'GET' || request.method === 'HEAD') return next();
    const { uploadLimit } = routeOf(response).policy;
    // A page that takes files says itself what is too large.
    if (uploadLimit > MAX_FORM_BYTES && lengthOf(request) > uploadLimit)
      return response.redirect(303, `${request.originalUrl}${request.originalUrl.includes('?') ? '&' : '?'}tooLarge=1`);
    void refuseFaults(request, response, next);
  };
}

function screening(
  settings: Settings,
  faultOf: (request: Request, response: Response) => Fault | null,
): RequestHandler {
  return handler(async (request, response, next) => {
    const fault = faultOf(request, response);
    if (!fault) return next();
    const { t } = await translatorOf(request, settings);
    response.status(fault.status).type('text').send(t('errorPage', fault.text));
  });
}

function lengthOf(request: Request): number {
  return Number(request.get('content-length'));
}

function addressFault({ originalUrl: address, path, hostname = '' }: Request): Fault | null {
  const longest = path === MANIFEST_PATH ? MAX_MANIFEST_ADDRESS_LENGTH : MAX_ADDRESS_LENGTH;
  if (address.length > longest || path.split('/').length - 1 > MAX_PATH_PARTS) return { status: 414, text: 'tooLong' };
  const isPlain =
    address.startsWith('/') &&
    !SHIFTING_PATH.test(path) &&
    PLAIN_HOST.test(hostname) &&
    URL.canParse(`http://${hostname}`);
  return isPlain ? null : { status: 400, text: 'unreadable' };
}

function writeFault(request: Request, uploadLimit: number): Fault | null {
  const length = lengthOf(request);
  // Not 403, which apps take for an outage.
  if (!isSameOrigin(request.headers)) return { status: 400, text: 'otherSite' };
  if (Number.isNaN(length)) return { status: 411, text: 'unreadable' };
  if (length > uploadLimit) return { status: 413, text: 'tooLarge' };
  return request.method === 'POST' && request.is(FORM_TYPES) ? null : { status: 400, text: 'unreadable' };
}
