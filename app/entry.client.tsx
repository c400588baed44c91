import { RemixBrowser } from '@remix-run/react';
import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { DocumentContext, STYLES_ID } from '~/ui/shell/document';

// The styles are read back from the page, so that they are not downloaded again inside a script.
const styles = document.getElementById(STYLES_ID);
const page = { nonce: styles?.nonce ?? '', css: styles?.innerHTML ?? '', scripts: true };

startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <DocumentContext.Provider value={page}>
        <RemixBrowser />
      </DocumentContext.Provider>
    </StrictMode>,
  );
});
