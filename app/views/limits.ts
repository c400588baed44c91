import type { AppLoadContext } from '@remix-run/node';
import { usageSince } from '~/domain/protection/standing';
import { present } from '~/lib/lists';
import { atLeastZero, formatMoney, withoutZeroCents } from '~/rules/money';
import { LIMIT_KINDS, PERIOD_NAMES, PERIODS, REMINDER_MINUTES, type Limit, type Limits } from '~/rules/protection';
import { stakeText } from '~/rules/slip/figures';
import { later } from '~/rules/time';
import type { LimitsView } from '~/ui/account/protection';
import { momentLabel } from './labels';

export async function limitsView({ services, visit }: AppLoadContext, limits: Limits): Promise<LimitsView> {
  const { t, country } = visit;
  const waiting = <Value extends number>(
    limit: Limit<Value> | undefined,
    describe: (value: Value) => string,
  ): string | false => {
    const next = limit?.next;
    if (!next) return false;
    const at = momentLabel(new Date(next.at), country);
    return next.value === null
      ? t('limits', 'endsAt', { at })
      : t('limits', 'becomesAt', { at, value: describe(next.value) });
  };

  const amounts: LimitsView['amounts'] = [];
  for (const period of PERIOD_NAMES) {
    const used = await usageSince(
      services.db,
      present(visit.player, 'a player').id,
      later(services.clock.now(), -PERIODS[period]),
    );
    for (const kind of LIMIT_KINDS) {
      const name = `${kind}-${period}` as const;
      const [most, wanted] = [limits[name]?.value ?? undefined, askedFor(limits[name])];
      const state = t('limits', most === undefined ? 'used' : 'usedOf', {
        used: atLeastZero(used[kind]),
        most,
        country,
      });
      const hint = [state, waiting(limits[name], (value) => withoutZeroCents(formatMoney(value, country)))]
        .filter(Boolean)
        .join(' ');
      amounts.push({ name, kind, period, hint, value: wanted === null ? '' : stakeText(wanted) });
    }
  }
  const every = (minutes: number): string => t('limits', 'every', { minutes });
  return {
    amounts,
    reminder: {
      value: String(askedFor(limits.reminder) ?? ''),
      hint: waiting(limits.reminder, every) || undefined,
      options: REMINDER_MINUTES.map((minutes) => [String(minutes), every(minutes)]),
    },
  };
}

/** A field shows what the player last asked for, so that saving again does not undo a change that is waiting. */
function askedFor<Value extends number>(limit: Limit<Value> | undefined): Value | null {
  return (limit?.next ?? limit)?.value ?? null;
}
