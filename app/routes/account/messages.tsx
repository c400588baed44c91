import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { listMessages, markAllRead } from '~/domain/messages/inbox';
import { fill } from '~/lib/text';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { Row, RowAction } from '~/ui/parts/row';
import { usePaths, useShell } from '~/ui/shell/data';
import { idField } from '~/fields/common';
import { submitForm } from '~/forms/submit';
import { signedIn } from '~/visit/guards';
import { queryOf } from '~/fields/query';
import { messageView } from '~/views/messages';

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const paging = queryOf(request).paging(20);
  const { items, hasMore } = await listMessages(services.db, signedIn(context).id, paging);
  return {
    text: visit.text('messages'),
    messages: items.map((message) => messageView(visit, message)),
    page: paging.page,
    hasMore,
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: z.object({ id: idField }),
    async run({ id }) {
      await markAllRead(services, signedIn(args.context).id, id);
      return redirect(visit.pathTo('messages'));
    },
  });
}

export default function Messages(): ReactNode {
  const { text, messages, page, hasMore } = useLoaderData<typeof loader>();
  const unread = useShell().player?.unread ?? 0;
  const to = usePaths();
  return (
    <section className="panel">
      {messages.length === 0 && <Empty icon={Mail} title={text.none} hint={text.noneHint} />}
      {unread > 0 && page === 1 && messages[0] && (
        <Row icon={Mail} title={fill(text.unread, { unread })} about="">
          <RowAction hidden={{ id: messages[0].id }}>{text.markAll}</RowAction>
        </Row>
      )}
      {messages.map(({ id, title, body, at, isNew }) => (
        <Link className={isNew ? 'message' : 'message read'} key={id} to={to('message', { id })}>
          <h2>
            {title} {isNew && <b className="tag live">{text.new}</b>}
          </h2>
          <small>{at}</small>
          <p>{body}</p>
        </Link>
      ))}
      <Pager page={page} hasMore={hasMore} />
    </section>
  );
}
