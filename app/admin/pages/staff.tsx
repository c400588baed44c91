import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { listStaff } from '~/domain/staff/logins';
import { ROLES } from '~/rules/roles';
import { pageTools } from '../page';
import { FoldedForm, optionsOf } from '../parts/form';
import { Panel } from '../parts/panels';

export async function loader(args: LoaderFunctionArgs) {
  const { services, text } = pageTools(args, 'staffMembers');
  return { text, members: await listStaff(services.db) };
}

export { action } from '../act';

export default function StaffMembers(): ReactNode {
  const { text, members } = useLoaderData<typeof loader>();
  return (
    <Panel>
      <p className="padded">{text.how}</p>
      {members.map(({ username, role, hasTotp }) => (
        <FoldedForm
          key={username}
          title={[username, role ? text[role] : text.noAccess, !hasTotp && text.noTotp].filter(Boolean).join(' · ')}
          text={text}
          intents={['setRole']}
          hidden={{ username }}
          inputs={[
            { name: 'role', value: role ?? '', options: [['', text.noAccess], ...optionsOf(text, ROLES)] },
            'why',
          ]}
        />
      ))}
    </Panel>
  );
}
