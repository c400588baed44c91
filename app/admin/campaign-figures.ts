import type { z } from 'zod';
import type { Campaign } from '~/domain/promotions/tables';
import { CAMPAIGN_SETTINGS } from '~/rules/campaign-settings';
import type { Country } from '~/rules/countries';
import { minor } from '~/rules/money';
import { figuresIn, type Figure } from '~/rules/quantities';
import { stakeText } from '~/rules/slip/figures';
import { amountField, type Field } from '~/fields/common';
import { percentField, percentText, priceField, wholeField } from './fields';

type Terms = Pick<Campaign, 'kind' | 'settings'>;

/** Every kind of campaign is edited through the figures in its schema, so a new kind needs no form of its own. */
export function campaignFigures({ kind, settings }: Terms): Figure[] {
  return figuresIn(CAMPAIGN_SETTINGS[kind], settings);
}

export function figureField(figure: Figure, country: Country): Field<number | string> {
  if (figure.unit === 'count') return wholeField(figure.min, figure.max);
  return { money: amountField(country), rate: percentField(), odds: priceField }[figure.unit];
}

export function figureText({ unit, value }: Figure): string {
  if (unit === 'money') return stakeText(minor(Number(value)));
  return unit === 'rate' ? percentText(String(value)) : String(value);
}

/** Takes a value for each of the campaign's figures, in their order. It fails if they contradict each other. */
export function withFigures(
  campaign: Terms,
  values: readonly unknown[],
): z.SafeParseReturnType<unknown, Campaign['settings']> {
  const changed = structuredClone(campaign.settings);
  for (const [place, { path }] of campaignFigures(campaign).entries()) {
    const holder = path
      .slice(0, -1)
      .reduce((within: object, step) => (within as Record<string, object>)[step] ?? {}, changed);
    Object.assign(holder, { [path.at(-1) ?? '']: values[place] });
  }
  return CAMPAIGN_SETTINGS[campaign.kind].safeParse(changed);
}

/** Such as “Band 1 · most %”. A place in a list that has no word of its own is counted from 1. */
export function figureLabel(path: readonly (string | number)[], words: Partial<Record<string, string>>): string {
  const parts = path.map((step, depth) => {
    const word = words[`${path[depth - 1]}${step}`] ?? words[step];
    if (word === undefined && /^\d/.test(String(step))) return ` ${Number(step) + 1}`;
    return word === '' ? '' : ` · ${word ?? step}`;
  });
  return parts.join('').replace(/^ · /, '');
}
