import { PassThrough } from 'node:stream';
import {
  createReadableStreamFromReadable,
  type AppLoadContext,
  type EntryContext,
  type HandleErrorFunction,
} from '@remix-run/node';
import { isRouteErrorResponse, RemixServer } from '@remix-run/react';
import { renderToPipeableStream } from 'react-dom/server';
import { DocumentContext } from '~/ui/shell/document';
import { loadEntryDialog } from '~/ui/shell/entry-slot';
import { stylesFor } from '~/ui/styles/sheets.server';

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  entry: EntryContext,
  { services, visit }: AppLoadContext,
): Promise<Response> {
  const isStaffPage = entry.staticHandlerContext.matches.some(({ route }) => route.id === 'admin');
  const page = {
    nonce: visit.nonce,
    css: stylesFor(isStaffPage ? 'staff' : visit.tree),
    scripts: !visit.lite && !isStaffPage,
  };
  await loadEntryDialog();
  return new Promise((resolve, reject) => {
    const { pipe } = renderToPipeableStream(
      <DocumentContext.Provider value={page}>
        <RemixServer context={entry} url={request.url} nonce={visit.nonce} />
      </DocumentContext.Provider>,
      {
        nonce: visit.nonce,
        // Nothing is deferred, and a page without scripts could not fill a part that came late.
        onAllReady() {
          headers.set('Content-Type', 'text/html; charset=utf-8');
          resolve(new Response(createReadableStreamFromReadable(pipe(new PassThrough())), { status, headers }));
        },
        onShellError: reject,
        onError: (err) => services.log.error({ err }, 'A page failed to render'),
      },
    );
  });
}

export const handleError: HandleErrorFunction = (err, { request, context }) => {
  if (request.signal.aborted || (isRouteErrorResponse(err) && err.status < 500)) return;
  context.services.log.error({ err, path: new URL(request.url).pathname }, 'A page failed');
};
