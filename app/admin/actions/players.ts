import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { findTicket } from '~/domain/betting/tickets';
import { voidBet } from '~/domain/betting/void';
import { answerFeedback } from '~/domain/content/feedback';
import { decideIdentity } from '~/domain/payments/identity';
import { identityChecks } from '~/domain/payments/tables';
import { players } from '~/domain/players/tables';
import { closeAccount } from '~/domain/staff/personal-data';
import { addNote, controlPlayer, controlsOf, findPlayer, isOpenAccount, messagePlayer } from '~/domain/staff/players';
import { proposeAdjustment } from '~/domain/wallet/adjustments';
import type { Db } from '~/platform/database/types';
import { refuse } from '~/rules/refusal';
import { limitField } from '~/web/account-fields';
import { amountField, idField, paragraphsField, requestIdField } from '~/web/fields';
import { textField, WHY } from '../fields';
import { intent, type Intent, type Intents, type Scene } from '../intent';

export async function playerActions({ services: { db }, id, country: shown }: Scene): Promise<Intents> {
  const country = (await findPlayer(db, id))?.country ?? shown;
  const subject = `player ${id}`;
  const controls = { subject, state: (tx: Db) => controlsOf(tx, id) };
  const words = paragraphsField(2000, 'message-missing', 'message-too-long');
  return {
    addNote: intent({ words }, { subject, run: (input, services, by) => addNote(services, id, input.words, by) }),
    message: intent(
      { words, requestId: requestIdField },
      {
        subject,
        roles: ['support'],
        run: (input, services) => messagePlayer(services, id, input.requestId, input.words),
      },
    ),
    lock: intent(WHY, {
      ...controls,
      roles: ['support'],
      run: (_, services) => controlPlayer(services, id, { lockedAs: 'locked' }),
    }),
    unlock: intent(WHY, {
      ...controls,
      roles: ['support'],
      run: (_, services) => controlPlayer(services, id, { lockedAs: null }),
    }),
    close: intent(
      { isSure: z.literal('on', { message: 'unconfirmed' }), ...WHY },
      { ...controls, roles: ['support'], run: (_, services) => closeAccount(services, id) },
    ),
    limit: intent(
      { stakeLimit: limitField(country), ...WHY },
      {
        ...controls,
        roles: ['trader'],
        run: ({ stakeLimit }, services) => controlPlayer(services, id, { stakeLimit }),
      },
    ),
    void: intent(
      { ticketId: idField, outcomeId: idField.optional(), why: textField(200, 'why-missing') },
      {
        subject,
        roles: ['trader'],
        async state(tx, { ticketId }) {
          const { status, payout, legs } = (await findTicket(tx, id, ticketId)) ?? {};
          return { ticketId, status, payout, legs: legs?.map(({ grade }) => grade) };
        },
        run: async ({ why: reason, ...voiding }, services) =>
          (await findTicket(services.db, id, voiding.ticketId))
            ? voidBet(services, { ...voiding, reason })
            : refuse('not-found'),
      },
    ),
    adjust: intent(
      { requestId: requestIdField, direction: z.enum(['credit', 'debit']), amount: amountField(country), ...WHY },
      {
        subject,
        roles: ['support', 'finance'],
        given: ({ direction, amount }) => ({ direction, amount }),
        run: async ({ requestId, direction, amount, why: reason }, services, askedBy) =>
          (await services.db.$count(players, isOpenAccount(id)))
            ? proposeAdjustment(services, {
                playerId: id,
                requestId,
                reason,
                askedBy,
                amount: direction === 'credit' ? amount : -amount,
              })
            : refuse('account-closed'),
      },
    ),
  };
}

export function identityActions(): Intents {
  const verdict = (passed: boolean): Intent =>
    intent(
      { id: idField },
      {
        subject: ({ id }) => `identity check ${id}`,
        state: async (db, { id }) =>
          (
            await db
              .select({ playerId: identityChecks.playerId, status: identityChecks.status })
              .from(identityChecks)
              .where(eq(identityChecks.id, id))
          )[0],
        run: ({ id }, services, by) => decideIdentity(services, id, passed, by),
      },
    );
  return { pass: verdict(true), fail: verdict(false) };
}

export function feedbackActions(): Intents {
  return {
    answer: intent(
      { id: idField, words: paragraphsField(2000, 'message-missing', 'message-too-long') },
      {
        subject: ({ id }) => `feedback ${id}`,
        run: ({ id, words }, services, by) => answerFeedback(services, id, words, by),
      },
    ),
  };
}
