import type { LinkDescriptor } from '@remix-run/node';
import {
  CalendarCheck,
  Car,
  Crown,
  Dices,
  Gift,
  HeartHandshake,
  Layers,
  ListChecks,
  MailOpen,
  Smartphone,
  Sparkles,
  TreePine,
  Trophy,
  UserPlus,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Text } from '~/locales/translator';
import type { PublicKind } from '~/rules/campaigns';
import { ServerForm, Submit, useButtonForm } from '../forms/form';
import { Figures, type Figure } from '../parts/figures';
import styles from '../styles/promotions.css?url';

export type PromotionName = PublicKind | 'multiple-reward' | 'quick-3-boost';

export interface PromotionView {
  name: PromotionName;
  text: Text<'promotion'>;
  title: string;
  headline: string;
  to: string;
  isRunning: boolean;
  when: string;
  terms: string[];
}

export interface CouponCardView {
  value: string;
  terms: string;
  note: string;
}

const LOOKS: Record<PromotionName, [hue: number, LucideIcon]> = {
  registration: [150, Gift],
  download: [205, Smartphone],
  invitation: [265, UserPlus],
  'friend-help': [320, HeartHandshake],
  'sign-in': [25, CalendarCheck],
  'red-packet': [355, MailOpen],
  'first-deposit': [8, Sparkles],
  vip: [240, Crown],
  tasks: [185, ListChecks],
  christmas: [140, TreePine],
  car: [215, Car],
  rebate: [285, Trophy],
  'multiple-reward': [165, Layers],
  'quick-3-boost': [340, Dices],
};

export function promotionStyles(): LinkDescriptor[] {
  return [{ rel: 'stylesheet', href: styles }];
}

export function Hero({
  promotion: { name, title, headline, when, isRunning },
}: {
  promotion: PromotionView;
}): ReactNode {
  const [hue, Icon] = LOOKS[name];
  return (
    <div
      className="hero"
      style={{
        background: isRunning ? `linear-gradient(120deg, hsl(${hue},70%,13%), hsl(${hue},65%,28%))` : '#46505e',
      }}
    >
      <div>
        <small>{title}</small>
        <h2>{headline}</h2>
        <p>{when}</p>
      </div>
      <Icon />
    </div>
  );
}

export function PromotionPage({ promotion, children }: { promotion: PromotionView; children: ReactNode }): ReactNode {
  return (
    <div className="halves">
      <section className="panel">
        <Hero promotion={promotion} />
        <div className="promotion">{children}</div>
      </section>
      <section className="panel padded prose">
        <h2>{promotion.text.terms}</h2>
        {promotion.terms.map((term) => (
          <p key={term}>{term}</p>
        ))}
      </section>
    </div>
  );
}

/** A promotion's one button. A visitor who presses it logs in first. */
export function TakePart({
  hidden = {},
  children,
}: {
  hidden?: Record<string, string | number>;
  children: ReactNode;
}): ReactNode {
  const form = useButtonForm(({ intent }) => intent === hidden.intent);
  return (
    <ServerForm form={form} hidden={hidden}>
      <Submit>{children}</Submit>
    </ServerForm>
  );
}

export function Meter({ label, value, goal }: { label: string; value: number; goal: number }): ReactNode {
  return (
    <label className="reward meter">
      {label}
      <progress value={Math.min(value, goal)} max={goal} />
    </label>
  );
}

export function CouponCards({ coupons }: { coupons: CouponCardView[] }): ReactNode {
  return (
    <ul className="coupon-cards">
      {coupons.map(({ value, terms, note }, place) => (
        <li key={place}>
          <strong>{value}</strong>
          <p>
            {terms} <small>{note}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}

export function TitledFigures({ title, lines, none }: { title: string; lines: Figure[]; none?: string }): ReactNode {
  return (
    (lines.length > 0 || none) && (
      <div>
        <h2>{title}</h2>
        {lines.length > 0 ? <Figures lines={lines} /> : <small>{none}</small>}
      </div>
    )
  );
}
