import type { Clock } from '~/platform/clock';
import type { Db } from '~/platform/database/types';
import type { Settings } from '~/platform/settings';
import type { Country } from '~/rules/countries';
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
  const chosen = {
    ng: {
      tax: settings.TAX_NG,
      withdrawal: { fee: settings.WITHDRAWAL_FEE_NG, reviewAbove: settings.REVIEW_ABOVE_NG },
    },
    ke: {
      tax: settings.TAX_KE,
      withdrawal: { fee: settings.WITHDRAWAL_FEE_KE, reviewAbove: settings.REVIEW_ABOVE_KE },
    },
  };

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
  return {
    get ng() {
      return inForce('ng');
    },
    get ke() {
      return inForce('ke');
    },
    at,
    planned: (country) => changes.filter((each) => each.country === country && each.startsAt > clock.now()),
    refresh,
  };
}
