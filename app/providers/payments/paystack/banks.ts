import { z } from 'zod';
import { HOUR } from '~/rules/time';
import type { Bank, BankDirectory, BvnChecker } from '../provider';
import type { Paystack } from './client';

const LIST_KEPT_MS = 6 * HOUR;
const MOST_PAGES = 30;

const bankRows = z.array(
  z.object({ code: z.string(), name: z.string(), active: z.boolean().nullish(), is_deleted: z.boolean().nullish() }),
);
const holder = z.object({ account_name: z.string().min(1) });
const customer = z.object({ customer_code: z.string().regex(/^\w+$/) });

/** The stand-in has no register of accounts, so it alone is told whose name is expected. */
export function createPaystackBanks(paystack: Paystack, isStandIn: boolean): BankDirectory {
  let known: { banks: Bank[]; readAt: number } | undefined;

  async function readAll(): Promise<Bank[]> {
    const byCode = new Map<string, Bank>();
    const query = new URLSearchParams({ country: 'nigeria', use_cursor: 'true', perPage: '100' });
    for (let page = 0; page < MOST_PAGES; page++) {
      const { data, meta } = await paystack(`/bank?${query.toString()}`);
      for (const { code, name, active, is_deleted } of bankRows.parse(data))
        if (active !== false && !is_deleted && !byCode.has(code)) byCode.set(code, { code, name });
      if (!meta?.next) break;
      query.set('next', meta.next);
    }
    return [...byCode.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  return {
    async list() {
      if (known && Date.now() - known.readAt < LIST_KEPT_MS) return known.banks;
      try {
        known = { banks: await readAll(), readAt: Date.now() };
      } catch (error) {
        if (!known) throw error;
      }
      return known.banks;
    },

    async holderOf({ bankCode, number }, expectedName) {
      const query = new URLSearchParams({ account_number: number, bank_code: bankCode });
      if (isStandIn) query.set('expected_name', expectedName);
      return holder.safeParse((await paystack(`/bank/resolve?${query.toString()}`)).data).data?.account_name ?? null;
    },
  };
}

/** Each case is a customer of its own, so that a late verdict cannot be taken for that of a later claim. */
export function createPaystackBvn(paystack: Paystack): BvnChecker {
  return {
    openCase: async (email) => customer.parse((await paystack('/customer', { email })).data).customer_code,

    async submit(caseId, { bvn, firstName, lastName, bankCode, accountNumber }) {
      const { status } = await paystack(`/customer/${caseId}/identification`, {
        country: 'NG',
        type: 'bank_account',
        bvn,
        account_number: accountNumber,
        bank_code: bankCode,
        first_name: firstName,
        last_name: lastName,
      });
      return status ? 'accepted' : 'declined';
    },
  };
}
