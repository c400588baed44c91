import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
  randomInt,
  timingSafeEqual,
} from 'node:crypto';
import type { Db } from './database/types';
import { firstFact } from './installation';

const IV_BYTES = 12;
const TAG_BYTES = 16;
/** No 0, 1, I, L, O or U, which are misread when copied by hand. */
const READABLE = '23456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Everything that depends on the installation's one secret key. */
export interface Secrets {
  /** A keyed digest. Digests for different purposes are unrelated. */
  sign: (purpose: string, text: string) => string;
  seal: (text: string) => string;
  unseal: (sealed: string) => string;
}

/** Without SECRET_KEY a key is generated on first start and kept in the database, where every process finds it. */
export async function openSecrets(db: Db, configured: string | undefined): Promise<Secrets> {
  const key = configured ?? (await firstFact(db, 'secret', { key: randomToken() })).key;
  const sign = (purpose: string, text: string): string =>
    createHmac('sha256', key).update(`${purpose}\n${text}`).digest('hex');
  const sealingKey = Buffer.from(sign('sealing', ''), 'hex');
  return {
    sign,
    seal(text) {
      const iv = randomBytes(IV_BYTES);
      const cipher = createCipheriv('aes-256-gcm', sealingKey, iv);
      const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
      return Buffer.concat([iv, cipher.getAuthTag(), body]).toString('base64url');
    },
    unseal(sealed) {
      const bytes = Buffer.from(sealed, 'base64url');
      const decipher = createDecipheriv('aes-256-gcm', sealingKey, bytes.subarray(0, IV_BYTES));
      decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
      return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)), decipher.final()]).toString('utf8');
    },
  };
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
