import { z } from 'zod';
import { parseBirthDate } from '~/rules/age';
import { parseContact, parseEmail, type Contact } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import type { Minor } from '~/rules/money';
import { accept, refuse, type RefusalCode, type Result } from '~/rules/refusal';
import { parseAmount } from '~/rules/typed-amount';
import { hidden, secret, withControl } from './controls';

/** A schema for typed input. Its messages are refusal codes, which the edge translates. */
export type Field<Value> = z.ZodType<Value, z.ZodTypeDef, unknown>;

export const TYPED_TEXT = 'Typed text';

export function field<Value>(read: (typed: string) => Result<Value>): Field<Value> {
  return z
    .unknown()
    .describe(TYPED_TEXT)
    .transform((input, context) => {
      const given = input ?? '';
      const result = typeof given === 'string' || typeof given === 'number' ? read(String(given)) : refuse('not-text');
      if (result.ok) return result.value;
      context.addIssue({ code: 'custom', message: result.code });
      return z.NEVER;
    });
}

export function matching(pattern: RegExp, code: RefusalCode, tidy = (typed: string): string => typed): Field<string> {
  return field((typed) => (pattern.test(tidy(typed)) ? accept(tidy(typed)) : refuse(code)));
}

export function digitsField(pattern: RegExp, code: RefusalCode): Field<string> {
  const digits = matching(pattern, code, (typed) => typed.normalize('NFKC').replace(/[\s-]/g, ''));
  return withControl(digits, { inputMode: 'numeric' });
}

export function amountField(country: Country): Field<Minor> {
  return withControl(
    field((typed) => parseAmount(typed, country)),
    { kind: 'money', country, inputMode: 'decimal' },
  );
}

export function contactField(country: Country, byEmail = false): Field<Contact> {
  return field((typed) => (byEmail ? parseEmail(typed) : parseContact(typed, country)));
}

export function nameField(missing: RefusalCode): Field<string> {
  return field((typed) => {
    const name = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
    if (name === '') return refuse(missing);
    return /^\p{L}[\p{L}\p{M} .'’-]{0,49}$/u.test(name) ? accept(name) : refuse('name-invalid');
  });
}

export const PASSWORD_PATTERN = /^[A-Za-z0-9]{6,20}$/;

export const birthDateField = field(parseBirthDate);
export const currentPasswordField = secret(matching(/./s, 'password-missing'));
// Password managers read the pattern. A maxLength would cut a pasted password without a word.
export const newPasswordField = withControl(secret(matching(PASSWORD_PATTERN, 'password-invalid')), {
  pattern: PASSWORD_PATTERN.source,
});
export const requestIdField = hidden(matching(/^[\x20-\x7e]{1,128}$/, 'request-id-invalid'));
export const idField = hidden(matching(/^\d{1,15}$/, 'id-invalid').transform(Number));
export const referenceField = hidden(matching(/^[a-z0-9-]{1,50}$/, 'id-invalid'));

/** Free text from staff or a query string, without the control characters that a database or a log would trip on. */
export function plainText(most: number): Field<string> {
  return z.string().transform((typed) =>
    typed
      .toWellFormed()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, most)
      .toWellFormed(),
  );
}

/** Longer text, which keeps its line breaks and is refused rather than cut. */
export function paragraphsField(most: number, missing: RefusalCode | null, tooLong: RefusalCode): Field<string> {
  const paragraphs = field((typed) => {
    const text = typed
      .toWellFormed()
      .replace(/[^\P{Cc}\n]/gu, (control) => (control === '\t' ? ' ' : ''))
      .trim();
    if (text === '' && missing) return refuse(missing);
    return text.length > most ? refuse(tooLong) : accept(text);
  });
  // No maxLength: a browser would drop the end of a pasted text without a word.
  return withControl(paragraphs, { kind: 'long' });
}
