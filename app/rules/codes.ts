/** Reads a booking or referral code however it was typed or pasted, alone or in its link. */
export function normaliseCode(typed: string): string {
  const code = /code=([^&#\s]+)/i.exec(typed)?.[1] ?? typed;
  return code
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
}
