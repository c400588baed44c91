import { useLoaderData } from '@remix-run/react';
import type { Controls } from './control';
import { useServerForm, type FormAndFields, type FormOptions } from './form';

type Loader = (args: never) => unknown;
type NameIn<Load extends Loader> =
  Awaited<ReturnType<Load>> extends { controls: infer Sent } ? keyof Sent & string : never;

/** The form of a page whose loader sends `controlsOf(schema)`, which types the fields and gives their constraints. */
export function usePageForm<Load extends Loader>(
  defaultValue?: FormOptions<NameIn<Load>>['defaultValue'],
  answers?: FormOptions<NameIn<Load>>['answers'],
  id?: string,
): FormAndFields<NameIn<Load>> {
  const { controls } = useLoaderData<{ controls: Controls<string> }>();
  return useServerForm<NameIn<Load>>(controls, { defaultValue, answers, id });
}
