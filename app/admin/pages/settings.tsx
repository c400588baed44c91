import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { present } from '~/rules/lists';
import { fill } from '~/rules/text';
import { staffMember } from '~/web/guards';
import { pageTools } from '../page';
import { optionsOf, StaffForm, type InputSpec } from '../parts/form';
import { Panel, Tabs } from '../parts/panels';
import { settingsForms } from '../settings-forms';
import { isStop } from '~/domain/house/changes';
import type { RuleChange } from '~/domain/house/tables';
import type { HouseRules } from '~/rules/house-rules';
import { patched } from '~/rules/patch';
import { Figures } from '~/ui/parts/figures';

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, country, text, at } = pageTools(args, 'staffSettings');
  const { role } = await staffMember(args.context);
  const forms = settingsForms(services.rules[country], country, args.context.visit);
  const sections = role === 'owner' ? Object.keys(forms) : ['switches'];
  const section = query.oneOf('section', sections) ?? 'switches';
  const inputsOf = (rules: HouseRules): InputSpec[] =>
    Object.values(settingsForms(rules, country, args.context.visit)).flatMap(({ inputs }) => inputs);

  function effectsOf({ change, startsAt }: RuleChange): { label: string; value: string }[] {
    const before = services.rules.at(country, new Date(startsAt.getTime() - 1));
    const earlier = inputsOf(before);
    return inputsOf(patched(before, change))
      .filter(({ value }, place) => value !== earlier[place]?.value)
      .map(({ name, label, kind, value = '' }) => ({
        label: label ?? (text as Partial<Record<string, string>>)[name] ?? name,
        value: kind === 'tick' ? text[value ? 'on' : 'off'] : value,
      }));
  }

  return {
    text,
    section,
    sections,
    inputs: present(forms[section], 'the section').inputs.map(({ field, ...input }) => input),
    planned: services.rules
      .planned(country)
      .filter((change) => role === 'owner' || isStop(change))
      .map((change) => ({
        id: change.id,
        title: `${at(change.startsAt)} · ${change.by}`,
        intent: isStop(change) ? 'cancelStop' : 'cancel',
        lines: effectsOf(change),
      })),
  };
}

export { action } from '../act';

export default function SettingsPage(): ReactNode {
  const { text, section, sections, inputs, planned } = useLoaderData<typeof loader>();
  return (
    <>
      <Panel>
        <Tabs name="section" label={text.show} current={section} options={optionsOf(text, sections)} />
        <StaffForm
          text={{ ...text, [section]: text.save }}
          intents={[section]}
          inputs={[...inputs, { name: 'startsAt', kind: 'datetime-local' }, 'why']}
        >
          <p>{(text as Partial<Record<string, string>>)[`${section}Note`]}</p>
        </StaffForm>
      </Panel>
      {planned.map(({ id, title, intent, lines }) => (
        <Panel key={id} title={fill(text.planned, { title })}>
          <StaffForm text={text} intents={[intent]} hidden={{ id }}>
            <Figures lines={lines} />
          </StaffForm>
        </Panel>
      ))}
    </>
  );
}
