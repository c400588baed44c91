import { useEffect, useState, type ReactNode } from 'react';
import type { ShellData } from './data';

let EntryDialog: typeof import('./entry-dialog').default | undefined;

/** The server always has the dialog, and a browser fetches it before hydrating a page that shows it. */
export async function loadEntryDialog(): Promise<void> {
  EntryDialog = (await import('./entry-dialog')).default;
}

/** Keeps the login dialog's form code out of every other page's script. `lazy` could not hydrate it in step with the page. */
export function EntrySlot(props: NonNullable<ShellData['dialog']>): ReactNode {
  const [, setLoaded] = useState(false);
  useEffect(() => {
    // The server can render it too.
    loadEntryDialog().then(
      () => setLoaded(true),
      () => location.reload(),
    );
  }, []);
  return EntryDialog && <EntryDialog {...props} />;
}
