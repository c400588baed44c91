import { z } from 'zod';
import type { Country } from '~/rules/countries';
import { PROFILES } from '~/rules/country-profiles';
import { Exact } from '~/rules/exact';
import { paytablesWith } from '~/rules/games/paytable';
import type { TaxSchedule } from '~/rules/house-settings';
import { minor } from '~/rules/money';
import { readDate, startOfLocalDay } from '~/rules/time';

export const list = z.string().transform((text) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
);

export const optionalText = z.string().optional();

export const webAddress = z
  .string()
  .refine((text) => /^https?:\/\//.test(text) && URL.canParse(text), 'must be an http:// or https:// address')
  .transform((text) => text.replace(/\/+$/, ''));

export const secretKey = z.string().min(32, 'must be at least 32 characters').optional();

/** Whether what is sent to this address stays on the machine. */
export function isLoopback(address: string): boolean {
  return URL.canParse(address) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);
}

/** Express's names for the ranges of addresses that the internet cannot reach. */
export const PRIVATE_RANGES = ['loopback', 'linklocal', 'uniquelocal'] as const;

const proxy = z.union([z.enum(PRIVATE_RANGES), z.string().ip(), z.string().cidr()]);

/** A count of proxies, or `true`, would believe any client that reached the process directly. */
export const proxies = list.refine(
  (items) => items.length > 0 && items.every((item) => proxy.safeParse(item).success && !item.endsWith('/0')),
  'must list the proxies’ addresses or subnets, as in 10.0.0.5,10.1.0.0/16, or be loopback or uniquelocal (any private address)',
);

export function wholeNumber(min: number, max: number): z.ZodNumber {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ message }).int(message).min(min, message).max(max, message);
}

export function oneOf<const Values extends [string, ...string[]]>(...values: Values): z.ZodEnum<Values> {
  return z.enum(values, { message: `must be one of ${values.join(', ')}` });
}

/** Whole units of a currency, read into minor units. */
export const amount = z
  .string()
  .regex(/^\d{1,10}(\.\d\d)?$/, 'must be an amount such as 50 or 12.50')
  .transform((text) => minor(new Exact(text).times(100).toNumber()));

/** `ke-2021,ke-2025@2025-07-01`: the first preset, then each later one from its day. */
export function taxSchedule(country: Country): z.ZodType<TaxSchedule, z.ZodTypeDef, string> {
  const known = new Map(Object.entries(PROFILES[country].taxPresets));
  const presets = [...known.keys()];
  return list.transform((items, context) => {
    const steps = items.flatMap((item, index) => {
      const [name = '', day] = item.split('@');
      const rates = known.get(name);
      if (!rates || (index === 0) !== (day === undefined) || (day !== undefined && !readDate(day))) return [];
      return [{ rates, from: day ? startOfLocalDay(day, country) : new Date(0) }];
    });
    const [first, ...rest] = steps.sort((a, b) => a.from.getTime() - b.from.getTime());
    if (first && steps.length === items.length) return [first, ...rest];
    const message = `must be one of ${presets.join(', ')}, and then any changes, as in ${presets.join(',')}@2027-01-01`;
    context.addIssue({ code: 'custom', message });
    return z.NEVER;
  });
}

/** JSON such as `{"5-90": {"direct-2": "260"}}`. */
export const paytables = z.string().transform((text, context) => {
  let tables: ReturnType<typeof paytablesWith>;
  try {
    tables = paytablesWith(z.record(z.record(z.coerce.string())).parse(JSON.parse(text)));
  } catch {
    tables = { problem: 'must be JSON such as {"5-90": {"direct-2": "260"}}' };
  }
  if (!('problem' in tables)) return tables;
  context.addIssue({ code: 'custom', message: tables.problem });
  return z.NEVER;
});
