import { Link } from '@remix-run/react';
import { CircleDashed } from 'lucide-react';
import { useState, type CSSProperties, type FormEvent, type InputHTMLAttributes, type ReactNode } from 'react';
import { usePaths } from '../shell/data';
import { GRADE_MARKS } from '../tickets/ticket';
import type { BetLine, GameGuide, Verdict } from './types';

/** React's types do not know custom properties. */
export function variables(values: Record<string, string | number>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

export function Guide({
  guide: { text, rules, limits, paytable, commitment, history },
}: {
  guide: GameGuide;
}): ReactNode {
  const to = usePaths();
  return (
    <section className="panel guide">
      <div className="padded prose">
        <h2>{text.title}</h2>
        <p>{rules}</p>
        <p>{limits}</p>
      </div>
      {paytable.length > 0 && (
        <table className="table">
          <thead>
            <tr>
              <th>{text.play}</th>
              <th>{text.pays}</th>
              <th>{text.returns}</th>
            </tr>
          </thead>
          <tbody>
            {paytable.map(({ play, pays, returns }) => (
              <tr key={play}>
                <td>{play}</td>
                <td>{pays}</td>
                <td>{returns}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div className="padded prose">
        {commitment && (
          <p>
            <small>{text.commitment}</small> <code>{commitment}</code>
          </p>
        )}
        <div className="pair">
          <Link className="button quiet" to={history}>
            {text.history}
          </Link>
          <Link className="button quiet" to={to('fairness')}>
            {text.fairness}
          </Link>
        </div>
      </div>
    </section>
  );
}

/** Holds back a result until its animation has shown it. The money has already moved. */
export function VerdictLine({
  verdict: { isWin, text },
  afterSeconds,
}: {
  verdict: Verdict;
  afterSeconds: number;
}): ReactNode {
  return (
    <p className={isWin ? 'verdict win' : 'verdict'} role="status" style={variables({ at: `${afterSeconds}s` })}>
      {text}
    </p>
  );
}

export function Balls({ numbers, look = 'ball' }: { numbers: number[]; look?: 'ball' | 'die' }): ReactNode {
  return (
    <span className="balls">
      {numbers.map((number, place) => (
        <b
          key={place}
          className={`${look} n${look === 'die' ? number : Math.ceil(number / 18)}`}
          style={variables({ place })}
        >
          <span>{number}</span>
        </b>
      ))}
    </span>
  );
}

export function BetLines({ lines, action }: { lines: BetLine[]; action?: (place: number) => ReactNode }): ReactNode {
  return (
    <ol className="legs">
      {lines.map(({ label, about, odds, grade }, place) => {
        const Mark = grade ? GRADE_MARKS[grade] : CircleDashed;
        return (
          <li key={place} className={grade ?? undefined}>
            {action?.(place) ?? <Mark />}
            <div>
              <b>{label}</b>
              <small className="block">{about}</small>
            </div>
            <b>{odds}</b>
          </li>
        );
      })}
    </ol>
  );
}

/** A checkbox or a radio button that looks like a button. */
export function Tile({ children, ...input }: InputHTMLAttributes<HTMLInputElement>): ReactNode {
  return (
    <label className="tile">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}

/** What a form holds as it is filled in, for figures that a page without scripts gets by sending it. */
export function useTyped(): [FormData | null, (event: FormEvent<HTMLElement>) => void] {
  const [typed, setTyped] = useState<FormData | null>(null);
  return [typed, ({ target }) => setTyped(new FormData((target as HTMLInputElement).form ?? undefined))];
}

/** The values of a group of checkboxes that a refused form came back with. */
export function tickedIn({ initialValue }: { initialValue?: unknown }): string[] {
  return [initialValue ?? []].flat().map(String);
}
