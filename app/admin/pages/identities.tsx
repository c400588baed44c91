import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { decideIdentity } from '~/domain/payments/identity';
import { identitiesForStaff } from '~/domain/payments/staff-queue';
import { formatAddress } from '~/rules/contact';
import { Pager } from '~/ui/parts/pager';
import { idField } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { staffName } from '~/web/guards';
import { queryOf } from '~/web/query';
import { momentLabel } from '~/web/views/labels';
import { IDENTITIES_PATH } from '../routes';
import { YesOrNoQueue } from '../yes-or-no';

export async function loader({ request, context: { services, visit } }: LoaderFunctionArgs) {
  const text = visit.text('staffIdentities');
  const paging = queryOf(request).paging(20);
  const { items, hasMore } = await identitiesForStaff(services.db, paging);
  const checks = items.map(({ check, player }) => ({
    id: check.id,
    name: `${check.firstName} ${check.lastName}`,
    facts: [
      { label: text.idNumber, value: services.secrets.unseal(check.sealedIdNumber) },
      { label: text.birthDate, value: player.birthDate },
      { label: text.mobile, value: formatAddress(player.mobile ?? '') },
      { label: text.sent, value: momentLabel(check.createdAt, player.country) },
    ],
  }));
  return { text, csrf: visit.csrfToken(), checks, page: paging.page, hasMore };
}

export function action(args: ActionFunctionArgs) {
  return submitForm(args, {
    schema: z.object({ id: idField, intent: z.enum(['pass', 'fail']) }),
    async run({ id, intent }) {
      const decided = await decideIdentity(args.context.services, id, intent === 'pass', await staffName(args.context));
      return decided.ok ? redirect(IDENTITIES_PATH) : decided;
    },
  });
}

export default function Identities(): ReactNode {
  const { checks, page, hasMore, ...queue } = useLoaderData<typeof loader>();
  return (
    <>
      <YesOrNoQueue {...queue} items={checks} />
      <Pager page={page} hasMore={hasMore} />
    </>
  );
}
