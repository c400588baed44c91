import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { eq } from 'drizzle-orm';
import type { ReactNode } from 'react';
import { decideIdentity, identitiesForStaff } from '~/domain/identity/checks';
import { accountsForStaff, decideAccountName } from '~/domain/identity/name-review';
import { bankAccounts, identityChecks } from '~/domain/identity/tables';
import { asPlayer } from '~/domain/players/accounts';
import { maskNumber } from '~/rules/banking';
import { formatAddress } from '~/rules/contact';
import { Pager } from '~/ui/parts/pager';
import { idField } from '~/fields/common';
import { optionalWhy } from '../fields';
import { staffForm, type StaffForms } from '../forms/define';
import { submitStaffForm } from '../forms/submit';
import { formView } from '../forms/view';
import { pageTools, type PageTools } from '../page';
import { Refused } from '../parts/form';
import { Queue } from '../parts/panels';

function formsOf({ text }: PageTools<'staffIdentities'>): StaffForms<'pass' | 'fail' | 'own' | 'stranger'> {
  const verdict = (passed: boolean): StaffForms[string] =>
    staffForm(
      { id: idField, ...optionalWhy(text) },
      {
        subject: ({ id }) => `identity check ${id}`,
        async state({ id }, { db }) {
          const [check] = await db.select().from(identityChecks).where(eq(identityChecks.id, id));
          return { player: check?.playerId, status: check?.status };
        },
        run: ({ id }, services, { by }) => decideIdentity(services, id, passed, by),
      },
    );
  const nameVerdict = (isOwn: boolean): StaffForms[string] =>
    staffForm(
      { accountId: idField, ...optionalWhy(text) },
      {
        subject: ({ accountId }) => `bank account ${accountId}`,
        async state({ accountId }, { db }) {
          const [account] = await db.select().from(bankAccounts).where(eq(bankAccounts.id, accountId));
          return {
            player: account?.playerId,
            status: account ? (account.awaitsStaff ? 'waiting' : 'passed') : 'removed',
          };
        },
        run: ({ accountId }, services) => decideAccountName(services, accountId, isOwn),
      },
    );
  return { pass: verdict(true), fail: verdict(false), own: nameVerdict(true), stranger: nameVerdict(false) };
}

export async function loader(args: LoaderFunctionArgs) {
  const page = pageTools(args, 'staffIdentities');
  const { services, paging, text, t, at } = page;
  const [identities, accounts] = [
    await identitiesForStaff(services.db, paging),
    await accountsForStaff(services.db, paging),
  ];
  const forms = formsOf(page);
  const checks = identities.items.map(({ check, player }) => ({
    name: `${check.firstName} ${check.lastName}`,
    form: formView(page, forms, ['pass', 'fail'], { keys: { id: check.id } }),
    details: [
      { label: text.idNumber, value: services.secrets.unseal(check.sealedIdNumber) },
      { label: text.birthDate, value: player.birthDate },
      { label: text.mobile, value: formatAddress(player.mobile ?? '') },
      { label: text.sent, value: at(check.createdAt) },
    ],
  }));
  const nearNames = accounts.items.map(({ account, player }) => {
    const { name, login } = asPlayer(player);
    const number = maskNumber(services.secrets.unseal(account.sealedNumber));
    return {
      name: t('staffIdentities', 'nearName', { name: name ?? '' }),
      form: formView(page, forms, ['own', 'stranger'], { keys: { accountId: account.id } }),
      details: [
        { label: text.verifiedName, value: name ?? '' },
        { label: text.nameAtBank, value: account.holder },
        { label: text.account, value: `${account.bankName} ${number}` },
        { label: text.player, value: formatAddress(login) },
      ],
    };
  });
  const items = [...checks, ...nearNames].map((item, id) => ({ ...item, id }));
  return { text, items, page: paging.page, hasMore: identities.hasMore || accounts.hasMore };
}

export function action(args: ActionFunctionArgs) {
  const page = pageTools(args, 'staffIdentities');
  return submitStaffForm(page, 'identities', formsOf(page));
}

export default function Identities(): ReactNode {
  const { text, items, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Refused />
      <Queue none={text.none} items={items} />
      <Pager {...paging} />
    </>
  );
}
