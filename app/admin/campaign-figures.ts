import type { Campaign } from '~/domain/promotions/tables';
import type { Country } from '~/rules/countries';
import { stakeText } from '~/rules/slip/figures';
import { amountField, type Field } from '~/fields/common';
import { percentField, percentText, priceField, wholeField } from './fields';

/** One number among a campaign's settings. */
export interface CampaignFigure {
  path: string[];
  /** What it is, from the last name in its path. */
  name: string;
  unit: 'money' | 'whole' | 'percent' | 'odds';
  value: number | string;
}

const MONEY = [
  'faceValue',
  'threshold',
  'bonus',
  'cash',
  'cap',
  'min',
  'max',
  'goal',
  'value',
  'staked',
  'deposit',
  'bet',
];

/** Every kind of campaign is edited through the numbers in its settings, so a new kind needs no form of its own. */
export function figuresIn(settings: object, path: string[] = []): CampaignFigure[] {
  return Object.entries(settings).flatMap(([key, value]: [string, unknown]): CampaignFigure[] => {
    const here = [...path, key];
    const name = here.findLast((step) => !/^\d/.test(step)) ?? '';
    if (typeof value === 'object' && value) return figuresIn(value, here);
    if (typeof value === 'number') return [{ path: here, name, value, unit: MONEY.includes(name) ? 'money' : 'whole' }];
    return typeof value === 'string' && /^rate$|odds$/i.test(name)
      ? [{ path: here, name, value, unit: name === 'rate' ? 'percent' : 'odds' }]
      : [];
  });
}

export function figureField({ name, unit }: CampaignFigure, country: Country): Field<number | string> {
  const most = { percent: 100, places: 1000 }[name] ?? 1_000_000;
  return {
    money: amountField(country),
    percent: percentField(),
    odds: priceField,
    whole: wholeField(['stock', 'weight'].includes(name) ? 0 : 1, most),
  }[unit];
}

export function figureText({ unit, value }: CampaignFigure): string {
  return unit === 'money' ? stakeText(Number(value)) : unit === 'percent' ? percentText(String(value)) : String(value);
}

/** Null if the figures contradict each other. */
export function withFigures(settings: Campaign['settings'], values: readonly unknown[]): Campaign['settings'] | null {
  const changed = structuredClone(settings);
  for (const [place, { path }] of figuresIn(settings).entries()) {
    const holder = path
      .slice(0, -1)
      .reduce((within: object, step) => (within as Record<string, object>)[step] ?? {}, changed);
    Object.assign(holder, { [path.at(-1) ?? '']: values[place] });
  }
  return isConsistent(changed) ? changed : null;
}

/** Lists of numbers rise, a band's least is under its most, and a coupon is worth less than its stake. */
function isConsistent(part: unknown): boolean {
  if (typeof part !== 'object' || !part) return true;
  const { min = 0, max = Infinity, faceValue = 0, threshold = Infinity } = part as Partial<Record<string, number>>;
  const rises =
    !Array.isArray(part) ||
    part.every((each: unknown, place) => typeof each !== 'number' || place === 0 || each >= part[place - 1]);
  return rises && min <= max && faceValue < threshold && Object.values(part).every(isConsistent);
}
