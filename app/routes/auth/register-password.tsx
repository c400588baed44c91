import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { completeRegistration } from '~/domain/players/registration';
import { Input } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { RegistrationSteps } from '~/ui/forms/steps';
import { newPasswordField } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { nextOf, registrationInProgress, rememberLogin } from '~/web/login';

export async function loader(args: LoaderFunctionArgs) {
  const { visit } = args.context;
  const { confirmed, contact } = await registrationInProgress(args);
  if (!confirmed) throw redirect(visit.pathTo('registerCode', { next: nextOf(args.request) }));
  return { text: visit.text('auth'), address: contact.address };
}

export async function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  const { token } = await registrationInProgress(args);
  return submitForm(args, {
    schema: z.object({ password: newPasswordField }),
    async run({ password }) {
      const login = await completeRegistration(services, token, password);
      if (!login.ok) return login;
      await rememberLogin(args.context, login.value.token);
      return redirect(visit.pathTo('registered', { next: nextOf(args.request) }));
    },
  });
}

export default function RegisterPassword(): ReactNode {
  const { text, address } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<'password'>();
  return (
    <section className="panel">
      <RegistrationSteps step={3} text={text} />
      <ServerForm form={form}>
        {/* Lets a password manager file the password under the right login. */}
        <input hidden readOnly autoComplete="username" value={address} />
        <Input
          field={fields.password}
          label={text.newPassword}
          hint={text.passwordHint}
          type="password"
          autoComplete="new-password"
        />
        <Submit>{text.createAccount}</Submit>
      </ServerForm>
    </section>
  );
}
