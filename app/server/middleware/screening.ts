import type { Request, RequestHandler } from 'express';
import { staffPath } from '~/staff-routes';
import type { Settings } from '~/platform/settings/index';
import { MAX_FILE_BYTES } from '~/providers/feeds/football-data/read';
import { handler } from '~/http/handlers';
import { translatorOf } from '~/http/preferences';
import { MAX_FORM_BYTES } from '~/http/read-form';
import { isSameOrigin } from '~/http/same-origin';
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

/** A picture that is well over its limit is still read, so that the form can come back with what was typed. */
const UPLOAD_BYTES = { [staffPath('import')]: MAX_FILE_BYTES, [staffPath('content-item')]: MAX_FILE_BYTES };
const FORM_TYPES = ['application/x-www-form-urlencoded', 'multipart/form-data'];

interface Fault {
  status: number;
  text: 'otherSite' | 'tooLarge' | 'tooLong' | 'unreadable';
}

/** Turns away, before any of the body is read, what no link or form of ours would send. */
export function screenRequests(settings: Settings): RequestHandler {
  return handler(async (request, response, next) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const isUpload = !isRead && Object.hasOwn(UPLOAD_BYTES, request.path);
    const length = Number(request.get('content-length'));
    if (isUpload && length > (UPLOAD_BYTES[request.path] ?? 0) + MAX_FORM_BYTES)
      return response.redirect(303, `${request.originalUrl}${request.originalUrl.includes('?') ? '&' : '?'}tooLarge=1`);

    const fault = addressFault(request) ?? (isRead ? null : writeFault(request, length, isUpload));
    if (!fault) return next();
    const { t } = await translatorOf(request, settings);
    response.status(fault.status).type('text').send(t('errorPage', fault.text));
  });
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

function writeFault(request: Request, length: number, isUpload: boolean): Fault | null {
  // Not 403, which apps take for an outage.
  if (!isSameOrigin(request.headers)) return { status: 400, text: 'otherSite' };
  if (Number.isNaN(length)) return { status: 411, text: 'unreadable' };
  if (length > MAX_FORM_BYTES && !isUpload) return { status: 413, text: 'tooLarge' };
  return request.method === 'POST' && request.is(FORM_TYPES) ? null : { status: 400, text: 'unreadable' };
}
