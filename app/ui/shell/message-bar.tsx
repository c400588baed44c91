import { Form, useNavigation } from '@remix-run/react';
import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { POP_UP_ENDPOINT } from '~/routes';
import { report, updateDevice, useDevice } from '../device/events';
import { ContentLink } from '../parts/content-link';
import { useHere, useShell, useSite } from './data';

const REQUEST_TIMEOUT_MS = 30_000;

/** What the site has to say to everyone, or why a login ended. */
export function MessageBar(): ReactNode {
  const { shell, errorPage } = useSite().text;
  const { notice } = useShell();
  const here = useHere();
  const hasChunkFailed = useDevice('hasChunkFailed');
  if (useIsStalled())
    return (
      <div className="message-bar" role="alert">
        <p>
          {errorPage.offline} <a href={here()}>{errorPage.retry}</a>
        </p>
      </div>
    );
  if (hasChunkFailed)
    return (
      <div className="message-bar" role="alert">
        <p>{shell.chunkFailed}</p>
        <button className="icon" aria-label={shell.close} onClick={() => updateDevice({ hasChunkFailed: false })}>
          <X />
        </button>
      </div>
    );
  return (
    notice && (
      <Form className="message-bar" method="post" action={POP_UP_ENDPOINT} replace preventScrollReset>
        <p role="status">{notice.to ? <ContentLink to={notice.to}>{notice.text}</ContentLink> : notice.text}</p>
        <input type="hidden" name="back" value={here()} />
        <button className="icon" name="notice" value={notice.id} aria-label={shell.close}>
          <X />
        </button>
      </Form>
    )
  );
}

function useIsStalled(): boolean {
  const awaited = useNavigation().location?.key;
  const [stalled, setStalled] = useState<string>();
  useEffect(() => {
    if (!awaited) return;
    const timer = setTimeout(() => {
      setStalled(awaited);
      report('api_request_error', 'No answer in 30 seconds');
    }, REQUEST_TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, [awaited]);
  return awaited !== undefined && awaited === stalled;
}
