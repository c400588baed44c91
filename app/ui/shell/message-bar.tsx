import { Form } from '@remix-run/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { POP_UP_ENDPOINT } from '~/routes';
import { updateDevice, useDevice } from '../device/events';
import { ContentLink } from '../parts/content-link';
import { useHere, useShell, useSite } from './data';

/** What the site has to say to everyone, or why a login ended. */
export function MessageBar(): ReactNode {
  const { shell } = useSite().text;
  const { notice } = useShell();
  const here = useHere();
  if (useDevice('hasChunkFailed'))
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
