import { z } from 'zod';
import { minor } from './money';

// Schemas for stored numbers that say what they measure, so that nothing has to guess it from a property's name.

export type Quantity = { unit: 'money' | 'rate' | 'odds' } | { unit: 'count'; min: number; max: number };

const decimal = (): z.ZodString => z.string().regex(/^\d+(\.\d+)?$/);

export const money = measuring({ unit: 'money' }, z.number().int().safe().transform(minor));
/** `0.075` for 7.5%. */
export const rate = measuring({ unit: 'rate' }, decimal());
export const odds = measuring({ unit: 'odds' }, decimal());

export function count(min = 1, max = 1_000_000): z.ZodNumber {
  return measuring({ unit: 'count', min, max }, z.number().int().min(min).max(max));
}

/** One number inside a value, and what its schema says that it measures. */
export type Figure = Quantity & { path: string[]; value: number | string };

/** In the order of the schema's fields. */
export function figuresIn(schema: z.ZodTypeAny, value: unknown, path: string[] = []): Figure[] {
  if ('quantity' in schema) return [{ ...(schema.quantity as Quantity), path, value: value as Figure['value'] }];
  if (schema instanceof z.ZodEffects) return figuresIn(schema.innerType() as z.ZodTypeAny, value, path);
  if (schema instanceof z.ZodUnion) {
    const fitting = (schema.options as z.ZodTypeAny[]).find((option) => option.safeParse(value).success);
    return fitting ? figuresIn(fitting, value, path) : [];
  }
  return partsOf(schema, value).flatMap(([key, part]) =>
    figuresIn(part, (value as Record<string, unknown>)[key], [...path, key]),
  );
}

function partsOf(schema: z.ZodTypeAny, value: unknown): [key: string, schema: z.ZodTypeAny][] {
  if (schema instanceof z.ZodObject) return Object.entries(schema.shape as z.ZodRawShape);
  if (schema instanceof z.ZodTuple) return Object.entries(schema.items as z.ZodTypeAny[]);
  if (schema instanceof z.ZodArray) return Object.keys(value as unknown[]).map((key) => [key, schema.element]);
  return [];
}

function measuring<Schema extends z.ZodTypeAny>(quantity: Quantity, schema: Schema): Schema {
  return Object.assign(schema, { quantity });
}
