import type { Country } from '../countries';
import { kenya } from './kenya';
import { nigeria } from './nigeria';
import type { CountryProfile } from './profile';

/** For the server alone. What the browser needs of a country is in `COUNTRIES`. */
export const PROFILES: Record<Country, CountryProfile> = { ng: nigeria, ke: kenya };
