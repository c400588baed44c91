import type { Language } from './languages';
import type { Product } from './products';

export const COUNTRY_CODES = ['ng', 'ke'] as const;
export type Country = (typeof COUNTRY_CODES)[number];
export type Currency = 'NGN' | 'KES';

/** The part of a country's profile that the browser loads. The rest is in `country-profiles`. */
interface CountryBasics {
  /** As feeds name it. */
  region: string;
  currency: Currency;
  /** Printed straight before the digits. */
  symbol: string;
  /** What people type before or after an amount, in lower case. */
  currencyMarks: RegExp;
  dialCode: string;
  /** A fixed offset, so a country must not observe daylight saving. */
  utcOffsetMinutes: number;
  timeZoneName: string;
  ports: readonly [number, ...number[]];
  offersEmailLogin: boolean;
  products: readonly Product[];
  /** Those that its pages offer. */
  languages: readonly Language[];
}

export const COUNTRIES: Record<Country, CountryBasics> = {
  ng: {
    region: 'Nigeria',
    currency: 'NGN',
    symbol: '₦',
    currencyMarks: /^(₦|ngn|n(?![a-z]))|(₦|ngn|naira)$/g,
    dialCode: '+234',
    utcOffsetMinutes: 60,
    timeZoneName: 'WAT',
    ports: [8308, 8318, 8328],
    offersEmailLogin: true,
    products: ['sports', 'virtual', 'lottery', 'casino'],
    languages: ['en', 'sw'],
  },
  ke: {
    region: 'Kenya',
    currency: 'KES',
    symbol: 'Ksh\u00a0',
    currencyMarks: /^(kshs?|kes|shs?)\.?|(kshs?|kes|bob|\/[=-])$/g,
    dialCode: '+254',
    utcOffsetMinutes: 180,
    timeZoneName: 'EAT',
    ports: [8307, 8317, 8327],
    offersEmailLogin: false,
    products: ['sports', 'virtual'],
    languages: ['en', 'sw'],
  },
};

/** For a request that nothing places. */
export const DEFAULT_COUNTRY: Country = 'ng';

/** All countries share one set of draws. This one's clock and settings time them, and raffles are in its currency. */
export const DRAW_HOST: Country = 'ng';

export const TIME_ZONE_COOKIE = 'tz';

export function byCountry<Value>(make: (country: Country) => Value): Record<Country, Value> {
  return Object.fromEntries(COUNTRY_CODES.map((country) => [country, make(country)])) as Record<Country, Value>;
}

export function hasProduct(country: Country, product: Product): boolean {
  return COUNTRIES[country].products.includes(product);
}

/** Takes the value of `Date.getTimezoneOffset()`, which counts westwards. */
export function countryOfTimeZoneOffset(offset: number): Country {
  return COUNTRY_CODES.find((country) => COUNTRIES[country].utcOffsetMinutes === -offset) ?? DEFAULT_COUNTRY;
}
