import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { changePassword } from '~/domain/players/credentials';
import { PasswordInput } from '~/ui/forms/fields';
import { ServerForm, Submit } from '~/ui/forms/form';
import { usePageForm } from '~/ui/forms/page-form';
import { Saved } from '~/ui/parts/notice';
import { controlsOf } from '~/fields/controls';
import { currentPasswordField, newPasswordField } from '~/fields/common';
import { submitForm } from '~/forms/submit';
import { loginOf, signedIn } from '~/visit/guards';

const schema = z.object({ currentPassword: currentPasswordField, password: newPasswordField });

export function loader({ context }: LoaderFunctionArgs) {
  return { controls: controlsOf(schema), text: context.visit.text('auth'), login: signedIn(context).login };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema,
    fields: { currentPassword: ['password-wrong'] },
    async run({ currentPassword, password }) {
      const changed = await changePassword(services, loginOf(args.context), currentPassword, password);
      return changed.ok ? redirect(visit.pathTo('changePassword', { saved: 1 })) : changed;
    },
  });
}

export default function ChangePassword(): ReactNode {
  const { text, login } = useLoaderData<typeof loader>();
  const [form, fields] = usePageForm<typeof loader>();
  return (
    <section className="panel">
      <ServerForm form={form}>
        <Saved>{text.changed}</Saved>
        <PasswordInput field={fields.currentPassword} label={text.currentPassword} />
        <PasswordInput field={fields.password} label={text.newPassword} hint={text.passwordHint} newFor={login} />
        <p className="notice">{text.changeHint}</p>
        <Submit>{text.savePassword}</Submit>
      </ServerForm>
    </section>
  );
}
