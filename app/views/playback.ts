import type { AppLoadContext } from '@remix-run/node';
import { unseenWinnings, type Watched } from '~/domain/games/playback';
import { PLAYBACK_MS } from '~/rules/games/football-model';
import { atLeastZero, minus } from '~/rules/money';
import type { PlaybackBalance } from '~/ui/shell/balance';

/**
 * The header's balance for a page that plays results back, which its loader returns as `playbackBalance`.
 * A wheel or a kick takes `animationMs` from when the page appears. Football runs by the clock.
 */
export async function balanceDuring(
  { services, visit: { player } }: AppLoadContext,
  watched: Watched,
  animationMs?: number,
): Promise<PlaybackBalance | null> {
  if (!player) return null;
  const { cash, unseen, since } = await unseenWinnings(services, player.id, watched);
  if (unseen === 0 || since === null) return { cash, held: null };
  const forMs = animationMs ?? since + PLAYBACK_MS - services.clock.now().getTime();
  return { cash, held: { since, forMs, cash: atLeastZero(minus(cash, unseen)) } };
}
