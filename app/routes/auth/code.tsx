import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { confirmCode, deliveryRefusal, resendCode, type Verification } from '~/domain/players/codes';
import { finishMobileChange } from '~/domain/players/credentials';
import type { Purpose } from '~/domain/players/tables';
import { screenAt, type ScreenName } from '~/routes';
import { formatAddress } from '~/rules/contact';
import { accept, refuse } from '~/rules/refusal';
import { Input } from '~/ui/forms/fields';
import { ServerForm, Submit, useButtonForm } from '~/ui/forms/form';
import { usePageForm } from '~/ui/forms/page-form';
import { RegistrationSteps } from '~/ui/forms/steps';
import { useRereadWhen } from '~/ui/live/hooks';
import { Notice, Saved } from '~/ui/parts/notice';
import { usePaths, useSite } from '~/ui/shell/data';
import { codeField } from '~/fields/account';
import { controlsOf } from '~/fields/controls';
import { submitForm } from '~/forms/submit';
import { currentVerification, FIRST_STEPS, nextOf, toCodeStep } from '~/visit/login';

const LAST_STEPS: Record<Purpose, ScreenName> = {
  register: 'registerPassword',
  reset: 'resetPassword',
  'payment-password': 'paymentPassword',
  mobile: 'profile',
};

async function verificationOf({ request, context }: LoaderFunctionArgs): Promise<Verification & { token: string }> {
  const verification = await currentVerification(context);
  if (verification) return verification;
  const isRegistering = screenAt(new URL(request.url).pathname)?.name === 'registerCode';
  throw redirect(context.visit.pathTo(isRegistering ? 'register' : 'forgotPassword', { next: nextOf(request) }));
}

const schema = z.discriminatedUnion('intent', [
  z.object({ intent: z.literal('check'), code: codeField }),
  z.object({ intent: z.literal('resend') }),
]);

export async function loader(args: LoaderFunctionArgs) {
  const { visit } = args.context;
  const { purpose, channel, address, delivery } = await verificationOf(args);
  const undelivered = deliveryRefusal(delivery);
  return {
    controls: controlsOf(schema),
    text: visit.text('auth'),
    purpose,
    channel,
    address,
    isQueued: delivery === 'queued',
    back: visit.pathTo(FIRST_STEPS[purpose], { next: nextOf(args.request) }),
    state: undelivered
      ? { problem: visit.explain(undelivered) }
      : {
          note: visit.t('auth', delivery === 'sent' ? 'codeSent' : 'codeQueued', { address: formatAddress(address) }),
        },
  };
}

export async function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  const { token, purpose, confirmed } = await verificationOf(args);
  return submitForm(args, {
    schema,
    fields: { code: ['code-wrong', 'code-expired'] },
    async run(form) {
      if (form.intent === 'resend') {
        const sent = await resendCode(services, token, visit.country, visit.origin);
        return sent.ok ? toCodeStep(args, purpose, sent.value, { saved: 1 }) : sent;
      }
      // After Back, the code has been used and the next step is still open.
      const checked = confirmed ? accept(null) : await confirmCode(services, token, form.code);
      if (!checked.ok) return checked;
      if (purpose !== 'mobile') return redirect(visit.pathTo(LAST_STEPS[purpose], { next: nextOf(args.request) }));
      const changed = visit.login ? await finishMobileChange(services, visit.login, token) : refuse('login-required');
      return changed.ok ? redirect(visit.pathTo(LAST_STEPS[purpose], { saved: 'mobile' })) : changed;
    },
  });
}

export default function Code(): ReactNode {
  const { text, purpose, channel, address, isQueued, back, state } = useLoaderData<typeof loader>();
  const [form, fields] = usePageForm<typeof loader>(undefined, ({ intent }) => intent !== 'resend');
  const resend = useButtonForm(({ intent }) => intent === 'resend');
  const { isSandbox } = useSite();
  const to = usePaths();
  useRereadWhen(isQueued, 3000);
  const change = <Link to={back}>{text.change}</Link>;
  return (
    <section className="panel">
      {purpose === 'register' && <RegistrationSteps step={2} text={text} />}
      <ServerForm form={form} hidden={{ intent: 'check' }}>
        {state.problem ? (
          <Notice tone="bad">
            {state.problem} {change}
          </Notice>
        ) : (
          <>
            <p>
              {state.note} {change}
            </p>
            <Saved>{text.resent}</Saved>
          </>
        )}
        {isSandbox && (
          <Notice tone="warn">
            {text.sandboxCode}{' '}
            <a href={to('inbox', { to: address })} target="_blank" rel="noreferrer">
              {text.openInbox}
            </a>
          </Notice>
        )}
        <Input field={fields.code} label={text.code} autoComplete="one-time-code" />
        <Submit>{text.continue}</Submit>
      </ServerForm>
      <ServerForm form={resend} hidden={{ intent: 'resend' }}>
        <Submit quiet>{text.resend}</Submit>
        {channel === 'email' && (
          <p className="aside">
            <Link to={to('emailHelp')}>{text.noEmail}</Link>
          </p>
        )}
      </ServerForm>
    </section>
  );
}
