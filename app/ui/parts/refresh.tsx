import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRereadWhen } from '../live/hooks';
import { useHere, useSite } from '../shell/data';
import { WithoutScripts } from '../shell/document';

/** Stands in for the live connection where no script runs. */
export function RefreshLink(): ReactNode {
  const here = useHere();
  const { refresh } = useSite().text.shell;
  return (
    <WithoutScripts>
      <a className="refresh" href={here()}>
        <RefreshCw />
        {refresh}
      </a>
    </WithoutScripts>
  );
}

/** Reads the page again every few seconds while something is awaited, with scripts or without. */
export function KeepChecking({ seconds }: { seconds: number }): ReactNode {
  useRereadWhen(true, seconds * 1000);
  return (
    <WithoutScripts>
      <meta httpEquiv="refresh" content={String(seconds * 2)} />
    </WithoutScripts>
  );
}
