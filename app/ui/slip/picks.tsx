import { Link } from '@remix-run/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SlipFigures } from '~/rules/slip/figures';
import type { Slip } from '~/rules/slip/state';
import { fill } from '~/lib/text';
import { usePaths, useSite } from '../shell/data';
import type { PickView } from './types';

/** Each pick, marked where it stands if its price moved, it is suspended, or it clashes with another. */
export function Picks({ slip, picks, figures }: { slip: Slip; picks: PickView[]; figures: SlipFigures }): ReactNode {
  const text = useSite().text.slip;
  const to = usePaths();
  return (
    <ul className="picks">
      {slip.picks.map(({ outcomeId, odds: agreed, banker }) => {
        const pick = picks.find((known) => known.outcomeId === outcomeId);
        if (!pick) return null;
        const { odds, label, market, match, matchId } = pick;
        const clashes = figures.kind !== 'single' && picks.some((other) => other !== pick && other.matchId === matchId);
        const moved = odds !== null && odds !== agreed;
        return (
          <li key={outcomeId} className={odds === null || clashes ? 'marked' : undefined}>
            <button
              className="icon"
              name="intent"
              value={`remove=${outcomeId}`}
              aria-label={fill(text.remove, { pick: label })}
            >
              <X />
            </button>
            <div>
              <b>{label}</b> <small>{market}</small>
              <Link to={to('match', { id: matchId })}>{match}</Link>
              {odds === null && <em>{text.unavailable}</em>}
              {clashes && <em>{text.clash}</em>}
            </div>
            <strong className={moved ? (Number(odds) > Number(agreed) ? 'up' : 'down') : undefined}>
              {odds !== agreed && (
                <s>
                  <span className="unseen">{text.was} </span>
                  {agreed}
                </s>
              )}
              {odds}
            </strong>
            {figures.kind === 'system' && (
              <button
                className="banker"
                name="intent"
                value={`banker=${outcomeId}`}
                aria-pressed={banker}
                aria-label={fill(text.banker, { pick: label })}
              >
                {text.bankerMark}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function SystemSizes({ figures: { systems } }: { figures: SlipFigures }): ReactNode {
  const text = useSite().text.slip;
  if (systems.length === 0) return null;
  return (
    <fieldset className="sizes">
      <legend>{text.sizesHint}</legend>
      {systems.map(({ size, lines, chosen }) => (
        <button key={size} name="intent" value={`size=${size}`} aria-pressed={chosen}>
          {fill(text.size, { size, of: systems.length })} <small>× {lines}</small>
        </button>
      ))}
    </fieldset>
  );
}
