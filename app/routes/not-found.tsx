import type { ReactNode } from 'react';
import { useShell, useTree } from '~/ui/shell/data';
import { ErrorPage } from '~/ui/shell/error-page';
import { found } from '~/fields/query';

export function loader(): never {
  return found<never>(null);
}

export function action(): never {
  return found<never>(null);
}

export default function NotFound(): null {
  return null;
}

export function ErrorBoundary(): ReactNode {
  return useTree() === 'pc' ? (
    <main id="content" className="alone">
      <Title />
      <ErrorPage />
    </main>
  ) : (
    <ErrorPage />
  );
}

function Title(): ReactNode {
  return <h1 className="unseen">{useShell().title}</h1>;
}
