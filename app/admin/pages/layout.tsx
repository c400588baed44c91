import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { Form, NavLink, Outlet, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { staffOfSession } from '~/domain/staff/logins';
import { STAFF_COOKIE } from '~/web/cookies';
import { AGENTS_PATH, DRAWS_PATH, IDENTITIES_PATH, IMPORT_PATH, PAYMENTS_PATH, RESULTS_PATH } from '../routes';

export async function loader({ context: { services, visit } }: LoaderFunctionArgs) {
  const { BRAND, MODE } = services.settings;
  return {
    text: visit.text('staff'),
    title: visit.t('staff', 'title', { brand: BRAND }),
    sandbox: MODE === 'sandbox' && visit.t('shell', 'sandbox'),
    csrf: visit.csrfToken(),
    member: await staffOfSession(services.db, visit.cookies.get(STAFF_COOKIE) ?? ''),
  };
}

export const meta: MetaFunction<typeof loader> = ({ data }) => [
  { title: data?.title },
  { name: 'robots', content: 'noindex' },
];

export default function StaffLayout(): ReactNode {
  const { text, title, sandbox, csrf, member } = useLoaderData<typeof loader>();
  return (
    <>
      {sandbox && <aside className="sandbox">{sandbox}</aside>}
      <header className="header">
        <div className="wrap">
          <span className="logo">{title}</span>
          {member && (
            <>
              <nav>
                <NavLink to={IMPORT_PATH}>{text.import}</NavLink>
                <NavLink to={RESULTS_PATH}>{text.results}</NavLink>
                <NavLink to={PAYMENTS_PATH}>{text.payments}</NavLink>
                <NavLink to={IDENTITIES_PATH}>{text.identities}</NavLink>
                <NavLink to={DRAWS_PATH}>{text.draws}</NavLink>
                <NavLink to={AGENTS_PATH}>{text.agents}</NavLink>
              </nav>
              <Form method="post" action="/admin">
                <input type="hidden" name="csrf" value={csrf} />
                <button className="button outline">{text.logOut}</button>
              </Form>
            </>
          )}
        </div>
      </header>
      <main className="alone">
        <Outlet />
      </main>
    </>
  );
}
