import { Outlet } from '@remix-run/react';
import type { ReactNode } from 'react';
import { useShell } from '~/ui/shell/data';

export default function ReadingFrame(): ReactNode {
  return (
    <main id="content" className="alone reading-page">
      <h1>{useShell().title}</h1>
      <Outlet />
    </main>
  );
}
