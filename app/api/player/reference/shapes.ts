import { z } from 'zod';

export interface Described {
  summary: string;
  data: z.ZodTypeAny;
}

/** Calls by their paths, under a common prefix. Several paths on one line, between spaces, are names of the same call. */
export function describe(
  prefix: string,
  calls: Record<string, [summary: string, data: z.ZodTypeAny]>,
): [path: string, Described][] {
  return Object.entries(calls).flatMap(([names, [summary, data]]) =>
    names.split(' ').map((name): [string, Described] => [prefix + name, { summary, data }]),
  );
}

/** Strict, so that a test fails on a field that the reference leaves out. */
export const record = z.strictObject;
export const nothing = z.null();
export const text = z.string();
export const maybeText = text.nullable();
export const flag = z.boolean();
export const whole = z.number().int();
export const id = z.string().regex(/^\d+$/);
export const amount = z.string().regex(/^-?\d+\.\d\d$/);
export const decimal = z.string().regex(/^-?\d+(\.\d+)?$/);
export const moment = z.string().datetime();

export function each<Name extends string, Schema extends z.ZodTypeAny>(
  schema: Schema,
  ...names: Name[]
): Record<Name, Schema> {
  return Object.fromEntries(names.map((name) => [name, schema])) as Record<Name, Schema>;
}

export function listOf(item: z.ZodTypeAny): z.AnyZodObject {
  return record({ list: item.array() });
}

export function pagesOf(item: z.ZodTypeAny): z.AnyZodObject {
  return record({ total: whole, list: item.array() });
}
