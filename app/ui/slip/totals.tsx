import type { ReactNode } from 'react';
import type { SlipFigures } from '~/rules/slip/figures';
import { fill } from '~/rules/text';
import { Figures } from '../parts/figures';
import { useMoney, useShell, useSite } from '../shell/data';

export function Totals({ figures: { totals, exciseRate, taxRate } }: { figures: SlipFigures }): ReactNode {
  const {
    text: { slip: text },
    rules,
  } = useSite();
  const money = useMoney();
  if (!totals) return null;
  const { odds, lines, stake, excise, coupon, reward, rewardRate, tax, capped } = totals;
  return (
    <Figures
      lines={[
        odds !== null && { label: text.totalOdds, value: odds },
        { label: lines > 1 ? fill(text.totalStakeOver, { lines }) : text.totalStake, value: money(stake) },
        coupon > 0 && { label: text.byCoupon, value: money(coupon) },
        excise > 0 && { label: fill(text.excise, { rate: exciseRate }), value: money(-excise) },
        reward > 0 && { label: fill(text.reward, { rate: rewardRate }), value: money(reward) },
        capped && { label: text.capped, value: money(rules.maxPayout) },
        tax > 0 && { label: fill(text.tax, { rate: taxRate }), value: money(-tax) },
      ]}
    />
  );
}

export function PotentialWin({ figures: { totals } }: { figures: SlipFigures }): ReactNode {
  const label = useSite().text.slip.potentialWin;
  const money = useMoney();
  return <Figures total lines={[{ label, value: totals ? money(totals.potentialWin) : '–' }]} />;
}

export function RewardProgress({ figures: { nextReward, problem } }: { figures: SlipFigures }): ReactNode {
  const {
    text: { slip: text },
    rules,
  } = useSite();
  const isOnBreak = useShell().player?.isOnBreak;
  if (!nextReward || isOnBreak || problem?.code === 'same-match') return null;
  const { have, legs, rate } = nextReward;
  return (
    <label className="reward">
      {fill(text.nextReward, { more: legs - have, odds: rules.reward.minOdds, rate })}
      <progress value={have} max={legs} />
    </label>
  );
}
