export function readCookie(name: string): string {
  return (
    document.cookie
      .split('; ')
      .find((cookie) => cookie.startsWith(`${name}=`))
      ?.slice(name.length + 1) ?? ''
  );
}

/** With the attributes that the server gives its own, or the browser would keep two. */
export function writeCookie(name: string, value: string, seconds: number, frameOrigins: readonly string[]): void {
  const reach =
    frameOrigins.length > 0 ? 'None; Secure; Partitioned' : location.protocol === 'https:' ? 'Lax; Secure' : 'Lax';
  document.cookie = `${name}=${value}; Path=/; Max-Age=${seconds}; SameSite=${reach}`;
}
