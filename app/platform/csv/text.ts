import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';

/** What Excel and Windows save. Left to choose among all encodings, a detector reads Preußen as Greek. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** A later byte of a UTF-8 character, as Windows-1252 shows it: first those that follow no letter in real text. */
const ODD = '\\x80-\\x9f¡-\\xad¯-º¼-¿€‚ƒ„†‡ˆ‰Š‹ŒŽ‘“•˜š›œžŸ';
const ANY = `${ODD}\\xa0®»’”–—…™`;
const MOJIBAKE = new RegExp(`[Â-Å][${ANY}]|\\p{Ll}[ÂÃ]|[Æ-ß][${ODD}]|[à-ô](?:[${ODD}][${ANY}]|[${ANY}][${ODD}])`, 'u');

/** What stands for a byte that is no character, and a control character in the middle of the text. */
const STRAY = /[\ufffd\x80-\x9f]|\P{Cc}(?!\s)\p{Cc}+[^\s\p{Cc}]/u;

export interface FileText {
  text: string;
  /** Whether a piece of the text may not be what was written. */
  isGarbled: (piece: string) => boolean;
}

export function readText(bytes: Buffer): FileText {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length });
  // The decoder spells the same names another way.
  const text = legacyHookDecode(bytes, encoding?.toLowerCase().replace('16-', '16'));

  // One stray byte makes a UTF-8 file Windows-1252. Which byte that was is not known, so every accent is in doubt.
  const isMixed = encoding === 'Windows-1252' && MOJIBAKE.test(text);
  return {
    text,
    isGarbled: (piece) => STRAY.test(piece) || (isMixed ? /\P{ASCII}/u : MOJIBAKE).test(piece),
  };
}
