import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { sendCode } from '~/domain/players/codes';
import { ContactInput } from '~/ui/forms/contact';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { draftOf } from '~/web/draft';
import { submitForm } from '~/web/forms';
import { contactOfTab, toCodeStep } from '~/web/login';

export function loader({ context: { visit } }: LoaderFunctionArgs) {
  return { text: visit.text('auth'), draft: draftOf(visit) };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: z.object({ playerAccount: contactOfTab(args) }),
    async run({ playerAccount }) {
      const sent = await sendCode(
        services,
        { ...playerAccount, purpose: 'reset', country: visit.country },
        visit.origin,
      );
      return sent.ok ? toCodeStep(args, 'reset', sent.value) : sent;
    },
  });
}

export default function ForgotPassword(): ReactNode {
  const { text, draft } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<'playerAccount'>(draft);
  return (
    <section className="panel">
      <ServerForm form={form}>
        <p>{text.forgotHint}</p>
        <ContactInput field={fields.playerAccount} text={text} />
        <Submit>{text.sendCode}</Submit>
      </ServerForm>
    </section>
  );
}
