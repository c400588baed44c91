import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { openMessage } from '~/domain/messages/inbox';
import { usePaths } from '~/ui/shell/data';
import { signedIn } from '~/visit/guards';
import { found, queryOf } from '~/fields/query';
import { messageView, subjectOf } from '~/views/messages';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const message = found(await openMessage(services, signedIn(context).id, found(queryOf(request).id('id'))));
  return { text: visit.text('messages'), message: messageView(visit, message), subject: subjectOf(visit, message) };
}

export default function MessagePage(): ReactNode {
  const { text, message, subject } = useLoaderData<typeof loader>();
  const to = usePaths();
  return (
    <article className="panel padded prose">
      <header>
        <h2>{message.title}</h2>
        <small>{message.at}</small>
      </header>
      <p>{message.body}</p>
      <div className="pair">
        <Link className="button quiet" to={to('messages')}>
          {text.all}
        </Link>
        <Link className="button" to={subject}>
          {text.details}
        </Link>
      </div>
    </article>
  );
}

export { ErrorPage as ErrorBoundary } from '~/ui/shell/error-page';
