import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { startRegistration } from '~/domain/players/registration';
import { accept, refuse } from '~/rules/refusal';
import { ContactInput } from '~/ui/forms/contact';
import { Checkbox, Input } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { RegistrationSteps } from '~/ui/forms/steps';
import { usePaths } from '~/ui/shell/data';
import { birthDateField, field } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { contactOfTab, nextOf, rememberRegistration } from '~/web/login';

export function loader({ request, context: { visit } }: LoaderFunctionArgs) {
  return { text: visit.text('auth'), next: nextOf(request) };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: z.object({
      playerAccount: contactOfTab(args),
      birthDate: birthDateField,
      terms: field((ticked) => (ticked ? accept(true) : refuse('terms-required'))),
    }),
    fields: { birthDate: ['under-age', 'birth-date-invalid'] },
    async run({ playerAccount, birthDate }) {
      const started = await startRegistration(
        services,
        { country: visit.country, contact: playerAccount, birthDate },
        visit.address,
      );
      if (!started.ok) return started;
      rememberRegistration(args.context, started.value);
      return redirect(visit.pathTo('registerCode', { next: nextOf(args.request) }));
    },
  });
}

export default function Register(): ReactNode {
  const { text, next } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<'playerAccount' | 'birthDate' | 'terms'>();
  const to = usePaths();
  return (
    <section className="panel">
      <RegistrationSteps step={1} text={text} />
      <ServerForm form={form}>
        <ContactInput field={fields.playerAccount} text={text} />
        <Input
          field={fields.birthDate}
          label={text.birthDate}
          hint={text.birthDateHint}
          type="date"
          autoComplete="bday"
        />
        <Checkbox
          field={fields.terms}
          label={
            <>
              {text.accept}{' '}
              <a href={to('terms')} target="_blank" rel="noreferrer">
                {text.terms}
              </a>
            </>
          }
        />
        <Submit>{text.sendCode}</Submit>
        <p className="aside">
          {text.haveAccount} <Link to={to('login', { next })}>{text.logIn}</Link>
        </p>
      </ServerForm>
    </section>
  );
}
