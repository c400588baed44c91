import type { Clock } from '~/platform/clock';
import type { Db } from '~/platform/database/types';
import type { Settings } from '~/platform/settings';
import type { Country } from '~/rules/countries';
import { houseRulesAt, type HouseRules } from '~/rules/house-rules';
import { ruleChanges, type RuleChange } from './tables';

/** Rules are dated, so each reading gives those in force at that moment. */
export interface Rulebook extends Readonly<Record<Country, HouseRules>> {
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

  function inForce(country: Country): HouseRules {
    const now = clock.now();
    const rules = houseRulesAt(country, now, {
      ...chosen[country],
      brand: settings.BRAND,
      paytables: settings.PAYTABLES,
    });
    for (const each of changes) if (each.country === country && each.startsAt <= now) Object.assign(rules, each.change);
    return rules;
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
    planned: (country) => changes.filter((each) => each.country === country && each.startsAt > clock.now()),
    refresh,
  };
}
