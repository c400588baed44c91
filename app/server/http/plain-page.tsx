import { renderToStaticMarkup } from 'react-dom/server';
import type { Translator } from '~/locales/translator';

/** A page that needs no database, no script and no other request. */
export function plainPage({ language, t }: Translator, title: string, ...lines: string[]): string {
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
