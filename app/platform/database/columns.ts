/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- Drizzle infers row types from these builders. */
import { bigint, customType, timestamp } from 'drizzle-orm/pg-core';
import type { Minor } from '~/rules/money';

export const serialId = () => bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity();
export const rowId = () => bigint({ mode: 'number' });
export const money = () => bigint({ mode: 'number' }).$type<Minor>();
export const moment = () => timestamp({ withTimezone: true, precision: 3 });
export const binary = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });
