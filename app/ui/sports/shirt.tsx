import type { ReactNode } from 'react';

/** A shirt in colours that follow from the name, since the platform has no right to real crests. */
export function Shirt({ team }: { team: string }): ReactNode {
  const hash = [...team].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 9973, 7);
  return (
    <svg className="shirt" viewBox="0 0 40 36" aria-hidden="true">
      <path d="M13 1 1 8l4 9 5-2v20h20V15l5 2 4-9-12-7a7 6 0 0 1-14 0z" fill={`hsl(${hash % 360}, 68%, 48%)`} />
      <path d={hash % 2 ? 'M14 7h4v28h-4zm8 0h4v28h-4z' : 'M10 16h20v6H10z'} fill="#fff" opacity=".8" />
    </svg>
  );
}
