import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Services } from '~/domain/services';
import { latestAskingFor, type RequestKey } from '~/domain/staff/log';
import type { LogEntry } from '~/domain/staff/tables';
import { refuse } from '~/rules/refusal';
import { newRequestId } from '~/rules/slip/state';
import { DAY, later } from '~/rules/time';
import type { FormError } from '~/forms/submit';
import { valuesOf } from '../changes';
import type { AnyPage } from '../page';
import type { Doubt, FormValues, StaffForm } from './define';

/** What was typed is part of the key: a page that is gone back to and filled in anew asks for something new. */
export async function sendingKeyOf(scope: string[], sent: FormData, names: string[]): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(scope));
  for (const value of names.map((name) => sent.get(name) ?? ''))
    hash.update(typeof value === 'string' ? JSON.stringify(value) : new Uint8Array(await value.arrayBuffer()));
  return hash.digest('hex');
}

/** The same for the same values, whatever their spelling or reason. It is keyed, since a phone number can be guessed. */
export function intentKeyOf({ secrets }: Services, what: string, { why, ...values }: FormValues): string {
  return secrets.sign('staff-action', JSON.stringify([what, values]));
}

/** Questions a form that adds what was added in the last day. One that edits can be repeated without harm. */
export async function twinDoubt(
  { t, at }: AnyPage,
  { db, clock }: Services,
  form: StaffForm,
  input: FormValues,
  { subject, requestKey }: { subject: string; requestKey: RequestKey },
): Promise<Doubt> {
  // A form that comes back with a question has lost its file.
  if (form.isRepeatable || Object.values(input).some((value) => value instanceof File)) return false;
  const twin = await latestAskingFor(db, subject, requestKey.intent, later(clock.now(), -DAY));
  const isAddition = twin && Object.keys(twin.before ?? {}).length === 0;
  return isAddition && t('staffDoubts', 'twin', { by: twin.by, at: at(twin.at) });
}

/** A form that was done, and is sent again after its work was changed, must not be told that its work stands. */
export function overtakenError({ at }: AnyPage, entry: LogEntry, current: FormValues): FormError | null {
  const [before, after] = [entry.before ?? {}, entry.after ?? {}] as [FormValues, FormValues];
  const changed = Object.entries(JSON.parse(JSON.stringify(current)) as FormValues).filter(
    ([label, value]) => !isDeepStrictEqual(before[label], after[label]) && !isDeepStrictEqual(after[label], value),
  );
  if (changed.length === 0) return null;
  return {
    ...refuse('form-overtaken', { at: at(entry.at) }),
    details: valuesOf(Object.fromEntries(changed), at),
    replaced: { requestId: newRequestId() },
  };
}
