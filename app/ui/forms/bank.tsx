import type { ReactNode } from 'react';
import type { Text } from '~/locales/translator';
import type { Bank } from '~/providers/payments/provider';
import { Input, Select } from './fields';
import type { FormField } from './form';

interface Props {
  banks: Bank[];
  fields: Record<'bank' | 'accountNumber', FormField>;
  text: Text<'banks'>;
}

export function BankFields({ banks, fields, text }: Props): ReactNode {
  const options = banks.map(({ code, name }): [string, string] => [code, name]);
  return (
    <>
      <Select field={fields.bank} label={text.bank} options={[['', text.chooseBank], ...options]} />
      <Input
        field={fields.accountNumber}
        label={text.accountNumber}
        hint={text.accountHint}

        autoComplete="off"
      />
    </>
  );
}
