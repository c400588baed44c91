import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { listMessages, markRead } from '~/domain/messages/inbox';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { usePaths } from '~/ui/shell/data';
import { signedIn } from '~/web/guards';
import { queryOf } from '~/web/query';
import { momentLabel } from '~/web/views/labels';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const player = signedIn(context);
  const paging = queryOf(request).paging(20);
  const { items, hasMore } = await listMessages(services.db, player.id, paging);
  // The list shows each message whole, so showing it is reading it.
  await markRead(
    services,
    player.id,
    items.map(({ id }) => id),
  );
  const messages = items.map(({ id, content, createdAt, readAt }) => ({
    id,
    ticketId: content.ticketId,
    title: visit.t('notices', `${content.kind}-title`, content),
    body: visit.t('notices', content.kind, { ...content, country: visit.country }),
    at: momentLabel(createdAt, visit.country),
    isNew: readAt === null,
  }));
  return { text: visit.text('messages'), messages, page: paging.page, hasMore };
}

export default function Messages(): ReactNode {
  const { text, messages, page, hasMore } = useLoaderData<typeof loader>();
  const to = usePaths();
  return (
    <section className="panel">
      {messages.length === 0 && <Empty icon={Mail} title={text.none} hint={text.noneHint} />}
      {messages.map(({ id, ticketId, title, body, at, isNew }) => (
        <article className="message" key={id}>
          <h2>
            {title} {isNew && <b className="tag live">{text.new}</b>}
          </h2>
          <small>{at}</small>
          <p>
            {body} <Link to={to('ticket', { id: ticketId })}>{text.viewTicket}</Link>
          </p>
        </article>
      ))}
      <Pager page={page} hasMore={hasMore} />
    </section>
  );
}
