import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';

/** What Excel and Windows save. Left to choose among all encodings, the library reads Preußen as Greek. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export function decode(bytes: Buffer): { text: string; encoding: string | null } {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length });
  return { text: legacyHookDecode(bytes, encoding?.replace('16-', '16')), encoding };
}
