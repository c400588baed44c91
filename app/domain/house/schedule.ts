import type { Clock } from '~/platform/clock';
import type { Db } from '~/platform/database/types';
import type { Settings } from '~/platform/settings';
import { settingName } from '~/platform/settings/countries';
import { byCountry, type Country } from '~/rules/countries';
import { houseSettingsAt } from '~/rules/house-defaults';
import type { HouseSettings } from '~/rules/house-settings';
import { ruleChanges, type SettingChange } from './tables';
import { patched } from '~/lib/patch';

/** Rules are dated, so each reading gives those in force at that moment. */
export interface HouseSchedule extends Readonly<Record<Country, HouseSettings>> {
  at: (country: Country, moment: Date) => HouseSettings;
  /** Changes that have yet to start. */
  planned: (country: Country) => SettingChange[];
  /** Picks up changes from the database. */
  refresh: () => Promise<void>;
}

export async function openHouseSchedule(db: Db, settings: Settings, clock: Clock): Promise<HouseSchedule> {
  let changes: SettingChange[] = [];
  const chosen = byCountry((country) => ({
    tax: settings[settingName('TAX', country)],
    withdrawal: {
      fee: settings[settingName('WITHDRAWAL_FEE', country)],
      reviewAbove: settings[settingName('REVIEW_ABOVE', country)],
    },
  }));

  function at(country: Country, now: Date): HouseSettings {
    const house = houseSettingsAt(country, now, {
      ...chosen[country],
      brand: settings.BRAND,
      paytables: settings.PAYTABLES,
    });
    return changes
      .filter((each) => each.country === country && each.startsAt <= now)
      .reduce((earlier, { change }) => patched(earlier, change), house);
  }

  const current: Partial<Record<Country, { key: string; house: HouseSettings }>> = {};

  /** Read many times in each request, so they are worked out again only when something has started or changed. */
  function inForce(country: Country): HouseSettings {
    const now = clock.now();
    const key = [
      changes.filter(({ startsAt }) => startsAt <= now).length,
      chosen[country].tax?.filter(({ from }) => from <= now).length,
    ].join();
    if (current[country]?.key !== key) current[country] = { key, house: at(country, now) };
    return current[country].house;
  }

  async function refresh(): Promise<void> {
    changes = await db.select().from(ruleChanges).orderBy(ruleChanges.startsAt, ruleChanges.id);
  }

  await refresh();
  const today = Object.defineProperties(
    {},
    byCountry((country) => ({ get: () => inForce(country) })),
  );
  return Object.assign(today as Record<Country, HouseSettings>, {
    at,
    planned: (country: Country) => changes.filter((each) => each.country === country && each.startsAt > clock.now()),
    refresh,
  });
}
