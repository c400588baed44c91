import type { decode } from './decode';

/** A lost character, or a control character inside a word. */
const STRAY = /[\ufffd\x80-\x9f]|\P{Cc}(?!\s)\p{Cc}+[^\s\p{Cc}]/u;
/** As in AtlÃ©tico. */
const BROKEN_ACCENT = /\p{Ll}[ÂÃ]|[Â-Å][^\p{ASCII}À-ÿ]|[Æ-ô][^\p{L}\p{M}\p{ASCII}\s’”–]/u;

/** Gives the check of a file's cells for what nobody would type. A garbled name would be taken for another team. */
export function garbledIn({ text, encoding }: ReturnType<typeof decode>): (cell: string) => boolean {
  // One stray byte makes a UTF-8 file Windows-1252. It then looks like any other accent, so all of them are in doubt.
  const doubted = encoding === 'Windows-1252' && BROKEN_ACCENT.test(text) ? /\P{ASCII}/u : BROKEN_ACCENT;
  return (cell) => STRAY.test(cell) || doubted.test(cell);
}
