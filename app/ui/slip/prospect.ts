import type { Text } from '~/locales/translator';
import { largest, smallest, type Minor } from '~/rules/money';
import type { Prospect } from '~/rules/slip/prospect';
import type { AccountLine } from '../tickets/types';

/** Only what is more than the stake is called a win. */
export function prospectLine(prospect: Prospect, text: Text<'slip'>, money: (amount: Minor) => string): AccountLine {
  if ('total' in prospect)
    return { label: prospect.isGain ? text.potentialWin : text.potentialReturn, value: money(prospect.total) };
  return { label: text.eachCanPay, value: rangeText([prospect.least, prospect.most], money) };
}

export function rangeText(amounts: readonly Minor[], money: (amount: Minor) => string): string {
  return [...new Set([smallest(...amounts), largest(...amounts)])].map(money).join(' – ');
}
