import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { present } from '~/rules/lists';
import { fill } from '~/rules/text';
import { staffMember } from '~/web/guards';
import { pageTools } from '../page';
import { optionsOf, StaffForm } from '../parts/form';
import { Panel, Tabs } from '../parts/panels';
import { settingsForms } from '../settings-forms';

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, country, text, at } = pageTools(args, 'staffSettings');
  const { role } = await staffMember(args.context);
  const forms = settingsForms(services.rules[country], country, args.context.visit);
  const sections = role === 'owner' ? Object.keys(forms) : ['switches'];
  const section = query.oneOf('section', sections) ?? 'switches';
  return {
    text,
    section,
    sections,
    inputs: present(forms[section], 'the section').inputs.map(({ field, ...input }) => input),
    planned: (role === 'owner' ? services.rules.planned(country) : []).map(({ id, change, startsAt, by }) => ({
      id,
      title: `${at(startsAt)} · ${by}`,
      change: JSON.stringify(change),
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
      {planned.map(({ id, title, change }) => (
        <Panel key={id} title={fill(text.planned, { title })}>
          <StaffForm text={text} intents={['cancel']} hidden={{ id }}>
            <code>{change}</code>
          </StaffForm>
        </Panel>
      ))}
    </>
  );
}
