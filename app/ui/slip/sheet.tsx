import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useSite } from '../shell/data';
import ScriptedSlip from './scripted';

/** On a phone the slip rises over the page, so that the player keeps their place in the list. */
export default function SlipSheet({ onClose }: { onClose: () => void }): ReactNode {
  const { slip, shell } = useSite().text;
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const sheet = dialog.current;
    const closeFromBackdrop = (event: MouseEvent): void => void (event.target === sheet && sheet?.close());
    if (!sheet?.open) sheet?.showModal();
    sheet?.addEventListener('click', closeFromBackdrop);
    return () => sheet?.removeEventListener('click', closeFromBackdrop);
  }, []);

  return (
    <dialog className="sheet" ref={dialog} onClose={onClose} aria-label={slip.title}>
      <header className="slip-head">
        <h2>{slip.title}</h2>
        <button className="icon" aria-label={shell.close} onClick={() => dialog.current?.close()}>
          <X />
        </button>
      </header>
      <ScriptedSlip />
    </dialog>
  );
}
