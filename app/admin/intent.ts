import type { z } from 'zod';
import type { Services } from '~/domain/services';
import { logged, type Deed } from '~/domain/staff/log';
import type { Db } from '~/platform/database/types';
import type { Country } from '~/rules/countries';
import { accept, type RefusalCode, type Result } from '~/rules/refusal';
import type { Role } from '~/rules/roles';
import { plainText } from '~/web/fields';

/** What an action knows before it reads its form. */
export interface Scene {
  services: Services;
  country: Country;
  /** The page's `?id=`, or 0. */
  id: number;
}

interface Spec<Input, Value> {
  /** Of those who can open the page, who can do this. */
  roles?: Role[];
  /** For the log, such as `player 12`. */
  subject: string | ((input: Input) => string);
  state?: (db: Db, input: Input) => Promise<unknown>;
  /** What to log, before and after, where there is no state to read. */
  before?: (input: Input) => unknown;
  given?: (input: Input) => unknown;
  /** Which refusals belong beside which field. */
  fields?: Record<string, RefusalCode[]>;
  run: (input: Input, services: Services, by: string) => Promise<Result<Value>>;
  /** Where to go afterwards, if not back to the page. */
  next?: (value: Value) => string;
}

/** One thing that a page's forms can ask for, by their `intent` field. */
export interface Intent {
  roles?: Role[];
  shape: z.ZodRawShape;
  fields?: Record<string, RefusalCode[]>;
  /** Gives the address to go to, if it has one. */
  perform: (input: unknown, services: Services, who: Pick<Deed, 'by' | 'what'>) => Promise<Result<string | undefined>>;
}

export type Intents = Record<string, Intent>;

/** Every intent is logged. Its reason is the form's `why`, which is optional unless the shape says otherwise. */
export function intent<Shape extends z.ZodRawShape, Value>(
  shape: Shape,
  spec: Spec<z.output<z.ZodObject<Shape>>, Value>,
): Intent {
  const { roles, subject, state, before, given, fields, run, next } = spec;
  return {
    roles,
    fields,
    shape: { why: plainText(300).optional(), ...shape },
    async perform(parsed, services, who) {
      const input = parsed as z.output<z.ZodObject<Shape>>;
      const { why, note } = parsed as { why?: string; note?: string };
      const deed = {
        ...who,
        why: why ?? note ?? '',
        subject: typeof subject === 'string' ? subject : subject(input),
        state: state && ((db: Db) => state(db, input)),
        before: before?.(input),
        given: given?.(input),
      };
      const done = await logged(services, deed, (within) => run(input, within, who.by));
      return done.ok ? accept(next?.(done.value)) : done;
    },
  };
}
