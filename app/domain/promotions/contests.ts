import { and, eq, lte } from 'drizzle-orm';
import { CONTESTS } from '~/rules/campaigns';
import { later, MINUTE } from '~/rules/time';
import { settledFact } from '../facts';
import type { Services } from '../services';
import { miscountedTickets } from '../stakes/recording';
import { listCampaigns } from './campaigns';
import { drawCar } from './car';
import { reactToFacts } from './reactions';
import { payRebates } from './rebate';
import { campaigns, type Campaign } from './tables';

/** A settlement that began before the end has this long to commit. */
const CLOSING_GRACE_MS = 2 * MINUTE;

/** Pays what is due at a campaign's end. Each payment has its key, so this can stop and start anywhere. */
export async function closeCampaigns(services: Services): Promise<void> {
  const { db, clock } = services;
  for (const campaign of await listCampaigns(
    db,
    and(eq(campaigns.isClosed, false), lte(campaigns.endsAt, later(clock.now(), -CLOSING_GRACE_MS))),
  )) {
    if (CONTESTS.includes(campaign.kind)) await catchUp(services, campaign);
    if (campaign.kind === 'car') await drawCar(services, campaign as Campaign<'car'>);
    if (campaign.kind === 'rebate') await payRebates(services, campaign as Campaign<'rebate'>);
    await db.update(campaigns).set({ isClosed: true }).where(eq(campaigns.id, campaign.id));
  }
}

/** The jobs that count stakes can be behind, as after an outage, and a contest is decided only once. */
async function catchUp(services: Services, campaign: Campaign): Promise<void> {
  const behind = await miscountedTickets(services, campaign.country, campaign.startsAt);
  await reactToFacts(
    services,
    behind.map((ticket) => settledFact(ticket.playerId, ticket)),
  );
}
