import type { ReactNode } from 'react';
import type { CouponChoice } from '~/rules/coupons';
import { withoutZeroCents, type Minor } from '~/rules/money';
import { fill } from '~/lib/text';
import { useMoney, useSite } from '../shell/data';

/** Each coupon is a button that puts it on the slip or takes it off. One that does not apply says why. */
export function CouponChoices({
  choices,
  name,
  valueOf,
}: {
  choices: CouponChoice[];
  name: string;
  valueOf: (id: number) => string;
}): ReactNode {
  const text = useSite().text.slip;
  const money = useMoney();
  const short = (amount: Minor): string => withoutZeroCents(money(amount));
  const chosen = choices.find(({ isChosen }) => isChosen);
  if (choices.length === 0) return null;
  const count = choices.filter(({ fault }) => !fault).length;
  return (
    <details className="fold coupons" open={chosen?.fault ? true : undefined}>
      <summary>
        {chosen
          ? fill(text.couponChosen, { value: short(chosen.faceValue) })
          : fill(count === 1 ? text.coupons_one : text.coupons_other, { count })}
      </summary>
      <div className="sizes">
        {choices.map(({ id, faceValue, threshold, minOdds, fault, isChosen }) => (
          <button
            key={id}
            name={name}
            value={valueOf(id)}
            aria-pressed={isChosen}
            disabled={Boolean(fault) && !isChosen}
          >
            {short(faceValue)} <small>{fault && fill(text[fault], { threshold: short(threshold), minOdds })}</small>
          </button>
        ))}
      </div>
    </details>
  );
}
