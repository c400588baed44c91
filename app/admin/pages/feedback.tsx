import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerFeedback, listFeedback } from '~/domain/content/feedback';
import { formatAddress } from '~/rules/contact';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { idField, paragraphsField } from '~/fields/common';
import { staffForm, type StaffForms } from '../forms/define';
import { submitStaffForm } from '../forms/submit';
import { formView } from '../forms/view';
import { pageTools } from '../page';
import { FoldedForm, optionsOf, Refused } from '../parts/form';
import { Panel, Tabs } from '../parts/panels';

function formsOf(): StaffForms<'answer'> {
  return {
    answer: staffForm(
      { id: idField, words: paragraphsField(2000, 'message-missing', 'message-too-long') },
      {
        subject: ({ id }) => `feedback ${id}`,
        run: ({ id, words }, services, { by }) => answerFeedback(services, id, words, by),
      },
    ),
  };
}

export async function loader(args: LoaderFunctionArgs) {
  const page = pageTools(args, 'staffFeedback');
  const { services, query, paging, text, at } = page;
  const show = query.oneOf('show', ['waiting', 'answered']) ?? 'waiting';
  const { items, hasMore } = await listFeedback(services.db, show === 'answered', paging);
  const letters = items.map(({ createdAt, topic, contact, ...letter }) => ({
    ...letter,
    title: args.context.visit.t('service', topic),
    about: `${formatAddress(contact)} · ${at(createdAt)}`,
    form: formView(page, formsOf(), ['answer'], {
      keys: { id: letter.id },
      inputs: { words: { hint: letter.playerId ? text.toPlayer : text.toVisitor } },
    }),
  }));
  return { text, show, letters, page: paging.page, hasMore };
}

export function action(args: ActionFunctionArgs) {
  const page = pageTools(args, 'staffFeedback');
  return submitStaffForm(page, 'feedback', formsOf());
}

export default function FeedbackPage(): ReactNode {
  const { text, show, letters, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Refused />
      <Panel>
        <Tabs name="show" label={text.show} current={show} options={optionsOf(text, ['waiting', 'answered'])} />
        {letters.length === 0 && <Empty icon={Inbox} title={text.none} />}
      </Panel>
      {letters.map(({ id, title, about, message, answer, answeredBy, form }) => (
        <Panel key={id} title={title} aside={<small>{about}</small>}>
          <p className="padded lines">{message}</p>
          {answeredBy ? (
            <div className="message">
              <small>{answeredBy}</small>
              <p className="lines">{answer}</p>
            </div>
          ) : (
            <FoldedForm title={text.answer} form={form} />
          )}
        </Panel>
      ))}
      <Pager {...paging} />
    </>
  );
}
