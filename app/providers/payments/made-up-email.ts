/** A provider can want an address even for a player who has none. Nothing is ever sent to it. */
export function madeUpEmail(publicUrl: string | undefined, name: string): string {
  const host = publicUrl ? new URL(publicUrl).hostname : '';
  return `${name}@${/\.[a-z]{2,}$/.test(host) ? host : 'example.com'}`;
}
