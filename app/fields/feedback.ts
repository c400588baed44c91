import { z } from 'zod';
import { parseContact, parseEmail } from '~/rules/contact';
import { FEEDBACK_TOPICS } from '~/rules/content';
import type { Country } from '~/rules/countries';
import { accept, refuse } from '~/rules/refusal';
import { field, paragraphsField, type Field } from './common';

export function feedbackShape(country: Country): {
  topic: Field<(typeof FEEDBACK_TOPICS)[number]>;
  contact: Field<string | undefined>;
  message: Field<string>;
} {
  return {
    topic: z.enum(FEEDBACK_TOPICS).catch('other'),
    contact: field((typed) => {
      const contact = typed.includes('@') ? parseEmail(typed) : parseContact(typed, country);
      return contact.ok ? accept(contact.value.address) : refuse('contact-invalid');
    }).optional(),
    message: paragraphsField(2000, 'message-missing', 'message-too-long'),
  };
}
