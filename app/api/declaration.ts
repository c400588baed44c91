import type { z } from 'zod';
import { isRefusalCode, refuse, type Refusal, type Result } from '~/rules/refusal';
import type { Given } from './reply';

export type Route = `${'GET' | 'POST'} /${string}`;

export type Answer<Output extends z.ZodTypeAny> = Promise<Result<Given<Output>>> | Result<Given<Output>>;

export const MAX_JSON_BYTES = 100_000;

/** A field's own refusal where it has one; otherwise Zod's account of what is wrong and where. */
export function refusalOf({ issues: [issue] }: z.ZodError): Refusal {
  if (issue && isRefusalCode(issue.message)) return refuse(issue.message);
  return refuse('bad-request', { detail: [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ') });
}
