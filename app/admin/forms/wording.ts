import type { z } from 'zod';
import { formatMoney, minor } from '~/rules/money';
import { controlOf } from '~/fields/controls';
import type { AnyPage } from '../page';
import type { FormValues } from './define';

/** A value as staff read it. A time stays a time, to be shown on the reader's clock. */
export function worded(page: AnyPage, fields: z.ZodRawShape, values: FormValues): FormValues {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      labelOf(page, name, fields[name]),
      wordOf(page, value, fields[name]),
    ]),
  );
}

/** The field's own label, or the page's text of that name, or else the name in words. */
export function labelOf({ text }: AnyPage, name: string, field?: z.ZodTypeAny): string {
  const inWords = /^[a-z]\w*$/.test(name) ? name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`) : name;
  return (field && controlOf(field).label) ?? text[name] ?? inWords.charAt(0).toUpperCase() + inWords.slice(1);
}

function wordOf({ text }: AnyPage, value: unknown, field?: z.ZodTypeAny): unknown {
  const { kind, country, options } = field ? controlOf(field) : {};
  if (kind === 'tick' || typeof value === 'boolean') return value ? text.yes : text.no;
  const option = options?.find(([each]) => each === (value ?? ''));
  if (option) return option[1];
  if (value === '' || value === undefined) return null;
  const isParsed = typeof value === 'string' && (kind === 'money' || kind === 'datetime-local');
  const read: unknown = isParsed ? field?.safeParse(value).data : value;
  return typeof read === 'number' && kind === 'money' && country ? formatMoney(minor(read), country) : read;
}
