import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData, useSearchParams } from '@remix-run/react';
import { ChevronRight, CircleCheck, Mail, MessageCircle, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { sendFeedback } from '~/domain/content/feedback';
import { FEEDBACK_TOPICS } from '~/rules/content';
import type { Country } from '~/rules/countries';
import { Input, Select, TextArea } from '~/ui/forms/fields';
import { ServerForm, Submit } from '~/ui/forms/form';
import { usePageForm } from '~/ui/forms/page-form';
import { Empty } from '~/ui/parts/empty';
import { Row } from '~/ui/parts/row';
import { usePaths, useShell } from '~/ui/shell/data';
import { controlsOf } from '~/fields/controls';
import { feedbackShape } from '~/fields/feedback';
import { submitForm } from '~/forms/submit';

function schemaOf(country: Country) {
  return z.object(feedbackShape(country));
}

export function loader({ context: { services, visit } }: LoaderFunctionArgs) {
  const { phone, whatsApp, email } = services.house[visit.country].site;
  const contacts = [
    { kind: 'phone', value: phone, href: `tel:${phone.replace(/[^\d+]/g, '')}` },
    { kind: 'whatsApp', value: whatsApp, href: `https://wa.me/${whatsApp.replace(/\D/g, '')}` },
    { kind: 'email', value: email, href: `mailto:${email}` },
  ] as const;
  return {
    controls: controlsOf(schemaOf(visit.country)),
    text: visit.text('service'),
    contacts: contacts.filter(({ value }) => value),
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: schemaOf(visit.country),
    fields: { contact: ['contact-invalid'] },
    async run(letter) {
      const sent = await sendFeedback(services, visit, letter, visit.origin.address);
      return sent.ok ? redirect(visit.pathTo('service', { saved: 1 })) : sent;
    },
  });
}

const ICONS = { phone: Phone, whatsApp: MessageCircle, email: Mail };

export default function Service(): ReactNode {
  const { text, contacts } = useLoaderData<typeof loader>();
  const [form, fields] = usePageForm<typeof loader>();
  const { player } = useShell();
  const isSent = useSearchParams()[0].has('saved');
  const to = usePaths();
  return (
    <>
      {contacts.length > 0 && (
        <section className="panel" aria-label={text.contacts}>
          {contacts.map(({ kind, value, href }) => (
            <a key={kind} href={href} rel="noreferrer">
              <Row icon={ICONS[kind]} title={value} about={text[kind]}>
                <ChevronRight />
              </Row>
            </a>
          ))}
        </section>
      )}
      <section className="panel">
        {isSent ? (
          <Empty
            icon={CircleCheck}
            tone="good"
            title={text.sent}
            hint={player ? text.sentToPlayer : text.sentToVisitor}
          >
            <Link className="button quiet" to={to('help')}>
              {text.help}
            </Link>
          </Empty>
        ) : (
          <ServerForm form={form}>
            <h2>{text.write}</h2>
            <Select
              field={fields.topic}
              label={text.topic}
              options={FEEDBACK_TOPICS.map((topic) => [topic, text[topic]])}
            />
            {!player && <Input field={fields.contact} label={text.contact} autoComplete="tel" />}
            <TextArea field={fields.message} label={text.message} hint={text.messageHint} />
            <Submit>{text.send}</Submit>
            <p className="aside">
              <Link to={to('help')}>{text.help}</Link>
            </p>
          </ServerForm>
        )}
      </section>
    </>
  );
}
