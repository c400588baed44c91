import { useSearchParams } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { Text } from '~/locales/translator';
import { COUNTRIES } from '~/rules/countries';
import { Choices } from '../parts/choices';
import { useHere, useSite } from '../shell/data';
import { Input } from './fields';
import type { FormField } from './form';

/** The mobile number; or, by a tab where the country offers it, an e-mail address. */
export function ContactInput({ field, text }: { field: FormField; text: Text<'auth'> }): ReactNode {
  const { dialCode, offersEmailLogin } = COUNTRIES[useSite().country];
  const here = useHere();
  const tab = useSearchParams()[0].get('by') ?? (field.initialValue?.includes('@') ? 'email' : 'mobile');
  const byEmail = tab === 'email' && offersEmailLogin;
  const tabs = [
    { to: here({ by: 'mobile' }), label: text.mobileTab, current: !byEmail },
    { to: here({ by: 'email' }), label: text.emailTab, current: byEmail },
  ];
  return (
    <>
      {offersEmailLogin && <Choices look="tabs" label={text.accountKind} choices={tabs} />}
      {byEmail ? (
        <Input
          key="email"
          field={field}
          label={text.email}
          type="email"
          autoComplete="username"
          autoCapitalize="none"
        />
      ) : (
        <Input key="mobile" field={field} label={text.mobile} type="tel" prefix={dialCode} autoComplete="username" />
      )}
    </>
  );
}
