import { z } from 'zod';
import type { Control, Controls } from '~/ui/forms/control';

type Shape = Record<string, z.ZodTypeAny>;

export type FormSchema =
  z.AnyZodObject | z.ZodEffects<z.AnyZodObject, unknown> | z.ZodDiscriminatedUnion<'intent', readonly z.AnyZodObject[]>;

/** A copy of the field that also says how it appears. The mark survives `optional`, `default` and `transform`. */
export function withControl<Schema extends z.ZodTypeAny>(schema: Schema, control: Control): Schema {
  return Object.assign(schema.describe(schema.description ?? ''), { control: { ...markOf(schema), ...control } });
}

export function hidden<Schema extends z.ZodTypeAny>(schema: Schema): Schema {
  return withControl(schema, { kind: 'hidden' });
}

export function secret<Schema extends z.ZodTypeAny>(schema: Schema): Schema {
  return withControl(schema, { kind: 'secret' });
}

/** A field's HTML type and constraints. It is required if it refuses to be left out. */
export function controlOf(schema: z.ZodTypeAny): Control {
  return { ...markOf(schema), ...(!schema.isOptional() && { required: true }) };
}

type NamesIn<Input> = Input extends unknown ? keyof Input & string : never;

/** For a loader to send to its forms. It holds the constraints alone, since every byte goes to a slow phone. */
export function controlsOf<Schema extends FormSchema>(schema: Schema): Controls<NamesIn<z.input<Schema>>> {
  const controls: Controls<string> = {};
  for (const [name, field] of fieldsOf(schema)) {
    const { kind, required, maxLength, pattern, inputMode } = controlOf(field);
    const isTyped = name !== 'intent' && kind !== 'hidden';
    const constraints = Object.entries({ required, maxLength, pattern, inputMode }).filter(([, set]) => isTyped && set);
    // Several intents may share a field.
    controls[name] = { ...controls[name], ...Object.fromEntries(constraints) };
  }
  return controls;
}

/** The names of a form's fields of one kind, or of them all. */
export function fieldNames(schema: FormSchema, kind?: Control['kind']): string[] {
  return fieldsOf(schema).flatMap(([name, field]) => (!kind || markOf(field).kind === kind ? [name] : []));
}

function fieldsOf(schema: FormSchema): [name: string, field: z.ZodTypeAny][] {
  if ('options' in schema) return schema.options.flatMap(fieldsOf);
  return 'shape' in schema ? Object.entries(schema.shape as Shape) : fieldsOf(schema.innerType());
}

function markOf(schema: z.ZodTypeAny): Control {
  if ('control' in schema) return schema.control as Control;
  if (schema instanceof z.ZodEffects) return markOf(schema.innerType() as z.ZodTypeAny);
  if (schema instanceof z.ZodOptional) return markOf(schema.unwrap() as z.ZodTypeAny);
  return schema instanceof z.ZodDefault ? markOf(schema.removeDefault() as z.ZodTypeAny) : {};
}
