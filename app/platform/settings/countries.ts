import { z } from 'zod';
import { COUNTRY_CODES, type Country } from '~/rules/countries';
import { PROFILES } from '~/rules/country-profiles';
import { toDecimalString } from '~/rules/money';
import { amount, list, oneOf, taxSchedule } from './kinds';

type NameFor<Stem extends string> = `${Stem}_${Uppercase<Country>}`;

/** A setting that each country has, as `TAX_KE` is Kenya's `TAX`. */
export function settingName<Stem extends string>(stem: Stem, country: Country): NameFor<Stem> {
  return `${stem}_${country.toUpperCase() as Uppercase<Country>}`;
}

function forEachCountry<Stem extends string, Kind>(
  stem: Stem,
  kindOf: (country: Country) => Kind,
): Record<NameFor<Stem>, Kind> {
  const named = COUNTRY_CODES.map((country) => [settingName(stem, country), kindOf(country)]);
  return Object.fromEntries(named) as Record<NameFor<Stem>, Kind>;
}

export const countrySettings = z.object({
  ...forEachCountry('HOSTS', () => list.transform((names) => names.map((name) => name.toLowerCase())).default('')),
  ...forEachCountry('TAX', (country) => taxSchedule(country).optional()),
  ...forEachCountry('WITHDRAWAL_FEE', () => amount.default('0')),
  ...forEachCountry('REVIEW_ABOVE', (country) =>
    amount.default(toDecimalString(PROFILES[country].amounts.withdrawal.reviewAbove)),
  ),
  VERIFY_BEFORE_DEPOSIT: list
    .pipe(z.array(oneOf(...COUNTRY_CODES, 'none')))
    .refine(
      (named) => named.length === 1 || (named.length > 1 && !named.includes('none')),
      'must name countries, or be none alone',
    )
    .optional(),
});

/** Unless the operator says otherwise, a live site does: nothing else keeps an excluded person off a new account. */
export function verifiesBeforeDeposit(
  { VERIFY_BEFORE_DEPOSIT, MODE }: z.output<typeof countrySettings> & { MODE: string },
  country: Country,
): boolean {
  return VERIFY_BEFORE_DEPOSIT?.includes(country) ?? MODE === 'live';
}

export function liveTaxConflict(settings: z.output<typeof countrySettings>): string | false {
  const unchosen = COUNTRY_CODES.map((country) => settingName('TAX', country)).filter((name) => !settings[name]);
  return unchosen.length > 0 && `MODE=live needs ${unchosen.join(' and ')} to be chosen`;
}
