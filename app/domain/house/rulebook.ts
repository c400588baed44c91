import type { Clock } from '~/platform/clock';
import type { Db } from '~/platform/database/types';
import type { Settings } from '~/platform/settings';
import type { Country } from '~/rules/countries';
import { houseRulesAt, type HouseRules } from '~/rules/house-rules';
import { ruleChanges, type RuleChange } from './tables';
import { patched } from '~/rules/patch';

/** Rules are dated, so each reading gives those in force at that moment. */
export interface Rulebook extends Readonly<Record<Country, HouseRules>> {
  at: (country: Country, moment: Date) => HouseRules;
  /** Changes that have yet to start. */
  planned: (country: Country) => RuleChange[];
  /** Picks up changes from the database. */
  refresh: () => Promise<void>;
}

export async function openRulebook(db: Db, settings: Settings, clock: Clock): Promise<Rulebook> {
  let changes: RuleChange[] = [];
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

  function at(country: Country, now: Date): HouseRules {
    const rules = houseRulesAt(country, now, {
      ...chosen[country],
      brand: settings.BRAND,
      paytables: settings.PAYTABLES,
    });
    return changes
      .filter((each) => each.country === country && each.startsAt <= now)
      .reduce((earlier, { change }) => patched(earlier, change), rules);
  }

  const current: Partial<Record<Country, { key: string; rules: HouseRules }>> = {};

  /** Read many times in each request, so they are worked out again only when something has started or changed. */
  function inForce(country: Country): HouseRules {
    const now = clock.now();
    const key = [
      changes.filter(({ startsAt }) => startsAt <= now).length,
      chosen[country].tax?.filter(({ from }) => from <= now).length,
    ].join();
    if (current[country]?.key !== key) current[country] = { key, rules: at(country, now) };
    return current[country].rules;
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
