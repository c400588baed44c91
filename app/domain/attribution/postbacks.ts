import { and, eq, isNull, sql } from 'drizzle-orm';
import { inTransaction, isAnyOf } from '~/platform/database/queries';
import type { Db } from '~/platform/database/types';
import type { Job } from '~/platform/jobs';
import { advertSender } from '~/providers/adverts';
import { CLICK_PARAMETERS, type Click, type Source } from '~/rules/adverts';
import { COUNTRIES } from '~/rules/countries';
import type { Minor } from '~/rules/money';
import { DAY, HOUR, later } from '~/rules/time';
import type { FactOf } from '../facts';
import { profileOf } from '../players/accounts';
import { players } from '../players/tables';
import type { Services } from '../services';
import { subscriber } from '../subscribers';
import { postbacks, sources } from './tables';

export const SEND_POSTBACK: Job<{ id: number }> = { name: 'send-postback' };
export const SOURCE_MS = 30 * DAY;

/** A player who has only just registered did so by this click. */
export async function recordSource(
  services: Services,
  playerId: number,
  { click, channel, link }: Source,
  userAgent: string,
): Promise<void> {
  const { db, clock } = services;
  await db
    .insert(sources)
    .values({ playerId, click, channel, link, userAgent })
    .onConflictDoUpdate({
      target: sources.playerId,
      set: {
        click,
        userAgent,
        channel: sql`coalesce(${sources.channel}, excluded.channel)`,
        link: sql`coalesce(${sources.link}, excluded.link)`,
      },
    });
  if (click && later((await profileOf(db, playerId)).createdAt, HOUR) > clock.now())
    await queue(services, { playerId, click, key: 'registration' });
}

export async function sourceOfPlayer(db: Db, playerId: number): Promise<typeof sources.$inferSelect | undefined> {
  return (await db.select().from(sources).where(eq(sources.playerId, playerId)))[0];
}

export const ATTRIBUTION_SUBSCRIBER = subscriber('report-deposits', { 'deposit-paid': true }, reportDeposits);

async function reportDeposits(services: Services, facts: readonly FactOf<'deposit-paid'>[]): Promise<void> {
  const deposits = facts.map(({ playerId, content }) => ({ playerId, key: content.reference, amount: content.amount }));
  const known = await services.db
    .select()
    .from(sources)
    .where(
      isAnyOf(
        sources.playerId,
        deposits.map(({ playerId }) => playerId),
      ),
    );
  for (const deposit of deposits) {
    const click = known.find(({ playerId }) => playerId === deposit.playerId)?.click;
    if (click && click.at + SOURCE_MS > services.clock.now().getTime()) await queue(services, { ...deposit, click });
  }
}

export async function sendPostback({ db, clock, settings, secrets, urls }: Services, id: number): Promise<void> {
  const [row] = await db
    .select({ postback: postbacks, country: players.country, userAgent: sources.userAgent })
    .from(postbacks)
    .innerJoin(players, eq(players.id, postbacks.playerId))
    .innerJoin(sources, eq(sources.playerId, postbacks.playerId))
    .where(and(eq(postbacks.id, id), isNull(postbacks.sentAt)));
  if (!row) return;
  const { click, amount, createdAt: at } = row.postback;
  await advertSender(
    settings,
    CLICK_PARAMETERS[click.parameter],
  )?.({
    id: secrets.label('postback', String(id)).slice(0, 24),
    at,
    click,
    userAgent: row.userAgent,
    siteUrl: urls.public(),
    ...(amount && { deposit: { amount, currency: COUNTRIES[row.country].currency } }),
  });
  await db.update(postbacks).set({ sentAt: clock.now() }).where(eq(postbacks.id, id));
}

async function queue(
  { db, jobs, clock, settings }: Services,
  postback: { playerId: number; key: string; click: Click; amount?: Minor },
): Promise<void> {
  if (!advertSender(settings, CLICK_PARAMETERS[postback.click.parameter])) return;
  await inTransaction(db, async (tx) => {
    const [added] = await tx
      .insert(postbacks)
      .values({ ...postback, createdAt: clock.now() })
      .onConflictDoNothing()
      .returning({ id: postbacks.id });
    if (added) await jobs.send(tx, SEND_POSTBACK, added);
  });
}
