import { z } from 'zod';
import type { Contact } from '~/rules/contact';
import { accept, refuse } from '~/rules/refusal';
import { birthDateField, currentPasswordField, field, type Field } from './common';

// These two forms stand on their own pages, and in the dialog over others.

export function loginSchema(
  playerAccount: Field<Contact>,
): z.ZodObject<{ playerAccount: Field<Contact>; password: Field<string> }> {
  return z.object({ playerAccount, password: currentPasswordField });
}

export function registerSchema(
  playerAccount: Field<Contact>,
): z.ZodObject<{ playerAccount: Field<Contact>; birthDate: typeof birthDateField; terms: Field<boolean> }> {
  return z.object({
    playerAccount,
    birthDate: birthDateField,
    terms: field((ticked) => (ticked ? accept(true) : refuse('terms-required'))),
  });
}
