import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { Game } from '~/rules/games/catalogue';
import type { GameTile } from './types';

const GOAL = (
  <path d="M8 44V12h48v32M8 23h48M8 34h48M20 12v32m12-32v32m12-32v32" fill="none" stroke="#fff" opacity=".6" />
);

/** Each game's hue, and its picture. */
const ART: Record<Game, [hue: number, picture: ReactNode]> = {
  '5-90': [
    215,
    <>
      <circle cx="21" cy="34" r="14" />
      <circle cx="42" cy="24" r="17" fill="#fff" />
      <text x="31" y="31" fontSize="19" fontWeight="800" fill="#123">
        90
      </text>
    </>,
  ],
  'quick-3': [
    345,
    <>
      <rect x="6" y="22" width="24" height="24" rx="5" />
      <rect x="26" y="8" width="32" height="32" rx="6" fill="#fff" />
      <path d="M34 16h0m8 8h0m8 8h0M16 34h0" stroke="#123" strokeWidth="6" strokeLinecap="round" />
    </>,
  ],
  'lucky-winner': [
    275,
    <>
      <path d="M6 12h52v10a5 5 0 0 0 0 10v10H6V32a5 5 0 0 0 0-10z" />
      <path d="m32 16 3 8h9l-7 5 3 9-8-5-8 5 3-9-7-5h9z" fill="#fff" />
    </>,
  ],
  roulette: [
    160,
    <>
      <circle cx="32" cy="27" r="23" />
      <circle cx="32" cy="27" r="16" stroke="#111" strokeWidth="9" />
      <circle cx="32" cy="27" r="16" fill="#642" stroke="#d22" strokeWidth="9" strokeDasharray="6.3" />
      <circle cx="32" cy="27" r="4" />
    </>,
  ],
  shooter: [
    20,
    <>
      {GOAL}
      <circle cx="44" cy="23" r="10" fill="none" stroke="#ffd75e" strokeWidth="4" />
      <circle cx="44" cy="23" r="3" />
    </>,
  ],
  penalty: [
    195,
    <>
      <path d="M20 6h24v14a12 12 0 0 1-9 12v8h8v7H21v-7h8v-8a12 12 0 0 1-9-12z" />
      <path d="M20 11h-7q0 12 9 13m22-13h7q0 12-9 13" fill="none" stroke="#fff" strokeWidth="3" />
    </>,
  ],
  virtual: [
    130,
    <>
      <path d="M6 9h52v36H6zm26 0v36M6 19h8v16H6m52-16h-8v16h8" fill="none" stroke="#fff" strokeWidth="2" />
      <circle cx="32" cy="27" r="7" />
    </>,
  ],
  simulated: [250, <path key="bolt" d="M36 4 16 31h13l-3 19 22-28H34z" />],
};

export function GameTiles({ tiles }: { tiles: GameTile[] }): ReactNode {
  return (
    <div className="game-tiles">
      {tiles.map(({ game, name, to }) => (
        <Link key={game} to={to} style={{ background: `hsl(${ART[game][0]},62%,24%)` }}>
          <svg viewBox="0 0 64 54" fill="#ffd75e" aria-hidden="true">
            {ART[game][1]}
          </svg>
          {name}
        </Link>
      ))}
    </div>
  );
}
