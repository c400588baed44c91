import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
  randomInt,
  timingSafeEqual,
} from 'node:crypto';
import { present } from '~/lib/lists';

const IV_BYTES = 12;
const TAG_BYTES = 16;
/** No 0, 1, I, L, O or U, which are misread when copied by hand. */
const READABLE = '23456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Everything that depends on the installation's one secret key. */
export interface Secrets {
  /** A keyed digest, good until the key is changed. Digests for different purposes are unrelated. */
  sign: (purpose: string, text: string) => string;
  /**
   * A keyed digest to store and compare. It is signed by each key in turn, so a change of key can renew it without the
   * text, by signing it once more.
   */
  fingerprint: (purpose: string, text: string) => string;
  /** A digest that no change of key alters, for a name that guards nothing. */
  label: (purpose: string, text: string) => string;
  seal: (text: string) => string;
  unseal: (sealed: string) => string;
  /** Null if no key of ours sealed it. */
  tryUnseal: (sealed: string) => string | null;
}

/** The earlier keys come oldest first. They still unseal, since the job queue holds sealed texts. */
export function secretsOf(key: string, earlier: readonly string[] = []): Secrets {
  const keys = [...earlier, key];
  const sealingKeyOf = (each: string): Buffer => Buffer.from(signWith(each, 'sealing', ''), 'hex');
  const [sealingKey, earlierSealingKeys] = [sealingKeyOf(key), earlier.map(sealingKeyOf)];
  const tryUnseal = (sealed: string): string | null =>
    earlierSealingKeys.reduce((text, each) => text ?? unsealWith(each, sealed), unsealWith(sealingKey, sealed));
  return {
    sign: (purpose, text) => signWith(key, purpose, text),
    fingerprint: (purpose, text) => keys.reduce((signed, each) => signWith(each, purpose, signed), text),
    label: (purpose, text) => signWith(earlier[0] ?? key, purpose, text),
    seal(text) {
      const iv = randomBytes(IV_BYTES);
      const cipher = createCipheriv('aes-256-gcm', sealingKey, iv);
      const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
      return Buffer.concat([iv, cipher.getAuthTag(), body]).toString('base64url');
    },
    unseal: (sealed) => present(tryUnseal(sealed), 'a value that SECRET_KEY sealed'),
    tryUnseal,
  };
}

/** Tells one key from another, and gives neither away. */
export function keyCheckOf({ sign }: Secrets): string {
  return sign('key-check', '');
}

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

export function readableCode(length: number): string {
  return Array.from({ length }, () => READABLE.charAt(randomInt(READABLE.length))).join('');
}

/** Tokens are stored as digests, so that a copy of the database logs nobody in. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function secretsMatch(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(expected)));
}

function signWith(key: string, purpose: string, text: string): string {
  return createHmac('sha256', key).update(`${purpose}\n${text}`).digest('hex');
}

function unsealWith(sealingKey: Buffer, sealed: string): string | null {
  const bytes = Buffer.from(sealed, 'base64url');
  try {
    const decipher = createDecipheriv('aes-256-gcm', sealingKey, bytes.subarray(0, IV_BYTES));
    decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)), decipher.final()]).toString('utf8');
  } catch {
    return null;
  }
}
