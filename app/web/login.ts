import { redirect, type AppLoadContext, type LoaderFunctionArgs } from '@remix-run/node';
import { findRegistration, REGISTRATION_MS, type Applicant } from '~/domain/players/registration';
import { endSession, SESSION_MS } from '~/domain/players/sessions';
import type { Contact } from '~/rules/contact';
import { COUNTRIES } from '~/rules/countries';
import { SLIP_COOKIE } from '~/rules/slip/state';
import { SESSION_COOKIE } from './cookies';
import { contactField, type Field } from './fields';

const REGISTRATION_COOKIE = 'registration';

/** The browser gets a new token at each login, and any that it held is ended. */
export async function rememberLogin({ services, visit: { cookies } }: AppLoadContext, token: string): Promise<void> {
  const previous = cookies.get(SESSION_COOKIE);
  if (previous) await endSession(services.db, previous);
  cookies.set(SESSION_COOKIE, token, { lifetimeMs: SESSION_MS });
  if (cookies.get(REGISTRATION_COOKIE)) cookies.clear(REGISTRATION_COOKIE);
}

export async function forgetLogin({ services, visit: { cookies } }: AppLoadContext): Promise<void> {
  await endSession(services.db, cookies.get(SESSION_COOKIE) ?? '');
  cookies.clear(SESSION_COOKIE);
  cookies.clear(SLIP_COOKIE);
}

export function rememberRegistration({ visit }: AppLoadContext, token: string): void {
  visit.cookies.set(REGISTRATION_COOKIE, token, { lifetimeMs: REGISTRATION_MS });
}

/** The registration that this browser has begun. A later step that is opened cold goes to the first. */
export async function registrationInProgress({
  request,
  context: { services, visit },
}: LoaderFunctionArgs): Promise<Applicant & { confirmed: boolean; token: string }> {
  const token = visit.cookies.get(REGISTRATION_COOKIE) ?? '';
  const registration = await findRegistration(services.db, token, visit.country);
  if (!registration) throw redirect(visit.pathTo('register', { next: nextOf(request) }));
  return { ...registration, token };
}

/** The account field, whose messages follow the tab that the player chose. */
export function contactOfTab({ request, context: { visit } }: LoaderFunctionArgs): Field<Contact> {
  const byEmail = new URL(request.url).searchParams.get('by') === 'email' && COUNTRIES[visit.country].offersEmailLogin;
  return contactField(visit.country, byEmail);
}

/** Where the player was before logging in or registering. Each step passes it on. */
export function nextOf(request: Request): string | null {
  return new URL(request.url).searchParams.get('next');
}
