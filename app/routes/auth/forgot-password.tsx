import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { sendCode } from '~/domain/players/codes';
import { ContactInput } from '~/ui/forms/contact';
import { ServerForm, Submit } from '~/ui/forms/form';
import { usePageForm } from '~/ui/forms/page-form';
import { controlsOf } from '~/fields/controls';
import { draftOf } from '~/visit/draft';
import { submitForm } from '~/forms/submit';
import { contactOfTab, toCodeStep } from '~/visit/login';

function schemaOf(args: LoaderFunctionArgs) {
  return z.object({ playerAccount: contactOfTab(args) });
}

export function loader(args: LoaderFunctionArgs) {
  const { visit } = args.context;
  return { controls: controlsOf(schemaOf(args)), text: visit.text('auth'), draft: draftOf(visit) };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: schemaOf(args),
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
  const [form, fields] = usePageForm<typeof loader>(draft);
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
