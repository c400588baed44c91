import { Outlet } from '@remix-run/react';
import type { ReactNode } from 'react';
import { useShell } from '~/ui/shell/data';

export default function WideFrame(): ReactNode {
  return (
    <main id="content" className="wrap wide-page">
      <h1>{useShell().title}</h1>
      <Outlet />
    </main>
  );
}
