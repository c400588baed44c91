import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { identitiesForStaff } from '~/domain/payments/staff-queue';
import { formatAddress } from '~/rules/contact';
import { Pager } from '~/ui/parts/pager';
import { pageTools } from '../page';
import { YesOrNoQueue } from '../parts/panels';

export async function loader(args: LoaderFunctionArgs) {
  const { services, paging, text, at } = pageTools(args, 'staffIdentities');
  const { items, hasMore } = await identitiesForStaff(services.db, paging);
  const checks = items.map(({ check, player }) => ({
    id: check.id,
    name: `${check.firstName} ${check.lastName}`,
    facts: [
      { label: text.idNumber, value: services.secrets.unseal(check.sealedIdNumber) },
      { label: text.birthDate, value: player.birthDate },
      { label: text.mobile, value: formatAddress(player.mobile ?? '') },
      { label: text.sent, value: at(check.createdAt) },
    ],
  }));
  return { text, checks, page: paging.page, hasMore };
}

export { action } from '../act';

export default function Identities(): ReactNode {
  const { text, checks, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <YesOrNoQueue text={text} items={checks} />
      <Pager {...paging} />
    </>
  );
}
