import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AgentReport } from '~/domain/agents/commission';
import type { Member } from '~/domain/agents/members';
import type { Text } from '~/locales/translator';
import { commissionOf } from '~/rules/commission';
import type { Page } from '~/lib/lists';
import { fill } from '~/lib/text';
import type { Controls } from '../forms/control';
import { AmountInput, Input } from '../forms/fields';
import { ServerForm, Submit, useServerForm } from '../forms/form';
import { BarChart } from '../parts/bar-chart';
import { Empty } from '../parts/empty';
import { Figures } from '../parts/figures';
import { Saved } from '../parts/notice';
import { Pager } from '../parts/pager';
import { Table } from '../parts/table';
import { useMoney } from '../shell/data';

const WEEKS_SHOWN = 8;

interface Props {
  controls: Controls<'intent' | 'requestId' | 'amount' | 'paymentPassword'>;
  text: Text<'agent'>;
  terms: string;
  requestId: string;
  office: AgentReport & {
    tools: { code: string; link: string; qr: string };
    players: Page<Omit<Member, 'joinedAt'>> & { total: number; active: number };
    page: number;
  };
}

export function AgentOffice({
  controls,
  text,
  terms,
  requestId,
  office: { weeks, earned, available, tools, players, page },
}: Props): ReactNode {
  const [form, fields] = useServerForm(controls);
  const money = useMoney();
  const recent = weeks.slice(-WEEKS_SHOWN);
  const monday = (week: string): string => week.slice(5).split('-').reverse().join('/');
  return (
    <>
      <Saved what="transfer">{text.transferred}</Saved>
      <div className="halves">
        <section className="panel">
          <ServerForm form={form} hidden={{ intent: 'transfer', requestId }}>
            <Figures
              total
              lines={[
                { label: text.players, value: players.total },
                { label: text.active, value: players.active },
                { label: text.earned, value: money(earned) },
                { label: text.available, value: money(available) },
              ]}
            />
            <AmountInput field={fields.amount} label={text.amount} />
            <Input field={fields.paymentPassword} label={text.paymentPassword} type="password" autoComplete="off" />
            <Submit>{text.transfer}</Submit>
          </ServerForm>
        </section>
        <section className="panel promotion">
          <div className="booked">
            <small>{text.code}</small>
            <strong>{tools.code}</strong>
            <a href={tools.link}>{tools.link}</a>
            <img src={tools.qr} alt={text.qr} width="150" height="150" />
          </div>
          <small>{terms}</small>
        </section>
      </div>
      <section className="panel">
        <header className="section-head">
          <h2>{text.weeks}</h2>
          <small>{text.legend}</small>
        </header>
        {recent.length === 0 ? (
          <Empty icon={ChartColumn} title={text.none} hint={text.noneHint} />
        ) : (
          <>
            <BarChart
              bars={recent.map(({ week, stakes, revenue }) => ({
                name: monday(week),
                about: `${monday(week)}: ${money(stakes)}, ${money(revenue)}`,
                base: stakes,
                figure: revenue,
              }))}
            />
            <Table
              heads={[text.week, text.revenue, text.commission]}
              rows={[...recent].reverse().flatMap((week) => [
                [
                  <span key="week">
                    {monday(week.week)}{' '}
                    <small>
                      {fill(text.about, {
                        stakes: money(week.stakes),
                        bonuses: money(week.bonuses),
                        carried: money(week.carried),
                      })}
                    </small>
                  </span>,
                  money(week.revenue),
                  <span key="commission">
                    {money(commissionOf(week))} {!week.isClosed && <small>{text.soFar}</small>}
                  </span>,
                ],
                ...week.late.map((line) => [
                  <span key="week">
                    {fill(text.late, { week: monday(line.week) })} <small>{text.lateHint}</small>
                  </span>,
                  money(line.revenue),
                  <span key="commission">{money(commissionOf(line))}</span>,
                ]),
              ])}
            />
          </>
        )}
      </section>
      {players.total > 0 && (
        <section className="panel">
          <Table
            heads={[text.player, text.staked, text.revenue]}
            rows={players.items.map(({ masked, isVerified, staked, revenue }) => [
              <span key="player">
                {masked} {!isVerified && <small>{text.unverified}</small>}
              </span>,
              money(staked),
              money(revenue),
            ])}
          />
          <Pager page={page} hasMore={players.hasMore} />
        </section>
      )}
    </>
  );
}
