import { useActionData, useSearchParams } from '@remix-run/react';
import type { ReactNode } from 'react';

export function Notice({ tone, children }: { tone: 'good' | 'warn' | 'bad'; children: ReactNode }): ReactNode {
  return (
    <p className={`notice ${tone}`} role={{ good: 'status', warn: undefined, bad: 'alert' }[tone]}>
      {children}
    </p>
  );
}

/** Confirms a change, on the page that its form redirected to with `?saved=`. A later refusal takes its place. */
export function Saved({ what = '1', children }: { what?: string; children: ReactNode }): ReactNode {
  const isSaved = useSearchParams()[0].get('saved') === what;
  return !useActionData() && isSaved && <Notice tone="good">{children}</Notice>;
}
