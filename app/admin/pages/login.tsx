import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { logInStaff, STAFF_SESSION_MS } from '~/domain/staff/logins';
import { Input } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { STAFF_COOKIE } from '~/web/cookies';
import { currentPasswordField, plainText } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { IMPORT_PATH } from '../routes';

export function loader({ context: { visit } }: LoaderFunctionArgs) {
  return { text: visit.text('staff'), csrf: visit.csrfToken() };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: z.object({ username: plainText(100), password: currentPasswordField }),
    fields: { password: ['wrong-login'] },
    async run({ username, password }) {
      const token = await logInStaff(services, username.toLowerCase(), password, visit.origin.address);
      if (!token.ok) return token;
      visit.cookies.set(STAFF_COOKIE, token.value, { lifetimeMs: STAFF_SESSION_MS });
      return redirect(IMPORT_PATH);
    },
  });
}

export default function StaffLogin(): ReactNode {
  const { text, csrf } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<'username' | 'password'>();
  return (
    <>
      <h1>{text.logIn}</h1>
      <section className="panel">
        <ServerForm form={form} hidden={{ csrf }}>
          <Input field={fields.username} label={text.username} autoComplete="username" />
          <Input field={fields.password} label={text.password} type="password" autoComplete="current-password" />
          <Submit>{text.logIn}</Submit>
        </ServerForm>
      </section>
    </>
  );
}
