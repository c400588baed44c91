import type { ReactNode } from 'react';
import type { Sport } from '~/rules/sports';

/** The icon set has no balls, so these are drawn on its grid and in its stroke. */
const SEAMS: Record<Sport, string> = {
  football:
    'm12 8 3.8 2.8-1.4 4.4H9.6l-1.4-4.4zM12 8V2m3.8 8.8 5.7-1.9m-7.1 6.3 3.5 4.9m-8.3-4.9-3.5 4.9m2.1-9.3L2.5 8.9',
  basketball: 'M12 2v20M2 12h20M5 5c4 4 4 10 0 14M19 5c-4 4-4 10 0 14',
  tennis: 'M2.2 10.5c5 0 8.3-3.3 8.3-8.3m11.3 11.3c-5 0-8.3 3.3-8.3 8.3',
};

export function SportIcon({ sport }: { sport: Sport }): ReactNode {
  return (
    <svg
      className="lucide"
      viewBox="0 0 24 24"
      width="24"
      height="24"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.8"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <circle cx="12" cy="12" r="10" />
      <path d={SEAMS[sport]} />
    </svg>
  );
}
