import type { z } from 'zod';
import type { Paging } from '~/lib/lists';
import { MAX_PICKS } from '~/rules/tickets/kinds';
import { idField } from './common';

const LAST_PAGE = 5000;

/** A page's query string. A value that makes no sense is treated as absent, since links get mangled. */
export interface PageQuery {
  read: <Value>(name: string, schema: z.ZodType<Value, z.ZodTypeDef, unknown>) => Value | undefined;
  oneOf: <Value extends string>(name: string, values: readonly Value[]) => Value | undefined;
  id: (name: string) => number | undefined;
  ids: (name: string) => number[];
  paging: (size: number) => Paging;
}

export function queryOf(request: Request): PageQuery {
  const { searchParams } = new URL(request.url);
  const id = (name: string): number | undefined => idField.safeParse(searchParams.get(name)).data;
  return {
    read: (name, schema) => (searchParams.has(name) ? schema.safeParse(searchParams.get(name)).data : undefined),
    oneOf: (name, values) => values.find((value) => value === searchParams.get(name)),
    id,
    ids: (name) =>
      (searchParams.get(name) ?? '')
        .split('-')
        .slice(0, MAX_PICKS)
        .flatMap((text) => idField.safeParse(text).data ?? []),
    paging: (size) => ({ page: Math.min(LAST_PAGE, id('page') || 1), size }),
  };
}

/** Shows the not-found page unless the value is there. */
export function found<Value>(value: Value | null | undefined | false): Value {
  if (value === null || value === undefined || value === false) throw new Response(null, { status: 404 });
  return value;
}
