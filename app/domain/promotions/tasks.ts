import { randomInt } from 'node:crypto';
import { and, count, eq, gte } from 'drizzle-orm';
import type { Db, Tx } from '~/platform/database/types';
import { giftValue, type DrawLevel, type Prize, type TaskSettings } from '~/rules/campaigns';
import { addUp, present } from '~/lib/lists';
import { minus, ZERO } from '~/rules/money';
import { accept, refuse, type Result } from '~/rules/refusal';
import { localDay } from '~/rules/time';
import type { Reward } from '../funding/tables';
import type { Player } from '../players/accounts';
import { usageSince } from '../protection/standing';
import type { Services } from '../services';
import { campaignAt, claim, claimsOf, inCampaign } from './campaigns';
import { takesPart } from '../protection/eligibility';
import { settledStakes } from '../stakes/tables';
import { setEarned } from './revoking';
import { findReward, give } from './rewards';
import { stakedBy } from '../stakes/totals';
import { campaigns, claims, type Campaign } from './tables';

export type TaskKind = 'tasks' | 'christmas';
export const DRAW_LEVELS = ['normal', 'senior'] as const;

type Goals = TaskSettings['goals'];
/** Days for logins, and amounts for the others. */
type Done = { [Task in keyof Goals]: Goals[Task][number] };

export interface TaskProgress {
  tasks: { [Task in keyof Goals]: { task: Task; progress: Done[Task]; goals: Goals[Task] } }[keyof Goals][];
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
  const drawsLeft = { normal: 0, senior: 0 };
  if (!player || !(await takesPart(services, db, player)))
    return { tasks: tasksOf(campaign, { login: 0, deposit: ZERO, bet: ZERO }), drawsLeft };
  const now = services.clock.now();
  if (now < campaign.endsAt)
    await claim(services, db, campaign, player.id, { kind: 'day', key: localDay(now, player.country) });
  const tasks = tasksOf(campaign, await doneBy(db, campaign, player.id));
  for (const level of DRAW_LEVELS)
    drawsLeft[level] = Math.max(0, drawsEarned(tasks, level) - (await claimsOf(db, campaign, player.id, level)).length);
  return { tasks, drawsLeft };
}

/** The latest prizes are held back while more have been drawn than are earned. Under the wallet's lock. */
export async function reviewPrizes(
  services: Services,
  tx: Tx,
  campaign: Campaign<TaskKind>,
  playerId: number,
): Promise<void> {
  const tasks = tasksOf(campaign, await doneBy(tx, campaign, playerId));
  for (const level of DRAW_LEVELS)
    for (const [place, { key }] of (await claimsOf(tx, campaign, playerId, level)).entries()) {
      const prize = present(await findReward(tx, playerId, key), 'the prize');
      await setEarned(services, tx, prize, place < drawsEarned(tasks, level));
    }
}

async function doneBy(db: Db, campaign: Campaign<TaskKind>, playerId: number): Promise<Done> {
  const { sel, odds } = campaign.settings.taskLimit;
  const [since, after] = [
    await usageSince(db, playerId, campaign.startsAt),
    await usageSince(db, playerId, campaign.endsAt),
  ];
  return {
    login: (await claimsOf(db, campaign, playerId, 'day')).length,
    deposit: minus(since.deposit, after.deposit),
    bet: await stakedBy(db, playerId, campaign, and(gte(settledStakes.selections, sel), gte(settledStakes.odds, odds))),
  };
}

function tasksOf({ settings: { goals } }: Campaign<TaskKind>, done: Done): TaskProgress['tasks'] {
  return [
    { task: 'login', progress: done.login, goals: goals.login },
    { task: 'deposit', progress: done.deposit, goals: goals.deposit },
    { task: 'bet', progress: done.bet, goals: goals.bet },
  ];
}

/** A task's last goal earns a senior draw, and each of the others a normal one. */
function drawsEarned(tasks: TaskProgress['tasks'], level: DrawLevel): number {
  return tasks.flatMap(({ progress, goals }) =>
    (level === 'senior' ? goals.slice(-1) : goals.slice(0, -1)).filter((goal) => progress >= goal),
  ).length;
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
    const earlier = await findReward(tx, player.id, key);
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
    if (addUp(weights) === 0) return refuse('campaign-spent');
    let roll = randomInt(addUp(weights));
    const prize = weights.findIndex((weight) => (roll -= weight) < 0);
    await claim(services, tx, running, player.id, { kind: level, key, prize });
    return give(services, tx, running.id, player.id, key, present(prizes[prize], 'the prize').gift);
  });
}
