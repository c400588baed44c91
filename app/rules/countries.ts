export const COUNTRY_CODES = ['ng', 'ke'] as const;
export type Country = (typeof COUNTRY_CODES)[number];
export type Currency = 'NGN' | 'KES';

interface CountryProfile {
  /** As feeds name it. */
  region: string;
  currency: Currency;
  /** Printed straight before the digits. */
  symbol: string;
  dialCode: string;
  /** Neither country observes daylight saving, so a fixed offset is exact. */
  utcOffsetMinutes: number;
  timeZoneName: string;
  ports: readonly [number, ...number[]];
  offersEmailLogin: boolean;
}

export const COUNTRIES: Record<Country, CountryProfile> = {
  ng: {
    region: 'Nigeria',
    currency: 'NGN',
    symbol: '₦',
    dialCode: '+234',
    utcOffsetMinutes: 60,
    timeZoneName: 'WAT',
    ports: [8308, 8318, 8328],
    offersEmailLogin: true,
  },
  ke: {
    region: 'Kenya',
    currency: 'KES',
    symbol: 'Ksh\u00a0',
    dialCode: '+254',
    utcOffsetMinutes: 180,
    timeZoneName: 'EAT',
    ports: [8307, 8317, 8327],
    offersEmailLogin: false,
  },
};

export const TIME_ZONE_COOKIE = 'tz';

/** Takes the value of `Date.getTimezoneOffset()`, which counts westwards. */
export function countryOfTimeZoneOffset(offset: number): Country {
  return offset === -COUNTRIES.ke.utcOffsetMinutes ? 'ke' : 'ng';
}
