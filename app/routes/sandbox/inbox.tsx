import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { latestSandboxMessages } from '~/providers/sandbox/inbox';
import { formatAddress } from '~/rules/contact';
import { Empty } from '~/ui/parts/empty';
import { KeepChecking } from '~/ui/parts/refresh';
import { useHere } from '~/ui/shell/data';
import { contactField } from '~/fields/common';
import { found, queryOf } from '~/fields/query';
import { momentLabel } from '~/views/labels';

export async function loader({ request, context: { services, visit } }: LoaderFunctionArgs) {
  found(services.settings.MODE === 'sandbox');
  const to = queryOf(request).read('to', contactField(visit.country));
  const messages = (await latestSandboxMessages(services.db, to?.address)).map(
    ({ id, channel, address, body, sentAt }) => ({
      id,
      channel,
      body,
      to: formatAddress(address),
      at: momentLabel(sentAt, visit.country),
    }),
  );
  return { text: visit.text('inbox'), messages };
}

export default function SandboxInbox(): ReactNode {
  const { text, messages } = useLoaderData<typeof loader>();
  const here = useHere();
  return (
    <section className="panel">
      <div className="padded">
        <p className="notice warn">
          {text.about} <a href={here()}>{text.refresh}</a>
        </p>
      </div>
      {messages.length === 0 && (
        <>
          <KeepChecking seconds={2} />
          <Empty icon={Inbox} title={text.none} />
        </>
      )}
      {messages.map(({ id, channel, to, at, body }) => (
        <article className="message" key={id}>
          <h2>
            {to} <b className="tag">{text[channel]}</b>
          </h2>
          <small>{at}</small>
          <p>{body}</p>
        </article>
      ))}
    </section>
  );
}
