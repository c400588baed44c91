import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { resetPassword } from '~/domain/players/credentials';
import { PasswordInput } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { newPasswordField } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { confirmedVerification, nextOf } from '~/web/login';

export async function loader(args: LoaderFunctionArgs) {
  const { address } = await confirmedVerification(args, 'reset');
  return { text: args.context.visit.text('auth'), address };
}

export async function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  const { token } = await confirmedVerification(args, 'reset');
  return submitForm(args, {
    schema: z.object({ password: newPasswordField }),
    async run({ password }) {
      const reset = await resetPassword(services, token, password);
      return reset.ok ? redirect(visit.pathTo('passwordReset', { saved: 1, next: nextOf(args.request) })) : reset;
    },
  });
}

export default function ResetPassword(): ReactNode {
  const { text, address } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<'password'>();
  return (
    <section className="panel">
      <ServerForm form={form}>
        <PasswordInput field={fields.password} label={text.newPassword} hint={text.passwordHint} newFor={address} />
        <Submit>{text.savePassword}</Submit>
      </ServerForm>
    </section>
  );
}
