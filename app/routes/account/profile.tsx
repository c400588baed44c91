import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { profileOf } from '~/domain/players/accounts';
import { formatAddress } from '~/rules/contact';
import { COUNTRIES } from '~/rules/countries';
import { Figures } from '~/ui/parts/figures';
import { usePaths } from '~/ui/shell/data';
import { signedIn } from '~/web/guards';
import { momentLabel } from '~/web/views/labels';

export async function loader({ context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const text = visit.text('profile');
  const { id, name, verified, login } = signedIn(context);
  const { mobile, birthDate, createdAt } = await profileOf(services.db, id);
  const { region, currency } = COUNTRIES[visit.country];
  return {
    text,
    verified,
    lines: [
      { label: text.name, value: name ?? text.notVerified },
      { label: mobile ? text.mobile : text.email, value: formatAddress(login) },
      { label: text.birthDate, value: birthDate.split('-').reverse().join('/') },
      { label: text.country, value: `${region} (${currency})` },
      { label: text.joined, value: momentLabel(createdAt, visit.country) },
    ],
  };
}

export default function Profile(): ReactNode {
  const { text, verified, lines } = useLoaderData<typeof loader>();
  const to = usePaths();
  return (
    <section className="panel padded ruled">
      {!verified && (
        <p className="notice warn">
          {text.verifyHint} <Link to={to('verify')}>{text.verify}</Link>
        </p>
      )}
      <Figures lines={lines} />
    </section>
  );
}
