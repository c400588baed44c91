import type { MouseEvent, ReactNode } from 'react';
import type { Text } from '~/locales/translator';
import { encodeGamePick, type GameBet, type GamePick } from '~/rules/games/picks';
import { colourOf, SPOTS, TABLE, WHEEL } from '~/rules/games/roulette';
import { groupBy } from '~/lib/lists';
import { sum, type Minor } from '~/rules/money';
import { variables } from './parts';

interface Props {
  bets: GameBet[];
  /** By encoded pick. */
  names: Record<string, string>;
  text: Text<'roulette'>;
  onAdd: (pick: GamePick, event: MouseEvent) => void;
}

export function RouletteTable({ bets, names, text, onAdd }: Props): ReactNode {
  const staked = groupBy(bets, encodeGamePick);
  return (
    <div className="felt" id="table" style={variables(TABLE)}>
      {SPOTS.map((spot) => {
        const {
          play,
          numbers: [first = 0],
          box: [x, y, w, h],
        } = spot;
        const value = encodeGamePick(spot);
        const chips = sum(staked.get(value)?.map(({ stake }) => stake) ?? []);
        const look = w === 0 ? 'edge' : play === 'straight' ? `pocket ${colourOf(first)}` : `outer ${play}`;
        const face =
          play === 'straight' ? first : play === 'dozen' ? `${12 * first - 11}–${12 * first}` : text[play as 'column'];
        return (
          <button
            key={value}
            className={look}
            name="add"
            value={value}
            aria-label={w === 0 || names[value]?.includes(String(face)) ? names[value] : `${names[value]}, ${face}`}
            style={variables({ x, y, w, h })}
            onClick={(event) => onAdd(spot, event)}
          >
            {w > 0 && <span>{face}</span>}
            {chips > 0 && <b className="chip">{chipFace(chips)}</b>}
          </button>
        );
      })}
    </div>
  );
}

export function chipFace(amount: Minor): string {
  return amount >= 1_000_00 ? `${Math.floor(amount / 100_00) / 10}k` : String(amount / 100);
}

/** Turns to leave the result under the ball at the top. */
export function Wheel({ result }: { result?: number }): ReactNode {
  const step = 360 / WHEEL.length;
  return (
    <svg className="wheel" viewBox="-100 -100 200 200" aria-hidden="true">
      <circle r="99" fill="#4a2812" stroke="#e3b857" strokeWidth="2" />
      <g
        className={result === undefined ? undefined : 'spinning'}
        style={{ transform: `rotate(${-step * WHEEL.indexOf(result ?? 0)}deg)` }}
      >
        {WHEEL.map((pocket, place) => (
          <g key={pocket} transform={`rotate(${(step * place).toFixed(2)})`}>
            <path className={colourOf(pocket)} d="M0 0-7.7-90h15.4z" />
            <text y="-79">{pocket}</text>
          </g>
        ))}
        <circle r="74" fill="none" stroke="#e3b857" />
        <circle r="58" fill="#6b3d1c" stroke="#e3b857" strokeWidth="2" />
        <path d="M-34 0h68M0-34v68" stroke="#e3b857" strokeWidth="5" strokeLinecap="round" />
        <circle r="12" fill="#e3b857" />
      </g>
      {result !== undefined && <circle className="wheel-ball" cy="-66" r="4.6" fill="#fff" />}
    </svg>
  );
}
