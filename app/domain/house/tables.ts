import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, serialId } from '~/platform/database/columns';
import type { Country } from '~/rules/countries';
import type { HouseSettings } from '~/rules/house-settings';
import type { Patch } from '~/lib/patch';

/** Staff's changes to a country's rules. Each lies over the earlier ones from its own moment. */
export const ruleChanges = pgTable('rule_changes', {
  id: serialId(),
  country: text().$type<Country>().notNull(),
  change: jsonb().$type<Patch<HouseSettings>>().notNull(),
  startsAt: moment().notNull(),
  by: text().notNull(),
});

export type SettingChange = typeof ruleChanges.$inferSelect;
