import type { CSSProperties, ReactNode } from 'react';

interface Bar {
  name: string;
  about: string;
  /** Drawn in grey, beside the figure. */
  base?: number;
  /** Drawn in red when it is below zero. */
  figure: number;
}

export function BarChart({ bars }: { bars: Bar[] }): ReactNode {
  const tallest = Math.max(1, ...bars.flatMap(({ base = 0, figure }) => [base, Math.abs(figure)]));
  const height = (value: number): CSSProperties => ({ height: `${Math.max(0, (100 * value) / tallest).toFixed(1)}%` });
  return (
    <div className="chart" role="img" aria-label={bars.map(({ about }) => about).join('. ')}>
      {bars.map(({ name, about, base, figure }) => (
        <p key={about} title={about}>
          {base !== undefined && <i style={height(base)} />}
          <i className={figure < 0 ? 'loss' : 'gain'} style={height(Math.abs(figure))} />
          <small>{name}</small>
        </p>
      ))}
    </div>
  );
}
