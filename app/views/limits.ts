import type { AppLoadContext } from '@remix-run/node';
import { usageSince } from '~/domain/protection/standing';
import { present } from '~/lib/lists';
import { formatMoney, withoutZeroCents } from '~/rules/money';
import { LIMIT_KINDS, PERIOD_NAMES, PERIODS, REMINDER_MINUTES, type LimitName, type Limits } from '~/rules/protection';
import { stakeText } from '~/rules/slip/figures';
import { later } from '~/rules/time';
import type { LimitsView } from '~/ui/account/protection';
import { momentLabel } from './labels';

export async function limitsView({ services, visit }: AppLoadContext, limits: Limits): Promise<LimitsView> {
  const { t, country } = visit;
  const waiting = (name: LimitName, describe: (value: number) => string): string | false => {
    const next = limits[name]?.next;
    if (!next) return false;
    const at = momentLabel(new Date(next.at), country);
    return next.value === null
      ? t('limits', 'endsAt', { at })
      : t('limits', 'becomesAt', { at, value: describe(next.value) });
  };
  /** A field shows what the player last asked for, so that saving again does not undo a change that is waiting. */
  const asked = (name: LimitName): number | null => (limits[name]?.next ?? limits[name])?.value ?? null;

  const amounts: LimitsView['amounts'] = [];
  for (const period of PERIOD_NAMES) {
    const used = await usageSince(
      services.db,
      present(visit.player, 'a player').id,
      later(services.clock.now(), -PERIODS[period]),
    );
    for (const kind of LIMIT_KINDS) {
      const name = `${kind}-${period}` as const;
      const [most, wanted] = [limits[name]?.value ?? undefined, asked(name)];
      const state = t('limits', most === undefined ? 'used' : 'usedOf', {
        used: Math.max(0, used[kind]),
        most,
        country,
      });
      const hint = [state, waiting(name, (value) => withoutZeroCents(formatMoney(value, country)))]
        .filter(Boolean)
        .join(' ');
      amounts.push({ name, kind, period, hint, value: wanted === null ? '' : stakeText(wanted) });
    }
  }
  const every = (minutes: number): string => t('limits', 'every', { minutes });
  return {
    amounts,
    reminder: {
      value: String(asked('reminder') ?? ''),
      hint: waiting('reminder', every) || undefined,
      options: REMINDER_MINUTES.map((minutes) => [String(minutes), every(minutes)]),
    },
  };
}
