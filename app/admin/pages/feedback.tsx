import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { listFeedback } from '~/domain/content/feedback';
import { formatAddress } from '~/rules/contact';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { pageTools } from '../page';
import { FoldedForm, optionsOf } from '../parts/form';
import { Panel, Tabs } from '../parts/panels';

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, paging, text, at } = pageTools(args, 'staffFeedback');
  const show = query.oneOf('show', ['waiting', 'answered']) ?? 'waiting';
  const { items, hasMore } = await listFeedback(services.db, show === 'answered', paging);
  const letters = items.map(({ createdAt, topic, contact, ...letter }) => ({
    ...letter,
    title: args.context.visit.t('service', topic),
    about: `${formatAddress(contact)} · ${at(createdAt)}`,
  }));
  return { text, show, letters, page: paging.page, hasMore };
}

export { action } from '../act';

export default function FeedbackPage(): ReactNode {
  const { text, show, letters, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Panel>
        <Tabs name="show" label={text.show} current={show} options={optionsOf(text, ['waiting', 'answered'])} />
        {letters.length === 0 && <Empty icon={Inbox} title={text.none} />}
      </Panel>
      {letters.map(({ id, playerId, title, about, message, answer, answeredBy }) => (
        <Panel key={id} title={title} aside={<small>{about}</small>}>
          <p className="padded lines">{message}</p>
          {answeredBy ? (
            <div className="message">
              <small>{answeredBy}</small>
              <p className="lines">{answer}</p>
            </div>
          ) : (
            <FoldedForm
              title={text.answer}
              text={text}
              intents={['answer']}
              hidden={{ id }}
              inputs={[{ name: 'words', kind: 'long', hint: playerId ? text.toPlayer : text.toVisitor }]}
            />
          )}
        </Panel>
      ))}
      <Pager {...paging} />
    </>
  );
}
