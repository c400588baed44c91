import { z } from 'zod';
import { profileOf } from '~/domain/players/accounts';
import type { Services } from '~/domain/services';
import { debitRefusal, decideAdjustment, findAdjustment, type Adjustment } from '~/domain/wallet/adjustments';
import { walletOf } from '~/domain/wallet/ledger';
import type { Country } from '~/rules/countries';
import { present } from '~/lib/lists';
import { formatMoney, minor, minus, plus, type Minor } from '~/rules/money';
import { hidden } from '~/fields/controls';
import { idField } from '~/fields/common';
import { optionalWhy } from '../fields';
import { staffForm, type FormValues, type StaffForms } from '../forms/define';
import type { PageTools } from '../page';

interface Standing extends Adjustment {
  cash: Minor;
  country: Country;
}

async function standingOf({ db }: Services, id: number): Promise<Standing | undefined> {
  const adjustment = await findAdjustment(db, id);
  if (!adjustment) return;
  const { playerId } = adjustment;
  return { ...adjustment, cash: (await walletOf(db, playerId)).cash, country: (await profileOf(db, playerId)).country };
}

export function adjustmentForms({ text, t }: PageTools<'staffAdjustments'>): StaffForms<'pass' | 'fail'> {
  const fields = { id: idField, ...optionalWhy(text) };
  const onAdjustment = {
    subject: ({ id }: { id: number }) => `adjustment ${id}`,
    async state({ id }: { id: number }, { db }: Services) {
      const adjustment = await findAdjustment(db, id);
      return adjustment && { status: text[adjustment.status] };
    },
    // An approval still holds the wallet's lock here, so these are the very balances that it moved between.
    async given({ id }: { id: number }, services: Services): Promise<FormValues> {
      const { playerId, amount, status, cash, country } = present(await standingOf(services, id), 'the adjustment');
      const balance = `${formatMoney(minus(cash, amount), country)} → ${formatMoney(cash, country)}`;
      return { playerId, amount: formatMoney(amount, country), ...(status === 'approved' && { balance }) };
    },
  };
  return {
    pass: staffForm(
      { ...fields, shownCash: hidden(z.coerce.number().int().safe().transform(minor)) },
      {
        ...onAdjustment,
        async doubts({ id, shownCash }, services) {
          const standing = await standingOf(services, id);
          if (standing?.status !== 'waiting') return [];
          const { amount, cash, country } = standing;
          if (cash === shownCash || debitRefusal(amount, cash, country)) return [];
          const [shown, before, after] = [shownCash, cash, plus(cash, amount)].map((each) =>
            formatMoney(each, country),
          );
          // One answer covers any further move, or an active player's adjustment could never be approved.
          return [{ topic: 'balance', sentence: t('staffDoubts', 'balanceMoved', { shown, before, after }) }];
        },
        run: ({ id }, services, { by }) => decideAdjustment(services, id, 'approved', by),
      },
    ),
    fail: staffForm(fields, {
      ...onAdjustment,
      run: ({ id }, services, { by }) => decideAdjustment(services, id, 'rejected', by),
    }),
  };
}
