import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData, useSearchParams } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { confirmCode, startRegistration } from '~/domain/players/registration';
import { formatAddress } from '~/rules/contact';
import { Input } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { RegistrationSteps } from '~/ui/forms/steps';
import { usePaths, useSite } from '~/ui/shell/data';
import { digitsField } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { nextOf, registrationInProgress, rememberRegistration } from '~/web/login';

export async function loader(args: LoaderFunctionArgs) {
  const { visit } = args.context;
  const {
    contact: { address },
  } = await registrationInProgress(args);
  return {
    text: visit.text('auth'),
    next: nextOf(args.request),
    address,
    sentTo: visit.t('auth', 'codeSent', { address: formatAddress(address) }),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  const registration = await registrationInProgress(args);
  const next = nextOf(args.request);
  return submitForm(args, {
    schema: z.discriminatedUnion('intent', [
      z.object({ intent: z.literal('check'), code: digitsField(/^\d{6}$/, 'code-wrong') }),
      z.object({ intent: z.literal('resend') }),
    ]),
    fields: { code: ['code-wrong', 'code-expired'] },
    async run(form) {
      if (form.intent === 'check') {
        const confirmed = await confirmCode(services, registration.token, form.code);
        return confirmed.ok ? redirect(visit.pathTo('registerPassword', { next })) : confirmed;
      }
      const restarted = await startRegistration(services, registration, visit.address);
      if (!restarted.ok) return restarted;
      rememberRegistration(args.context, restarted.value);
      return redirect(visit.pathTo('registerCode', { next, resent: 1 }));
    },
  });
}

export default function RegisterCode(): ReactNode {
  const { text, next, address, sentTo } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<'code'>(undefined, ({ intent }) => intent !== 'resend');
  const [resend] = useServerForm(undefined, ({ intent }) => intent === 'resend');
  const [query] = useSearchParams();
  const { isSandbox } = useSite();
  const to = usePaths();
  return (
    <section className="panel">
      <RegistrationSteps step={2} text={text} />
      <ServerForm form={form} hidden={{ intent: 'check' }}>
        <p>
          {sentTo} <Link to={to('register', { next })}>{text.change}</Link>
        </p>
        {query.has('resent') && (
          <p className="notice good" role="status">
            {text.resent}
          </p>
        )}
        {isSandbox && (
          <p className="notice warn">
            {text.sandboxCode}{' '}
            <a href={to('inbox', { to: address })} target="_blank" rel="noreferrer">
              {text.openInbox}
            </a>
          </p>
        )}
        <Input field={fields.code} label={text.code} inputMode="numeric" autoComplete="one-time-code" />
        <Submit>{text.continue}</Submit>
      </ServerForm>
      <ServerForm form={resend} hidden={{ intent: 'resend' }}>
        <Submit quiet>{text.resend}</Submit>
      </ServerForm>
    </section>
  );
}
