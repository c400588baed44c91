import { z } from 'zod';
import { toDecimalString, type Minor } from '~/rules/money';
import { money } from '~/rules/quantities';

// A reply's schema checks what is sent, and its input type is what a handler gives. `writerOf` goes from one to the other.

type Loosely<Value> = Value extends string | number | boolean | Date | Uint8Array
  ? Value
  : { readonly [Key in keyof Value]: Loosely<Value[Key]> };

/** What a handler returns for a schema. */
export type Given<Schema extends z.ZodTypeAny> = Loosely<z.input<Schema>>;

/** Keeps an amount out of a field that would send its minor units. */
type NotMoney = number & Partial<Record<Exclude<keyof Minor, keyof number>, never>>;

/** A class, so that the copy that `describe` makes still writes. */
function written<Value>(sent: z.ZodString, write: (value: Value) => string): z.ZodType<string, z.ZodStringDef, Value> {
  class Written extends z.ZodString {
    write = write;
  }
  return new Written(sent._def) as unknown as z.ZodType<string, z.ZodStringDef, Value>;
}

export const id = written<NotMoney>(z.string().regex(/^\d+$/), String);
export const amount = written(z.string().regex(/^-?\d+\.\d\d$/), toDecimalString);
export const moment = written(z.string().datetime(), (time: Date) => time.toJSON());
export const whole = z.number().int() as z.ZodType<number, z.ZodNumberDef, NotMoney>;
export const decimal = z.string().regex(/^-?\d+(\.\d+)?$/);
export const nothing = z.null();
export const text = z.string();
export const maybeText = text.nullable();
export const flag = z.boolean();
export const record = z.strictObject;
/** Sent as its own bytes, for a browser's `img`, which can sign nothing. */
export const picture = z.custom<{ type: string; bytes: Uint8Array }>();

export function each<Name extends string, Schema extends z.ZodTypeAny>(
  schema: Schema,
  ...names: Name[]
): Record<Name, Schema> {
  return Object.fromEntries(names.map((name) => [name, schema])) as Record<Name, Schema>;
}

export function listOf<Item extends z.ZodTypeAny>(item: Item): z.ZodObject<{ list: z.ZodArray<Item> }, 'strict'> {
  return record({ list: z.array(item) });
}

export function pagesOf<Item extends z.ZodTypeAny>(
  item: Item,
): z.ZodObject<{ total: typeof whole; list: z.ZodArray<Item> }, 'strict'> {
  return record({ total: whole, list: z.array(item) });
}

/** The reply for a stored value, whose own schema says which numbers are money. */
export function published<Stored extends z.ZodTypeAny>(
  stored: Stored,
): z.ZodType<unknown, z.ZodTypeDef, z.output<Stored>> {
  return sentAs(stored) as z.ZodType<unknown, z.ZodTypeDef, z.output<Stored>>;
}

function sentAs(stored: z.ZodTypeAny): z.ZodTypeAny {
  if (stored === money) return amount;
  if (stored instanceof z.ZodEffects) return sentAs(stored.innerType() as z.ZodTypeAny);
  if (stored instanceof z.ZodArray) return sentAs(stored.element as z.ZodTypeAny).array();
  if (stored instanceof z.ZodTuple) return z.tuple((stored.items as z.ZodTypeAny[]).map(sentAs) as []);
  if (stored instanceof z.ZodUnion)
    return z.union((stored.options as z.ZodTypeAny[]).map(sentAs) as [z.ZodTypeAny, z.ZodTypeAny]);
  if (!(stored instanceof z.ZodObject)) return stored;
  return record(
    Object.fromEntries(Object.entries(stored.shape as z.ZodRawShape).map(([name, part]) => [name, sentAs(part)])),
  );
}
