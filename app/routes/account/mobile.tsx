import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { startMobileChange } from '~/domain/players/credentials';
import { formatAddress } from '~/rules/contact';
import { COUNTRIES, type Country } from '~/rules/countries';
import { Input, PasswordInput } from '~/ui/forms/fields';
import { ServerForm, Submit } from '~/ui/forms/form';
import { usePageForm } from '~/ui/forms/page-form';
import { useSite } from '~/ui/shell/data';
import { mobileField } from '~/fields/account';
import { controlsOf } from '~/fields/controls';
import { currentPasswordField } from '~/fields/common';
import { submitForm } from '~/forms/submit';
import { signedIn } from '~/visit/guards';
import { toCodeStep } from '~/visit/login';

function schemaOf(country: Country) {
  return z.object({ mobile: mobileField(country), password: currentPasswordField });
}

export function loader({ context }: LoaderFunctionArgs) {
  const { visit } = context;
  const { mobile } = signedIn(context);
  return {
    controls: controlsOf(schemaOf(visit.country)),
    text: visit.text('mobile'),
    why: mobile ? visit.t('mobile', 'change', { mobile: formatAddress(mobile) }) : visit.t('mobile', 'bind'),
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: schemaOf(visit.country),
    fields: { mobile: ['mobile-same'], password: ['password-wrong'] },
    async run(form) {
      const started = await startMobileChange(services, signedIn(args.context), form, visit.origin);
      return started.ok ? toCodeStep(args, 'mobile', started.value) : started;
    },
  });
}

export default function Mobile(): ReactNode {
  const { text, why } = useLoaderData<typeof loader>();
  const [form, fields] = usePageForm<typeof loader>();
  const { dialCode } = COUNTRIES[useSite().country];
  return (
    <section className="panel">
      <ServerForm form={form}>
        <p>{why}</p>
        <Input field={fields.mobile} label={text.number} type="tel" prefix={dialCode} autoComplete="tel-national" />
        <PasswordInput field={fields.password} label={text.password} />
        <Submit>{text.submit}</Submit>
      </ServerForm>
    </section>
  );
}
