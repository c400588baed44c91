import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { AccountMenu } from '~/ui/shell/account-menu';

export function loader({ context: { visit } }: LoaderFunctionArgs) {
  return { text: visit.text('accountMenu') };
}

export default function Account(): ReactNode {
  return <AccountMenu text={useLoaderData<typeof loader>().text} />;
}
