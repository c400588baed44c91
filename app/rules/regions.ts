import { byCountry } from './countries';
import { PROFILES } from './country-profiles';

export const REGIONS = byCountry((country) => PROFILES[country].regions.names);
