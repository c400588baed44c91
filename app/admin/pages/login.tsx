import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { logInStaff, STAFF_SESSION_MS } from '~/domain/staff/logins';
import { Input } from '~/ui/forms/fields';
import { ServerForm, Submit } from '~/ui/forms/form';
import { usePageForm } from '~/ui/forms/page-form';
import { controlsOf, secret, withControl } from '~/fields/controls';
import { STAFF_COOKIE } from '~/http/cookies';
import { currentPasswordField, plainText } from '~/fields/common';
import { submitForm } from '~/forms/submit';
import { useStaff } from '../parts/form';
import { Panel } from '../parts/panels';
import { staffPath } from '~/staff-routes';

const schema = z.object({
  username: plainText(100),
  password: currentPasswordField,
  code: withControl(secret(plainText(20).default('')), { inputMode: 'numeric' }),
});

export function loader({ context: { services, visit } }: LoaderFunctionArgs) {
  return { controls: controlsOf(schema), text: visit.text('staff'), isSandbox: services.settings.MODE === 'sandbox' };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema,
    async run({ username, password, code }) {
      const token = await logInStaff(
        services,
        { username: username.toLowerCase(), password, code: code.replaceAll(' ', '') },
        visit.origin.address,
      );
      if (!token.ok) return token;
      visit.cookies.set(STAFF_COOKIE, token.value, { lifetimeMs: STAFF_SESSION_MS });
      return redirect(staffPath('home'));
    },
  });
}

export default function StaffLogin(): ReactNode {
  const { text, isSandbox } = useLoaderData<typeof loader>();
  const [form, fields] = usePageForm<typeof loader>();
  const { csrf } = useStaff();
  return (
    <Panel>
      <ServerForm form={form} hidden={{ csrf }}>
        <Input field={fields.username} label={text.username} autoComplete="username" />
        <Input field={fields.password} label={text.password} type="password" autoComplete="current-password" />
        <Input
          field={fields.code}
          label={text.totp}
          hint={isSandbox ? text.totpInSandbox : undefined}

          autoComplete="one-time-code"
        />
        <Submit>{text.logIn}</Submit>
      </ServerForm>
    </Panel>
  );
}
