import { randomInt } from 'node:crypto';
import { and, count, eq, gte } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { giftValue, type DrawLevel, type Prize, type TaskSettings } from '~/rules/campaigns';
import { present } from '~/rules/lists';
import { sum } from '~/rules/money';
import { accept, refuse, type Result } from '~/rules/refusal';
import { localDay } from '~/rules/time';
import type { Player } from '../players/accounts';
import { usageSince } from '../protection/standing';
import type { Services } from '../services';
import { campaignAt, claim, claimsOf, inCampaign, takesPart } from './campaigns';
import { give } from './rewards';
import { stakedBy } from './stakes';
import { campaigns, claims, rewards, settledStakes, type Campaign, type Reward } from './tables';

export type TaskKind = 'tasks' | 'christmas';
export const DRAW_LEVELS = ['normal', 'senior'] as const;

export interface TaskProgress {
  tasks: { task: keyof TaskSettings['goals']; progress: number; goals: number[] }[];
  drawsLeft: Record<DrawLevel, number>;
}

export async function noteLoginDay(services: Services, player: Player): Promise<void> {
  const { db, clock } = services;
  for (const kind of player.isTest ? [] : (['tasks', 'christmas'] as const)) {
    const campaign = await campaignAt(db, player.country, kind, clock.now());
    if (campaign)
      await claim(services, db, campaign, player.id, { kind: 'day', key: localDay(clock.now(), player.country) });
  }
}

/** Looking at the tasks while logged in is that day's login. */
export async function taskProgress(
  services: Services,
  db: Db,
  campaign: Campaign<TaskKind>,
  player: Player | null,
): Promise<TaskProgress> {
  const { goals, taskLimit } = campaign.settings;
  const now = services.clock.now();
  const done = { login: 0, deposit: 0, bet: 0 };
  const used = { normal: 0, senior: 0 };
  if (player && (await takesPart(services, db, player))) {
    if (now < campaign.endsAt)
      await claim(services, db, campaign, player.id, { kind: 'day', key: localDay(now, player.country) });
    const [since, after] = [
      await usageSince(db, player.id, campaign.startsAt),
      await usageSince(db, player.id, campaign.endsAt),
    ];
    done.login = (await claimsOf(db, campaign, player.id, 'day')).length;
    done.deposit = since.deposit - after.deposit;
    done.bet = await stakedBy(
      db,
      player.id,
      campaign,
      and(gte(settledStakes.selections, taskLimit.sel), gte(settledStakes.odds, taskLimit.odds)),
    );
    for (const level of DRAW_LEVELS) used[level] = (await claimsOf(db, campaign, player.id, level)).length;
  }
  const tasks = (['login', 'deposit', 'bet'] as const).map((task) => ({
    task,
    progress: done[task],
    goals: goals[task],
  }));
  const reached = (levels: (all: number[]) => number[]): number =>
    sum(tasks.map(({ progress, goals: all }) => levels(all).filter((goal) => progress >= goal).length));
  return {
    tasks,
    drawsLeft: {
      normal: Math.max(0, reached((all) => all.slice(0, -1)) - used.normal),
      senior: Math.max(0, reached((all) => all.slice(-1)) - used.senior),
    },
  };
}

/** Each prize with what is left of it. One that the budget could not pay has none left. */
export async function prizesLeft(
  db: Db,
  campaign: Campaign<TaskKind>,
  level: DrawLevel,
): Promise<(Prize & { left: number })[]> {
  const won = await db
    .select({ prize: claims.prize, times: count() })
    .from(claims)
    .where(and(eq(claims.campaignId, campaign.id), eq(claims.kind, level)))
    .groupBy(claims.prize);
  return campaign.settings.prizes[level].map((prize, place) => {
    const inStock = prize.stock - (won.find((each) => each.prize === place)?.times ?? 0);
    return { ...prize, left: giftValue(prize.gift) > campaign.budget - campaign.spent ? 0 : inStock };
  });
}

export function luckyDraw(
  services: Services,
  player: Player,
  { kind, level, requestId }: { kind: TaskKind; level: DrawLevel; requestId: string },
): Promise<Result<Reward>> {
  return inCampaign(services, player, kind, async (tx, running) => {
    const key = `draw:${requestId}`;
    const [earlier] = await tx
      .select()
      .from(rewards)
      .where(and(eq(rewards.playerId, player.id), eq(rewards.key, key)));
    if (earlier) return accept(earlier);
    if ((await taskProgress(services, tx, running, player)).drawsLeft[level] === 0) return refuse('no-draws');

    // Draws take turns at the stock.
    const [locked] = await tx
      .select({ spent: campaigns.spent })
      .from(campaigns)
      .where(eq(campaigns.id, running.id))
      .for('no key update');
    const prizes = await prizesLeft(tx, { ...running, ...locked }, level);
    const weights = prizes.map(({ weight, left }) => (left > 0 ? weight : 0));
    if (sum(weights) === 0) return refuse('campaign-spent');
    let roll = randomInt(sum(weights));
    const prize = weights.findIndex((weight) => (roll -= weight) < 0);
    await claim(services, tx, running, player.id, { kind: level, key, prize });
    return give(services, tx, running.id, player.id, key, present(prizes[prize], 'the prize').gift);
  });
}
