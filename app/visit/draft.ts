import { MINUTE } from '~/rules/time';
import type { Visit } from './visit';

export const DRAFT_COOKIE = 'draft';

const KEPT_FIELDS = ['playerAccount', 'birthDate', 'terms'] as const;

export type Draft = Partial<Record<(typeof KEPT_FIELDS)[number], string>>;

/** Keeps what was typed, never a password, across a detour such as the human check. */
export function keepDraft({ cookies }: Visit, form: FormData): void {
  const typed = KEPT_FIELDS.flatMap((name) => {
    const value = form.get(name);
    return typeof value === 'string' ? [[name, value.slice(0, 254)]] : [];
  });
  cookies.set(DRAFT_COOKIE, new URLSearchParams(typed).toString(), { lifetimeMs: 30 * MINUTE });
}

export function draftOf({ cookies }: Visit): Draft {
  return Object.fromEntries(new URLSearchParams(cookies.get(DRAFT_COOKIE)));
}
