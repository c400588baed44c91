import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { completeRegistration } from '~/domain/players/registration';
import { PasswordInput } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { RegistrationSteps } from '~/ui/forms/steps';
import { newPasswordField } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { confirmedVerification, nextOf, rememberLogin } from '~/web/login';

export async function loader(args: LoaderFunctionArgs) {
  const { address } = await confirmedVerification(args, 'register');
  return { text: args.context.visit.text('auth'), address };
}

export async function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  const { token } = await confirmedVerification(args, 'register');
  return submitForm(args, {
    schema: z.object({ password: newPasswordField }),
    async run({ password }) {
      const login = await completeRegistration(services, token, password, visit.origin);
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
        <PasswordInput field={fields.password} label={text.newPassword} hint={text.passwordHint} newFor={address} />
        <Submit>{text.createAccount}</Submit>
      </ServerForm>
    </section>
  );
}
