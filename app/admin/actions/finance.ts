import { z } from 'zod';
import { findPayment } from '~/domain/payments/records';
import { PAYMENT_RULINGS, ruleOnPayment, type PaymentRuling } from '~/domain/payments/staff-queue';
import { decideAdjustment, findAdjustment } from '~/domain/wallet/adjustments';
import { mobileField } from '~/web/account-fields';
import { idField, plainText, referenceField } from '~/web/fields';
import { intent, type Intent, type Intents } from '../intent';

export function paymentActions(): Intents {
  // Only PayBill money can name nobody.
  const shape = {
    reference: referenceField,
    version: z.string(),
    note: plainText(200).optional(),
    player: mobileField('ke', 'payer-phone-invalid').optional(),
  };
  const rule = (ruling: PaymentRuling): Intent =>
    intent(shape, {
      subject: ({ reference }) => `payment ${reference}`,
      async state(db, { reference }) {
        const { playerId, status, amount, dispute } = (await findPayment(db, reference)) ?? {};
        return { playerId, status, amount, dispute };
      },
      fields: { note: ['note-missing'], player: ['player-unknown'] },
      run: ({ reference, version, note, player }, services, by) =>
        ruleOnPayment(services, { reference, version, note, player, ruling, by }),
    });
  return Object.fromEntries(PAYMENT_RULINGS.map((ruling) => [ruling, rule(ruling)]));
}

export function adjustmentActions(): Intents {
  const verdict = (status: 'approved' | 'rejected'): Intent =>
    intent(
      { id: idField },
      {
        subject: ({ id }) => `adjustment ${id}`,
        async state(db, { id }) {
          const { playerId, amount, status: now } = (await findAdjustment(db, id)) ?? {};
          return { playerId, amount, status: now };
        },
        run: ({ id }, services, by) => decideAdjustment(services, id, status, by),
      },
    );
  return { pass: verdict('approved'), fail: verdict('rejected') };
}
