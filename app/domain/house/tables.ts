import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, serialId } from '~/platform/database/columns';
import type { Country } from '~/rules/countries';
import type { HouseRules } from '~/rules/house-rules';
import type { Patch } from '~/rules/patch';

/** Staff's changes to a country's rules. Each lies over the earlier ones from its own moment. */
export const ruleChanges = pgTable('rule_changes', {
  id: serialId(),
  country: text().$type<Country>().notNull(),
  change: jsonb().$type<Patch<HouseRules>>().notNull(),
  startsAt: moment().notNull(),
  by: text().notNull(),
});

export type RuleChange = typeof ruleChanges.$inferSelect;
