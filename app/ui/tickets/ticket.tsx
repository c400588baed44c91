import { Link } from '@remix-run/react';
import { ChevronRight, CircleCheck, CircleDashed, CircleMinus, CircleX, Contrast, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Text } from '~/locales/translator';
import type { Grade } from '~/rules/markets/definition';
import { fill } from '~/rules/text';
import { useLive, useLiveGroups, useRereadWhen } from '../live/hooks';
import { live } from '../live/store';
import { Choices } from '../parts/choices';
import { useMoney, usePaths, useShell, useTree } from '../shell/data';
import type { LegView, TicketView } from './types';

const LEGS_ON_A_CARD = 3;
const OFFER_REFRESH_MS = 4000;
export const GRADE_MARKS: Record<Grade, LucideIcon> = {
  won: CircleCheck,
  'half-won': Contrast,
  void: CircleMinus,
  'half-lost': Contrast,
  lost: CircleX,
};

interface Props {
  ticket: TicketView;
  text: Text<'tickets'>;
}

/** Keeps open tickets' scores and cashout offers current as their matches move. */
export function useFreshOffers(tickets: readonly TicketView[]): void {
  const { now } = useShell();
  useLiveGroups(tickets.flatMap(({ groups }) => groups));
  useRereadWhen(useLive(() => live.changedAt > now) ?? false, OFFER_REFRESH_MS);
}

export function BetTabs({ text }: Pick<Props, 'text'>): ReactNode {
  const { screen } = useShell();
  const to = usePaths();
  const choices = [
    { to: to('myBets'), label: text.openTab, current: screen === 'myBets' },
    { to: to('settledBets'), label: text.historyTab, current: screen !== 'myBets' },
  ];
  // A desktop has both in its side menu.
  return useTree() === 'mobile' && <Choices look="tabs" label={text.views} choices={choices} />;
}

export function TicketHead({ ticket: { id, title, placedAt, status, statusLabel }, text }: Props): ReactNode {
  return (
    <>
      <div>
        <b>{title}</b>
        <small>{`${fill(text.number, { id })} · ${placedAt}`}</small>
      </div>
      <b className={`tag ${status}`}>{statusLabel}</b>
    </>
  );
}

export function TicketCard({ ticket, text, children }: Props & { children?: ReactNode }): ReactNode {
  const money = useMoney();
  const to = usePaths();
  const { id, legs, stake, payout, potentialWin } = ticket;
  return (
    <article className="ticket panel">
      <Link className="ticket-head" to={to('ticket', { id })}>
        <TicketHead ticket={ticket} text={text} />
        <ChevronRight />
      </Link>
      <Legs legs={legs.slice(0, LEGS_ON_A_CARD)} text={text} />
      {legs.length > LEGS_ON_A_CARD && (
        <Link className="more-legs" to={to('ticket', { id })}>
          {fill(text.moreLegs, { more: legs.length - LEGS_ON_A_CARD })}
        </Link>
      )}
      <div className="sums">
        <p>
          <small>{text.stake}</small>
          {money(stake)}
        </p>
        <p>
          <small>{potentialWin === null ? text.paid : text.potentialWin}</small>
          {money(potentialWin ?? payout)}
        </p>
      </div>
      {children}
    </article>
  );
}

export function Legs({ legs, text }: { legs: LegView[]; text: Text<'tickets'> }): ReactNode {
  const to = usePaths();
  return (
    <ol className="legs">
      {legs.map(
        (
          {
            matchId,
            match,
            market,
            label,
            startsAt,
            isLive,
            score,
            odds,
            banker,
            grade,
            verdict,
            multiplier,
            voidReason,
          },
          index,
        ) => {
          const Mark = grade ? GRADE_MARKS[grade] : CircleDashed;
          return (
            <li key={index} className={grade ?? undefined}>
              <Mark />
              <div>
                <b>{label}</b> <small>{market}</small> {banker && <b className="tag">{text.banker}</b>}
                <Link to={to('match', { id: matchId })}>{match}</Link>
                <small>{score ? fill(isLive ? text.liveScore : text.score, { score }) : startsAt}</small>
                {voidReason && <em>{fill(text.voidedBecause, { reason: voidReason })}</em>}
              </div>
              <p>
                <b>{odds}</b>
                {verdict && <small>{verdict}</small>}
                {multiplier && grade !== 'lost' && multiplier !== odds && <small>{`× ${multiplier}`}</small>}
              </p>
            </li>
          );
        },
      )}
    </ol>
  );
}
