import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { listSessions, revokeSession } from '~/domain/players/sessions';
import { setLimits, takeBreak } from '~/domain/protection/choices';
import { standingOf } from '~/domain/protection/standing';
import type { Country } from '~/rules/countries';
import { BREAK_DAYS, byAmountLimit } from '~/rules/protection';
import { accept, refuse } from '~/rules/refusal';
import { BreakForm, Devices, LimitsForm } from '~/ui/account/protection';
import { Notice, Saved } from '~/ui/parts/notice';
import { limitField, reminderField } from '~/fields/account';
import { digitsField, field, idField } from '~/fields/common';
import { controlsOf } from '~/fields/controls';
import { submitForm } from '~/forms/submit';
import { loginOf, signedIn } from '~/visit/guards';
import { momentLabel } from '~/views/labels';
import { limitsView } from '~/views/limits';

function schemaOf(country: Country) {
  return z.discriminatedUnion('intent', [
    z.object({ intent: z.literal('limits'), ...byAmountLimit(() => limitField(country)), reminder: reminderField }),
    z.object({
      intent: z.literal('break'),
      days: digitsField(/^\d{1,4}$/, 'break-invalid').transform(Number),
      sure: field((ticked) => (ticked ? accept(true) : refuse('break-unconfirmed'))),
    }),
    z.object({ intent: z.literal('revoke'), id: idField }),
  ]);
}

export async function loader({ context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const { t, country } = visit;
  const { player, session } = loginOf(context);
  const standing = await standingOf(services.db, player.id, services.clock.now());
  const { onBreak } = standing;
  const devices = (await listSessions(services, player.id)).map(({ id, device, address, activeAt }) => ({
    id,
    name: device || t('limits', 'unknownDevice'),
    about: [address, t('limits', 'lastActive', { at: momentLabel(activeAt, country) })].filter(Boolean).join(' · '),
    isThis: id === session.id,
  }));
  return {
    controls: controlsOf(schemaOf(country)),
    text: visit.text('limits'),
    limits: await limitsView(context, standing.limits),
    breaks: Object.entries(BREAK_DAYS).flatMap(([kind, lengths]) =>
      lengths.map((days): [string, string] => [String(days), t('breakLengths', `${kind}-${days}`)]),
    ),
    onBreak: onBreak && t('locking', `${onBreak.kind}-hint`, { until: momentLabel(onBreak.until, country) }),
    devices,
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  const { id: playerId } = signedIn(args.context);
  return submitForm(args, {
    schema: schemaOf(visit.country),
    fields: { days: ['break-invalid', 'break-shorter'] },
    async run(form) {
      if (form.intent === 'break') {
        const taken = await takeBreak(services, playerId, form.days);
        return taken.ok ? redirect(visit.pathTo('locking')) : taken;
      }
      const { intent, ...values } = form;
      // A login that has already ended needs no message.
      await ('id' in values ? revokeSession(services, playerId, values.id) : setLimits(services, playerId, values));
      return redirect(visit.pathTo('limits', { saved: intent }));
    },
  });
}

export default function LimitsPage(): ReactNode {
  const { controls, text, limits, breaks, onBreak, devices } = useLoaderData<typeof loader>();
  return (
    <>
      <Saved what="limits">{text.saved}</Saved>
      <Saved what="revoke">{text.revoked}</Saved>
      {onBreak && <Notice tone="warn">{onBreak}</Notice>}
      <div className="halves">
        <LimitsForm controls={controls} text={text} limits={limits} />
        <div>
          <BreakForm controls={controls} text={text} breaks={breaks} />
          <Devices text={text} devices={devices} />
        </div>
      </div>
    </>
  );
}
