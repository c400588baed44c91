import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { logIn } from '~/domain/players/sessions';
import { ContactInput } from '~/ui/forms/contact';
import { Input } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { usePaths } from '~/ui/shell/data';
import { currentPasswordField } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { returnPath } from '~/web/guards';
import { contactOfTab, nextOf, rememberLogin } from '~/web/login';

export function loader({ request, context: { visit } }: LoaderFunctionArgs) {
  return { text: visit.text('auth'), next: nextOf(request) };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: z.object({ playerAccount: contactOfTab(args), password: currentPasswordField }),
    fields: { password: ['wrong-login'] },
    async run({ playerAccount, password }) {
      const login = await logIn(services, {
        country: visit.country,
        contact: playerAccount,
        password,
        address: visit.address,
      });
      if (!login.ok) return login;
      await rememberLogin(args.context, login.value.token);
      return redirect(returnPath(visit, nextOf(args.request)));
    },
  });
}

export default function Login(): ReactNode {
  const { text, next } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<'playerAccount' | 'password'>();
  const to = usePaths();
  return (
    <section className="panel">
      <ServerForm form={form}>
        <ContactInput field={fields.playerAccount} text={text} />
        <Input field={fields.password} label={text.password} type="password" autoComplete="current-password" />
        <Submit>{text.logIn}</Submit>
        <p className="aside">
          {text.noAccount} <Link to={to('register', { next })}>{text.register}</Link>
        </p>
      </ServerForm>
    </section>
  );
}
