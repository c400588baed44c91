import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { startRegistration } from '~/domain/players/registration';
import { accept, refuse } from '~/rules/refusal';
import { RegisterForm } from '~/ui/forms/entry';
import { draftOf } from '~/visit/draft';
import { birthDateField, field, plainText } from '~/fields/common';
import { submitForm } from '~/forms/submit';
import { contactOfTab, nextOf, toCodeStep } from '~/visit/login';
import { queryOf } from '~/fields/query';
import { rememberReferral } from '~/views/promotions';

export function loader({ request, context: { visit } }: LoaderFunctionArgs) {
  rememberReferral(visit, queryOf(request).read('agent', plainText(20)) ?? '');
  return { text: visit.text('auth'), next: nextOf(request), draft: draftOf(visit) };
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
    async run({ playerAccount: contact, birthDate }) {
      const started = await startRegistration(services, { country: visit.country, contact, birthDate }, visit.origin);
      return started.ok ? toCodeStep(args, 'register', started.value) : started;
    },
  });
}

export default function Register(): ReactNode {
  return (
    <section className="panel">
      <RegisterForm {...useLoaderData<typeof loader>()} />
    </section>
  );
}
