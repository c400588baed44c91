import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { agentApplications, decideAgent } from '~/domain/agents/programme';
import { asPlayer } from '~/domain/players/accounts';
import { formatAddress } from '~/rules/contact';
import { idField } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { staffName } from '~/web/guards';
import { momentLabel } from '~/web/views/labels';
import { AGENTS_PATH } from '../routes';
import { YesOrNoQueue } from '../yes-or-no';

export async function loader({ context: { services, visit } }: LoaderFunctionArgs) {
  const text = visit.text('staffAgents');
  const items = (await agentApplications(services.db)).map(({ agent, player }) => ({
    id: agent.playerId,
    name: asPlayer(player).name ?? text.unverified,
    facts: [
      { label: text.mobile, value: formatAddress(player.mobile ?? '') },
      { label: text.applied, value: momentLabel(agent.appliedAt, player.country) },
    ],
  }));
  return { text, csrf: visit.csrfToken(), items };
}

export function action(args: ActionFunctionArgs) {
  return submitForm(args, {
    schema: z.object({ id: idField, intent: z.enum(['pass', 'fail']) }),
    async run({ id, intent }) {
      const decided = await decideAgent(
        args.context.services,
        id,
        intent === 'pass' ? 'approved' : 'rejected',
        await staffName(args.context),
      );
      return decided.ok ? redirect(AGENTS_PATH) : decided;
    },
  });
}

export default function Agents(): ReactNode {
  return <YesOrNoQueue {...useLoaderData<typeof loader>()} />;
}
