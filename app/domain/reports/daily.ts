import { and, between, eq } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { COUNTRIES, type Country } from '~/rules/countries';
import { groupBy } from '~/lib/lists';
import { negated, sum, ZERO, type Minor } from '~/rules/money';
import type { Account, TransferKind } from '../wallet/tables';
import { rollUpLedger } from './roll-up';
import { activeDays, ledgerDays } from './tables';

type Line = typeof ledgerDays.$inferSelect;

export const REPORTS = ['revenue', 'tax', 'ledger'] as const;
export type ReportName = (typeof REPORTS)[number];

export interface Report {
  columns: ('stakes' | 'winnings' | 'rewards' | 'revenue' | 'amount')[];
  rows: { day: string; name: string; amounts: Minor[] }[];
}

export interface DayFigures {
  day: string;
  turnover: Minor;
  revenue: Minor;
  deposits: Minor;
  withdrawals: Minor;
  players: number;
}

const REVENUE_ACCOUNTS: Account[] = ['stakes', 'winnings', 'rewards'];

/** Money counts on the day that it moved: a stake when it is placed, and its win when it is paid. Days are inclusive. */
export async function dailyReport(
  db: Db,
  country: Country,
  name: ReportName,
  from: string,
  to: string,
): Promise<Report> {
  const isWanted = {
    revenue: (line: Line) => line.product !== '',
    tax: (line: Line) => line.account.startsWith('tax-'),
    ledger: () => true,
  }[name];
  const lines = (await linesBetween(db, country, from, to)).filter(isWanted);
  const nameOf = (line: Line): string => (name === 'revenue' ? line.product : line.account);
  const amountsOf = (own: Line[]): Minor[] =>
    name === 'revenue'
      ? [
          totalOf(own, ['stakes']),
          negated(totalOf(own, ['winnings'])),
          negated(totalOf(own, ['rewards'])),
          totalOf(own, REVENUE_ACCOUNTS),
        ]
      : [sum(own.map(({ amount }) => amount))];
  return {
    columns: name === 'revenue' ? ['stakes', 'winnings', 'rewards', 'revenue'] : ['amount'],
    rows: [...groupBy(lines, (line) => `${line.day} ${nameOf(line)}`).values()].map((own) => ({
      day: own[0].day,
      name: nameOf(own[0]),
      amounts: amountsOf(own),
    })),
  };
}

/** One for each of the days, in their order. */
export async function dailyFigures(db: Db, country: Country, days: readonly string[]): Promise<DayFigures[]> {
  const [from = '', to = ''] = [days[0], days.at(-1)];
  const byDay = groupBy(await linesBetween(db, country, from, to), ({ day }) => day);
  const active = await db
    .select()
    .from(activeDays)
    .where(and(eq(activeDays.currency, COUNTRIES[country].currency), between(activeDays.day, from, to)));
  return days.map((day) => {
    const lines = byDay.get(day) ?? [];
    const ofKind = (kind: TransferKind): Line[] => lines.filter((line) => line.kind === kind);
    return {
      day,
      turnover: totalOf(lines, ['stakes']),
      revenue: totalOf(lines, REVENUE_ACCOUNTS),
      deposits: totalOf(ofKind('deposit'), ['cash', 'tax-deposit']),
      withdrawals: sum(
        ofKind('withdrawal-paid').map(({ account, amount }) => (account.startsWith('provider-') ? amount : ZERO)),
      ),
      players: active.find((each) => each.day === day)?.players ?? 0,
    };
  });
}

async function linesBetween(db: Db, country: Country, from: string, to: string): Promise<Line[]> {
  await rollUpLedger(db);
  return db
    .select()
    .from(ledgerDays)
    .where(and(eq(ledgerDays.currency, COUNTRIES[country].currency), between(ledgerDays.day, from, to)))
    .orderBy(ledgerDays.day, ledgerDays.account, ledgerDays.product);
}

function totalOf(lines: readonly Line[], accounts: readonly Account[]): Minor {
  return sum(lines.filter(({ account }) => accounts.includes(account)).map(({ amount }) => amount));
}
