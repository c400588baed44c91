import { PassThrough } from 'node:stream';
import type { AppLoadContext, EntryContext, HandleErrorFunction } from '@remix-run/node';
import { isRouteErrorResponse, RemixServer } from '@remix-run/react';
import { renderToPipeableStream } from 'react-dom/server';
import { screenAt } from '~/routes';
import { faultPage } from '~/server/middleware/plain-page';
import { DocumentContext } from '~/ui/shell/document';
import { loadEntryDialog } from '~/ui/shell/entry-slot';
import { liteStylesFor, stylesFor } from '~/ui/styles/sheets.server';

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  entry: EntryContext,
  { services, visit }: AppLoadContext,
): Promise<Response> {
  headers.set('Content-Type', 'text/html; charset=utf-8');
  // After an action that throws, Remix runs no loader, so the page would have none of its words.
  if (!entry.staticHandlerContext.loaderData.root)
    return new Response(faultPage(visit, status, visit.requestId), { status, headers });
  const isStaffPage = entry.staticHandlerContext.matches.some(({ route }) => route.id === 'admin');
  const look = { country: visit.country, colour: services.house[visit.country].site.colour, theme: visit.theme };
  const isLite = visit.lite && !isStaffPage;
  const page = {
    nonce: visit.nonce,
    css: isLite ? '' : stylesFor(isStaffPage ? 'staff' : visit.tree, look),
    scripts: !visit.lite && !isStaffPage,
  };
  const withLiteStyles = (html: string): string =>
    html.replace('</style>', () => `${liteStylesFor(visit.tree, look, html)}</style>`);
  await loadEntryDialog();
  const bytes = await new Promise<Buffer<ArrayBuffer>>((resolve, reject) => {
    const { pipe } = renderToPipeableStream(
      <DocumentContext.Provider value={page}>
        <RemixServer context={entry} url={request.url} nonce={visit.nonce} />
      </DocumentContext.Provider>,
      {
        nonce: visit.nonce,
        // Nothing is deferred, and a page without scripts could not fill a part that came late.
        onAllReady: () =>
          resolve(
            pipe(new PassThrough({ highWaterMark: 2 ** 20 }))
              .toArray()
              .then((parts: Buffer[]) => Buffer.concat(parts)),
          ),
        onShellError: reject,
        onError: (err) => services.log.error({ err, requestId: visit.requestId }, 'A page failed to render'),
      },
    );
  });
  const whole = isLite ? Buffer.from(withLiteStyles(bytes.toString())) : bytes;
  if (status === 200) visit.onHtml?.(whole);
  return new Response(whole, { status, headers });
}

export const handleError: HandleErrorFunction = (err, { request, context }) => {
  if (request.signal.aborted || isRouteErrorResponse(err)) return;
  context.services.log.error(
    { err, where: screenAt(new URL(request.url).pathname)?.name, requestId: context.visit.requestId },
    'A page failed',
  );
};
