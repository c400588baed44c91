import { expect, test } from 'vitest';
import { COUNTRY_CODES } from '~/rules/countries';
import { PROFILES } from '~/rules/country-profiles';
import { REGISTRY } from '~/server/registry';

test.each(COUNTRY_CODES)('each payment method in the profile of %s is registered for it', (country) => {
  for (const name of PROFILES[country].paymentMethods)
    expect(REGISTRY.paymentMethods[name]?.countries, name).toContain(country);
});
