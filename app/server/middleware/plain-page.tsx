import { renderToStaticMarkup } from 'react-dom/server';
import type { Translator } from '~/locales/translator';

type Words = Pick<Translator, 'language' | 't'>;

/** For a fault that leaves none of the site's own frame to show it in. */
export function faultPage(words: Words, status: number, requestId: string): string {
  const { t } = words;
  const lines =
    status < 500
      ? [t('errorPage', status === 404 ? 'notFound' : 'unreadable')]
      : [t('errorPage', status === 503 ? 'outage' : 'fault'), t('errorPage', 'reference', { requestId })];
  return plainPage(words, t('errorPage', 'faultTitle'), ...lines);
}

/** A page that needs no database, no script and no other request. */
export function plainPage({ language, t }: Words, title: string, ...lines: string[]): string {
  const page = (
    <html lang={language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{title}</title>
        <link rel="icon" href="data:," />
      </head>
      <body style={{ font: '16px/1.5 system-ui, sans-serif', textAlign: 'center' }}>
        <main style={{ maxWidth: 420, margin: '20vh auto', padding: 16 }}>
          <h1 style={{ fontSize: 22 }}>{title}</h1>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
          <a href="?" style={{ display: 'inline-block', padding: 12, fontWeight: 700 }}>
            {t('errorPage', 'retry')}
          </a>
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
