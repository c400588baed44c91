import { z } from 'zod';
import type { Player } from '~/domain/players/accounts';
import type { Origin } from '~/domain/players/human-check';
import type { LoggedIn } from '~/domain/players/sessions';
import type { Services } from '~/domain/services';
import type { Translator } from '~/locales/translator';
import type { Country } from '~/rules/countries';
import type { Paging } from '~/lib/lists';
import { toDecimalString, type Minor } from '~/rules/money';
import { isRefusalCode, refuse, type Refusal, type Result } from '~/rules/refusal';

export interface Caller {
  services: Services;
  translator: Translator;
  country: Country;
  origin: Origin;
  /** On an open call, the player if a good token came with it. */
  player: Player | null;
  /** The address at which the caller reached the site. */
  siteUrl: string;
}

export type LoggedInCaller = Caller & LoggedIn & { token: string };

type Route = `${'GET' | 'POST'} /${string}`;

interface Checked<Who> {
  input: (country: Country) => z.AnyZodObject;
  answer: (input: unknown, caller: Who) => Promise<Result<unknown>>;
}

export type Call = {
  route: Route;
  /** It answers with a file's own bytes, for a browser's `img`, which can sign nothing. */
  isFile?: true;
} & (({ who: 'open' } & Checked<Caller>) | ({ who: 'player' } & Checked<LoggedInCaller>));

type Schema<Shape extends z.ZodRawShape> = Shape | ((country: Country) => Shape);
type Handler<Shape extends z.ZodRawShape, Who> = (
  input: z.output<z.ZodObject<Shape>>,
  caller: Who,
) => Promise<Result<unknown>> | Result<unknown>;

export function openCall<Shape extends z.ZodRawShape>(
  route: Route,
  schema: Schema<Shape>,
  handle: Handler<Shape, Caller>,
): Call {
  return { route, who: 'open', ...checked(schema, handle) };
}

export function playerCall<Shape extends z.ZodRawShape>(
  route: Route,
  schema: Schema<Shape>,
  handle: Handler<Shape, LoggedInCaller>,
): Call {
  return { route, who: 'player', ...checked(schema, handle) };
}

export const PAGING = {
  pageNum: z.coerce.number().int().min(1).max(100_000).default(1),
  pageSize: z.coerce.number().int().min(1).max(100).default(20),
};

export const APP_VERSION_FIELD = { deviceSoftVersion: z.coerce.number().int().positive().optional().catch(undefined) };

export function pagingOf({ pageNum, pageSize }: { pageNum: number; pageSize: number }): Paging {
  return { page: pageNum, size: pageSize };
}

/** A field's own refusal where it has one; otherwise Zod's account of what is wrong and where. */
export function refusalOf({ issues: [issue] }: z.ZodError): Refusal {
  if (issue && isRefusalCode(issue.message)) return refuse(issue.message);
  return refuse('bad-request', { detail: [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ') });
}

function checked<Shape extends z.ZodRawShape, Who extends Caller>(
  schema: Schema<Shape>,
  handle: Handler<Shape, Who>,
): Checked<Who> {
  const shapeFor = (country: Country): z.ZodObject<Shape> =>
    z.object(typeof schema === 'function' ? schema(country) : schema);
  const shapes = { ng: shapeFor('ng'), ke: shapeFor('ke') };
  return {
    input: (country) => shapes[country],
    async answer(input, caller) {
      const parsed = shapes[caller.country].safeParse(input);
      return parsed.success ? handle(parsed.data, caller) : refusalOf(parsed.error);
    },
  };
}

export function decimals(amounts: Record<string, Minor>): Record<string, string> {
  return Object.fromEntries(Object.entries(amounts).map(([name, amount]) => [name, toDecimalString(amount)]));
}
