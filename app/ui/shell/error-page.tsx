import { isRouteErrorResponse, useLocation, useRouteError, useRouteLoaderData } from '@remix-run/react';
import { CircleAlert, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathTo, treeOf } from '~/routes';
import { Empty } from '../parts/empty';
import type { SiteData } from './data';

/** Its links are plain, since whatever failed may have been the router. */
export function ErrorPage(): ReactNode {
  const error = useRouteError();
  const { pathname, search } = useLocation();
  const site = useRouteLoaderData<SiteData>('root');
  const status = isRouteErrorResponse(error) ? error.status : 500;
  if (!site) return <a href="/">{status}</a>;

  const text = site.text.errorPage;
  const fault = error instanceof TypeError ? text.offline : text.fault;
  const message = status === 404 ? text.notFound : status < 500 ? text.unreadable : fault;
  return (
    <div className="panel">
      <Empty
        icon={status === 404 ? SearchX : CircleAlert}
        title={status === 404 ? text.notFoundTitle : text.faultTitle}
        hint={message}
      >
        {status !== 404 && (
          <a className="button" href={pathname + search}>
            {text.retry}
          </a>
        )}
        <a className="button quiet" href={pathTo('home', treeOf(pathname))}>
          {text.home}
        </a>
      </Empty>
    </div>
  );
}
