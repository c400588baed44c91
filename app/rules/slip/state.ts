import { MAX_PICKS, TICKET_KINDS, type TicketKind } from '../tickets/kinds';

export interface SlipPick {
  outcomeId: number;
  /** The price that the player last agreed to. */
  odds: string;
  banker: boolean;
}

/** What the player has put on the slip. It lives in one cookie, which the server and the browser both write. */
export interface Slip {
  /** The idempotency key. It lasts until the slip is placed, so a retry after a reload cannot bet twice. */
  requestId: string;
  kind: TicketKind;
  sizes: number[];
  acceptOddsChange: boolean;
  picks: SlipPick[];
  /** As typed; null until the player changes the default. */
  stake: string | null;
  couponId?: number;
}

export const SLIP_COOKIE = 'slip';
export const SLIP_COOKIE_SECONDS = 7 * 24 * 60 * 60;
export const MAX_STAKE_LENGTH = 24;

export const EMPTY_SLIP: Slip = {
  requestId: '',
  kind: 'multiple',
  sizes: [],
  acceptOddsChange: true,
  picks: [],
  stake: null,
};

export function newRequestId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, '0')).join('');
}

export function encodePick({ outcomeId, odds, banker }: SlipPick): string {
  return `${outcomeId}:${odds}${banker ? ':b' : ''}`;
}

export function decodePick(text: string): SlipPick | null {
  const [, id, odds, banker] = /^(\d{1,15}):(\d{1,5}\.\d{2,3})(:b)?$/.exec(text) ?? [];
  return id && odds ? { outcomeId: Number(id), odds, banker: Boolean(banker) } : null;
}

/** Compact, since a cookie travels with every request on a metered connection. */
export function encodeSlip({ requestId, kind, sizes, acceptOddsChange, picks, stake, couponId }: Slip): string {
  const typed = stake === null ? '' : new URLSearchParams({ s: stake.slice(0, MAX_STAKE_LENGTH) }).toString();
  return [
    requestId,
    kind,
    sizes.join('_'),
    Number(acceptOddsChange),
    picks.map(encodePick).join('_'),
    typed,
    ...(couponId ? [couponId] : []),
  ].join('|');
}

/** Keeps whatever can be read of a damaged cookie. */
export function decodeSlip(cookie = ''): Slip {
  const [requestId = '', kind, sizes = '', accepts, picks = '', typed, coupon = ''] = cookie.split('|');
  if (!/^[\w-]{8,64}$/.test(requestId)) return EMPTY_SLIP;
  const byOutcome = new Map(
    picks
      .split('_')
      .flatMap((text) => decodePick(text) ?? [])
      .map((pick) => [pick.outcomeId, pick]),
  );
  return {
    requestId,
    kind: TICKET_KINDS.find((known) => known === kind) ?? EMPTY_SLIP.kind,
    sizes: [...new Set(sizes.split('_').map(Number))].filter(
      (size) => Number.isInteger(size) && size > 0 && size <= MAX_PICKS,
    ),
    acceptOddsChange: accepts !== '0',
    picks: [...byOutcome.values()].slice(0, MAX_PICKS),
    stake: new URLSearchParams(typed).get('s'),
    ...(/^\d{1,15}$/.test(coupon) && { couponId: Number(coupon) }),
  };
}

export function hasPick(slip: Slip, outcomeId: number): boolean {
  return slip.picks.some((pick) => pick.outcomeId === outcomeId);
}

export function withoutPicks(slip: Slip, outcomeIds: readonly number[]): Slip {
  return { ...slip, picks: slip.picks.filter(({ outcomeId }) => !outcomeIds.includes(outcomeId)) };
}

/** Starts a new bet with these picks, keeping the player's stake and preferences. */
export function withOnlyPicks(slip: Slip, picks: SlipPick[]): Slip {
  return { ...slip, requestId: newRequestId(), kind: EMPTY_SLIP.kind, sizes: [], picks, couponId: undefined };
}

/** Adds the pick, or removes it if it is there. A full slip is returned unchanged. */
export function togglePick(slip: Slip, pick: SlipPick): Slip {
  if (hasPick(slip, pick.outcomeId)) return withoutPicks(slip, [pick.outcomeId]);
  if (slip.picks.length === 0) return withOnlyPicks(slip, [pick]);
  return slip.picks.length < MAX_PICKS ? { ...slip, picks: [...slip.picks, pick] } : slip;
}
