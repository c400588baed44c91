import type { ReactNode } from 'react';

export interface Figure {
  label: string;
  value: ReactNode;
}

/** Labelled values, one to a line. With `total`, the last is the sum that the others lead to. */
export function Figures({ lines, total }: { lines: (Figure | false | null)[]; total?: boolean }): ReactNode {
  return (
    <dl className={total ? 'figures totalled' : 'figures'}>
      {lines.map(
        (line, index) =>
          line && (
            <div key={index}>
              <dt>{line.label}</dt>
              <dd>{line.value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
