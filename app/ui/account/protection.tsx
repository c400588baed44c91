import { MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Text } from '~/locales/translator';
import { groupBy } from '~/lib/lists';
import type { LimitKind, LimitName, Period } from '~/rules/protection';
import type { Controls } from '../forms/control';
import { AmountInput, Checkbox, Select } from '../forms/fields';
import { ServerForm, Submit, useServerForm } from '../forms/form';
import { Row, RowAction } from '../parts/row';

type Options = [value: string, label: string][];

export interface LimitsView {
  amounts: { name: LimitName; kind: LimitKind; period: Period; value: string; hint: string }[];
  reminder: { value: string; hint?: string; options: Options };
}

interface Worded {
  text: Text<'limits'>;
}

export function LimitsForm({
  controls,
  text,
  limits: { amounts, reminder },
}: Worded & { controls: Controls<'intent' | LimitName>; limits: LimitsView }): ReactNode {
  const saved = { ...Object.fromEntries(amounts.map(({ name, value }) => [name, value])), reminder: reminder.value };
  const [form, fields] = useServerForm(controls, { defaultValue: saved, answers: ({ intent }) => intent === 'limits' });
  return (
    <section className="panel">
      <ServerForm form={form} hidden={{ intent: 'limits' }}>
        <h2>{text.title}</h2>
        <p>{text.about}</p>
        {[...groupBy(amounts, ({ kind }) => kind).values()].flat().map(({ name, kind, period, hint }) => (
          <AmountInput key={name} field={fields[name]} label={text[`${kind}-${period}`]} hint={hint} />
        ))}
        <p className="notice">{text.lossHint}</p>
        <Select
          field={fields.reminder}
          label={text.reminder}
          hint={reminder.hint}
          options={[['', text.never], ...reminder.options]}
        />
        <Submit>{text.save}</Submit>
      </ServerForm>
    </section>
  );
}

export function BreakForm({
  controls,
  text,
  breaks,
}: Worded & { controls: Controls<'intent' | 'days' | 'sure'>; breaks: Options }): ReactNode {
  const [form, fields] = useServerForm(controls, { answers: ({ intent }) => intent === 'break' });
  return (
    <section className="panel">
      <ServerForm form={form} hidden={{ intent: 'break' }}>
        <h2>{text.breakTitle}</h2>
        <p>{text.breakAbout}</p>
        <Select field={fields.days} label={text.length} options={[['', text.choose], ...breaks]} />
        <Checkbox field={fields.sure} label={text.sure} />
        <Submit quiet>{text.startBreak}</Submit>
      </ServerForm>
    </section>
  );
}

export function Devices({
  text,
  devices,
}: Worded & { devices: { id: number; name: string; about: string; isThis: boolean }[] }): ReactNode {
  return (
    <section className="panel">
      <header className="section-head">
        <h2>{text.devices}</h2>
      </header>
      {devices.map(({ id, name, about, isThis }) => (
        <Row key={id} icon={MonitorSmartphone} title={name} about={about}>
          {isThis ? (
            <b className="tag paid">{text.thisDevice}</b>
          ) : (
            <RowAction hidden={{ intent: 'revoke', id }}>{text.revoke}</RowAction>
          )}
        </Row>
      ))}
    </section>
  );
}
