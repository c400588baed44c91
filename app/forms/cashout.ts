import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { cashOut, partialOffer, setCashoutTarget } from '~/domain/betting/cashout';
import { findTicket } from '~/domain/betting/tickets';
import type { Country } from '~/rules/countries';
import { refuse } from '~/rules/refusal';
import { stakeText } from '~/rules/slip/figures';
import type { CashoutControls } from '~/ui/tickets/types';
import { controlsOf, hidden } from '~/fields/controls';
import { amountField, idField, requestIdField } from '~/fields/common';
import { submitForm, type FormReply } from './submit';
import { signedIn } from '~/visit/guards';

function schemaOf(country: Country) {
  const amount = amountField(country);
  const offer = { ticketId: idField, requestId: requestIdField, value: hidden(amount), riding: hidden(amount) };
  return z.discriminatedUnion('intent', [
    z.object({ intent: z.literal('whole'), ...offer }),
    z.object({ intent: z.literal('quote'), ticketId: idField, stake: amount }),
    z.object({ intent: z.literal('part'), ...offer, stake: amount }),
    z.object({ intent: z.literal('target'), ticketId: idField, target: amount }),
    z.object({ intent: z.literal('no-target'), ticketId: idField }),
  ]);
}

export function cashoutControls(country: Country): CashoutControls {
  return controlsOf(schemaOf(country));
}

/** The cashout forms of a ticket's page and of the list of open bets. Success leads to the ticket. */
export function submitCashout(args: ActionFunctionArgs): Promise<Response | FormReply> {
  const { services, visit } = args.context;
  const player = signedIn(args.context);
  return submitForm(args, {
    schema: schemaOf(visit.country),
    fields: { stake: ['cashout-part'], target: ['cashout-target'] },
    async run(form) {
      if (form.intent === 'quote') {
        const ticket = await findTicket(services.db, player.id, form.ticketId);
        const part = ticket ? partialOffer(services, visit.country, ticket, form.stake) : refuse('not-found');
        return part.ok
          ? redirect(`${visit.pathTo('ticket', { id: form.ticketId, part: stakeText(form.stake) })}#part`)
          : part;
      }
      const done =
        'value' in form
          ? await cashOut(services, player, { ...form, isForPart: form.intent === 'part' })
          : await setCashoutTarget(services, player, form.ticketId, 'target' in form ? form.target : null);
      return done.ok ? redirect(visit.pathTo('ticket', { id: form.ticketId })) : done;
    },
  });
}
