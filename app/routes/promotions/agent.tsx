import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { CircleCheck, CircleDashed, Handshake, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { bookCommission, transferCommission } from '~/domain/agents/commission';
import { agentsPlayers } from '~/domain/agents/members';
import { agentOf, agentSetUp, applyAsAgent, loggedInAgent, logInAsAgent } from '~/domain/agents/programme';
import { ratesIn } from '~/domain/agents/weeks';
import { COMMISSION_RATES, mondayOf } from '~/rules/commission';
import type { Country } from '~/rules/countries';
import { formatRate } from '~/rules/exact';
import { newRequestId } from '~/rules/slip/state';
import { Input } from '~/ui/forms/fields';
import { ServerForm, Submit } from '~/ui/forms/form';
import { usePageForm } from '~/ui/forms/page-form';
import { Empty } from '~/ui/parts/empty';
import { Notice } from '~/ui/parts/notice';
import { Row } from '~/ui/parts/row';
import { AgentOffice } from '~/ui/promotions/agent-office';
import { promotionStyles } from '~/ui/promotions/page';
import { usePaths } from '~/ui/shell/data';
import { controlsOf } from '~/fields/controls';
import { amountField, currentPasswordField, requestIdField } from '~/fields/common';
import { submitForm } from '~/forms/submit';
import { loginOf } from '~/visit/guards';
import { found, queryOf } from '~/fields/query';
import { marketingTools } from '~/views/agents';
import { turnAwayOnBreak } from '~/views/promotions';

function schemaOf(country: Country) {
  return z.discriminatedUnion('intent', [
    z.object({ intent: z.literal('apply') }),
    z.object({ intent: z.literal('login'), paymentPassword: currentPasswordField }),
    z.object({
      intent: z.literal('transfer'),
      requestId: requestIdField,
      amount: amountField(country),
      paymentPassword: currentPasswordField,
    }),
  ]);
}

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  found(services.settings.AGENT_VISIBLE);
  await turnAwayOnBreak(context);
  const login = loginOf(context);
  const agent = await agentOf(services, login.player.id);
  const rates = agent ? ratesIn(agent, mondayOf(services.clock.now(), visit.country)) : COMMISSION_RATES;
  const paging = queryOf(request).paging(20);
  const isLoggedIn = agent && (await loggedInAgent(services, login)).ok;
  return {
    controls: controlsOf(schemaOf(visit.country)),
    text: visit.text('agent'),
    terms: visit.t('agent', 'terms', { revenue: formatRate(rates.revenue), stakes: formatRate(rates.stakes) }),
    status: agent?.status,
    setUp: agentSetUp(login.player),
    requestId: newRequestId(),
    office: isLoggedIn && {
      ...(await bookCommission(services, agent)),
      tools: await marketingTools(new URL(request.url).origin, agent),
      players: await agentsPlayers(services.db, agent, paging),
      page: paging.page,
    },
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  const login = loginOf(args.context);
  return submitForm(args, {
    schema: schemaOf(visit.country),
    fields: { paymentPassword: ['payment-password-wrong'], amount: ['amount-too-high'] },
    async run(form) {
      const done = await (form.intent === 'apply'
        ? applyAsAgent(services, login.player)
        : form.intent === 'login'
          ? logInAsAgent(services, login, form.paymentPassword)
          : transferCommission(services, login, form));
      return done.ok ? redirect(visit.pathTo('agent', { saved: form.intent })) : done;
    },
  });
}

export default function AgentPage(): ReactNode {
  const { controls, text, terms, status, setUp, requestId, office } = useLoaderData<typeof loader>();
  const [form, fields] = usePageForm<typeof loader>();
  const to = usePaths();
  if (office) return <AgentOffice {...{ controls, text, terms, requestId, office }} />;
  if (status === 'applied')
    return (
      <section className="panel">
        <Empty icon={Hourglass} tone="wait" title={text.applied} hint={text.appliedHint} />
      </section>
    );
  const steps = [
    ['mobile', to('mobile')],
    ['loginPassword', to('changePassword')],
    ['paymentPassword', to('paymentPassword', { next: to('agent') })],
  ] as const;
  return (
    <section className="panel">
      <Empty
        icon={Handshake}
        title={status === 'approved' ? text.logInTitle : text.pitch}
        hint={status === 'approved' ? text.logInHint : terms}
      />
      {status !== 'approved' &&
        steps.map(([step, path]) => (
          <Row key={step} icon={setUp[step] ? CircleCheck : CircleDashed} title={text[step]} about="">
            {setUp[step] ? (
              <b className="tag paid">{text.done}</b>
            ) : (
              <Link className="button quiet" to={path}>
                {text.setUp}
              </Link>
            )}
          </Row>
        ))}
      <ServerForm form={form} hidden={{ intent: status === 'approved' ? 'login' : 'apply' }}>
        {status === 'rejected' && <Notice tone="warn">{text.rejected}</Notice>}
        {status === 'approved' && (
          <Input field={fields.paymentPassword} label={text.paymentPassword} type="password" autoComplete="off" />
        )}
        <Submit>{status === 'approved' ? text.logIn : text.apply}</Submit>
      </ServerForm>
    </section>
  );
}

export const links = promotionStyles;
export { ErrorPage as ErrorBoundary } from '~/ui/shell/error-page';
