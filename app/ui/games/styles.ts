import type { LinkDescriptor } from '@remix-run/node';
import football from '../styles/game-football.css?url';
import games from '../styles/games.css?url';
import roulette from '../styles/roulette.css?url';

/** Linked, not inlined like the rest, so that only those who open a game download them. */
export function gameStyles(own?: 'roulette' | 'football'): () => LinkDescriptor[] {
  return () => [games, ...(own ? [{ roulette, football }[own]] : [])].map((href) => ({ rel: 'stylesheet', href }));
}
