import { lazy, Suspense, useState, type ReactNode } from 'react';
import { ClientOnly } from 'remix-utils/client-only';
import { decodeSlip } from '~/rules/slip/state';
import { useShell } from '../shell/data';
import { SlipForm } from './form';
import { useSlip } from './provider';
import type { SlipReply } from './types';

const ScriptedSlip = lazy(() => import('./scripted'));

/** The server's slip, which the client-only one takes over once there is something to work out. */
export function Slip({ reply }: { reply?: SlipReply }): ReactNode {
  const { cookie, picks, figures } = useShell().slip;
  const hasPicks = useSlip().picks.length > 0;
  const [isInUse, setInUse] = useState(hasPicks);
  if (hasPicks && !isInUse) setInUse(true);

  const fromServer = <SlipForm slip={decodeSlip(cookie)} picks={picks} figures={figures} reply={reply} />;
  if (!isInUse) return fromServer;
  return (
    <ClientOnly fallback={fromServer}>
      {() => (
        <Suspense fallback={fromServer}>
          <ScriptedSlip firstReply={reply} />
        </Suspense>
      )}
    </ClientOnly>
  );
}
