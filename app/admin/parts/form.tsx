import type { FieldMetadata } from '@conform-to/react';
import { Form, useActionData, useRouteLoaderData, useSearchParams } from '@remix-run/react';
import type { ReactNode } from 'react';
import { COUNTRIES, type Country } from '~/rules/countries';
import { present } from '~/rules/lists';
import type { Role } from '~/rules/roles';
import { Checkbox, Input, Select, TextArea } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import type { FormReply } from '~/web/forms';

export interface InputSpec {
  name: string;
  kind?: 'long' | 'tick' | 'money' | 'datetime-local' | 'date' | 'color' | 'file';
  /** By default the text of its name, and that with `Hint` after it. */
  label?: string;
  hint?: string;
  value?: string;
  options?: [value: string, label: string][];
}

type Texts = Partial<Record<string, string>>;

interface Props {
  text: Texts;
  /** One button each. Its label is the text of the same name. */
  intents: string[];
  inputs?: (InputSpec | string | false)[];
  /** Among these, `id` and its like tell which of a page's forms a reply is for. */
  hidden?: Record<string, string | number>;
  /** Whose currency its amounts are in. */
  country?: Country;
  children?: ReactNode;
}

export interface StaffShell {
  csrf: string;
  country: Country;
  role: Role | null;
}

export function useStaff(): StaffShell {
  return present(useRouteLoaderData<StaffShell>('admin'), 'the staff layout’s data');
}

export function StaffForm({ text, intents, inputs = [], hidden = {}, country, children }: Props): ReactNode {
  const shell = useStaff();
  const specs = specsOf(inputs);
  const isOwn = (sent: Record<string, unknown>): boolean =>
    intents.includes(String(sent.intent)) &&
    Object.entries(hidden).every(
      ([name, value]) => ['requestId', 'version'].includes(name) || (sent[name] ?? '') === String(value),
    );
  const [form, fields] = useServerForm<string>(
    Object.fromEntries(specs.map(({ name, value }) => [name, value])),
    isOwn,
  );
  return (
    <ServerForm form={form} hidden={{ ...hidden, csrf: shell.csrf }} upload={specs.some(({ kind }) => kind === 'file')}>
      {/* Enter presses a form's first button, which must not choose between two for the person. */}
      {intents.length > 1 && <button hidden disabled />}
      {children}
      {specs.length > 0 && (
        <div className="inputs">
          {specs.map((spec) => (
            <StaffInput
              key={spec.name}
              spec={spec}
              text={text}
              field={present(fields[spec.name], 'a field')}
              country={country ?? shell.country}
            />
          ))}
        </div>
      )}
      <div className="buttons">
        {intents.map((name, place) => (
          <Submit key={name} intent={name} quiet={place > 0}>
            {text[name]}
          </Submit>
        ))}
      </div>
    </ServerForm>
  );
}

/** A form that is folded away until it is wanted, and opens by itself to show what is wrong with it. */
export function FoldedForm({ title, ...props }: Props & { title: string }): ReactNode {
  const sent = useActionData<FormReply>()?.form.initialValue ?? {};
  const isOwn =
    props.intents.some((name) => name === sent.intent) &&
    ['id', 'ticketId', 'username'].every((name) => !props.hidden?.[name] || sent[name] === String(props.hidden[name]));
  return (
    <details className="fold" open={isOwn}>
      <summary>{title}</summary>
      <StaffForm {...props} />
    </details>
  );
}

/** Its values go into the address, beside those of `keep`. */
export function FilterForm({
  text,
  inputs,
  keep,
  submit = text.show,
}: Pick<Props, 'text'> & {
  inputs: NonNullable<Props['inputs']>;
  keep?: Record<string, string | number | undefined>;
  submit?: string;
}): ReactNode {
  const { country } = useStaff();
  const specs = specsOf(inputs);
  const [query] = useSearchParams();
  const [form, fields] = useServerForm<string>(
    Object.fromEntries(specs.map(({ name, value }) => [name, query.get(name) ?? value])),
    () => false,
  );
  return (
    <Form className="form filter" id={form.id}>
      {Object.entries({ country, ...keep }).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <div className="inputs">
        {specs.map((spec) => (
          <StaffInput
            key={spec.name}
            spec={spec}
            text={text}
            field={present(fields[spec.name], 'a field')}
            country={country}
          />
        ))}
      </div>
      <button className="button quiet">{submit}</button>
    </Form>
  );
}

export function optionsOf(text: Texts, values: readonly string[]): [string, string][] {
  return values.map((value) => [value, text[value] ?? value]);
}

function StaffInput({
  spec,
  text,
  field,
  country,
}: {
  spec: InputSpec;
  text: Texts;
  field: FieldMetadata<string>;
  country: Country;
}): ReactNode {
  const { name, kind, options } = spec;
  const labelled = { field, label: spec.label ?? text[name] ?? name, hint: spec.hint ?? text[`${name}Hint`] };
  if (options) return <Select {...labelled} options={options} />;
  if (kind === 'long') return <TextArea {...labelled} />;
  if (kind === 'tick') return <Checkbox {...labelled} />;
  if (kind === 'money')
    return <Input {...labelled} prefix={COUNTRIES[country].symbol.trim()} inputMode="decimal" autoComplete="off" />;
  return (
    <Input
      {...labelled}
      type={kind}
      prefix={kind === 'datetime-local' ? COUNTRIES[country].timeZoneName : undefined}
      autoComplete="off"
    />
  );
}

function specsOf(inputs: NonNullable<Props['inputs']>): InputSpec[] {
  return inputs.flatMap((input) => (typeof input === 'string' ? { name: input } : input || []));
}
