import { z } from 'zod';

type Write = (value: unknown) => unknown;
type Fields = Record<string, unknown>;

/**
 * Turns what a handler gives into what is sent: the schema's fields alone, with amounts, ids and times as strings.
 * It checks nothing, unlike `parse`. By then money may have moved, and a bet that was placed must not be answered as failed.
 */
export function writerOf(schema: z.ZodTypeAny): Write {
  const write = writerOfPresent(schema);
  return (value) => (value === null || value === undefined ? value : write(value));
}

function writerOfPresent(schema: z.ZodTypeAny): Write {
  if ('write' in schema) return schema.write as Write;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable)
    return writerOfPresent(schema.unwrap() as z.ZodTypeAny);
  if (schema instanceof z.ZodArray) {
    const write = writerOf(schema.element as z.ZodTypeAny);
    return (items) => (items as unknown[]).map(write);
  }
  if (schema instanceof z.ZodTuple) {
    const writers = (schema.items as z.ZodTypeAny[]).map(writerOf);
    return (items) => writers.map((write, place) => write((items as unknown[])[place]));
  }
  if (schema instanceof z.ZodRecord) {
    const write = writerOf(schema.valueSchema as z.ZodTypeAny);
    return (value) => Object.fromEntries(Object.entries(value as Fields).map(([key, part]) => [key, write(part)]));
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(schema.shape as z.ZodRawShape).map(([name, part]) => [name, writerOf(part)] as const);
    return (value) => {
      const sent: Fields = {};
      for (const [name, write] of fields) sent[name] = write((value as Fields)[name]);
      return sent;
    };
  }
  if (schema instanceof z.ZodUnion) {
    const options = (schema.options as z.AnyZodObject[]).map((option) => ({
      fits: fitOf(option),
      write: writerOf(option),
    }));
    return (value) => (options.find(({ fits }) => fits(value as Fields)) ?? options[0])?.write(value);
  }
  return (value) => value;
}

/** A union's options are records, told apart by which fields they need and by their enums. */
function fitOf(option: z.AnyZodObject): (value: Fields) => boolean {
  const needed = Object.entries(option.shape as z.ZodRawShape).filter(([, part]) => !part.isOptional());
  return (value) =>
    needed.every(([name, part]) => (part instanceof z.ZodEnum ? part.safeParse(value[name]).success : name in value));
}
