import { cashOutAtTargets } from '~/domain/betting/cashout';
import { forgetOldBookings } from '~/domain/betting/saved-slips';
import { settleMatches, settleStragglers, TICKETS_AMENDED } from '~/domain/betting/settle';
import { deliverNotices } from '~/domain/messages/inbox';
import { SEND_TEXT, sendText } from '~/domain/messages/outbox';
import { reconcilePayments } from '~/domain/payments/evidence';
import { SEND_PAYOUT, sendPayout } from '~/domain/payments/withdrawals';
import { forgetExpired } from '~/domain/players/sessions';
import type { Services } from '~/domain/services';
import { OUTCOMES_GRADED } from '~/domain/sports/feed/grades';
import { feedPort, suspendStale, voidCalledOff } from '~/domain/sports/feed/upkeep';
import { startRoutines, type Routine } from '~/platform/routines';
import { createDemoFeed } from '~/providers/feeds/demo/feed';
import type { Feed } from '~/providers/feeds/feed';
import { createOddsApiFeed } from '~/providers/feeds/odds-api/feed';
import { deliverSandboxCallback, SANDBOX_CALLBACK } from '~/providers/sandbox/pay';

const CLOCK_REFRESH_MS = 1000;

/** Connects each recorded fact to what reacts to it, and starts the recurring work. Gives the function that stops it. */
export async function startBackground(services: Services, siteUrl: string): Promise<() => Promise<void>> {
  const { db, jobs, clock, log, settings } = services;
  await jobs.work(OUTCOMES_GRADED, ({ matchIds }) => settleMatches(services, matchIds));
  await jobs.work(TICKETS_AMENDED, ({ notices }) => deliverNotices(services, notices));
  await jobs.work(SEND_TEXT, (text) => sendText(services, text));
  await jobs.work(SEND_PAYOUT, ({ reference }) => sendPayout(services, reference));
  await jobs.work(SANDBOX_CALLBACK, ({ reference }) => deliverSandboxCallback(services, siteUrl, reference));

  const feed = feedRoutines(services);
  // The demo's book is filled before the server says that it is ready. A real feed must not hold the start up.
  if (settings.FEED === 'demo') for (const { run } of feed) await run();

  const stopRoutines = startRoutines(
    db,
    [
      ...feed,
      { name: 'suspend-stale', everySeconds: 5, run: () => suspendStale(services) },
      { name: 'void-called-off', everySeconds: 60, run: () => voidCalledOff(services) },
      { name: 'settle-stragglers', everySeconds: 20, run: () => settleStragglers(services) },
      { name: 'cash-out-at-targets', everySeconds: 2, run: () => cashOutAtTargets(services) },
      { name: 'reconcile-payments', everySeconds: 30, run: () => reconcilePayments(services) },
      { name: 'forget-expired-logins', everySeconds: 3600, run: () => forgetExpired(db) },
      { name: 'forget-old-bookings', everySeconds: 3600, run: () => forgetOldBookings(services) },
    ],
    log,
  );

  const refreshClock = (): void =>
    void clock.refresh().catch((err: unknown) => log.error({ err }, 'The clock could not be read'));
  const clockWatch = settings.DATABASE_URL ? setInterval(refreshClock, CLOCK_REFRESH_MS) : undefined;
  return () => {
    clearInterval(clockWatch);
    return stopRoutines();
  };
}

function feedRoutines(services: Services): Routine[] {
  const { settings, secrets, log } = services;
  const feeds: Record<typeof settings.FEED, () => Feed | null> = {
    none: () => null,
    demo: () => createDemoFeed(secrets.sign('demo-feed', '')),
    'odds-api': () => createOddsApiFeed(settings, log),
  };
  const feed = feeds[settings.FEED]();
  if (!feed) return [];
  const port = feedPort(services, feed.source);
  return feed.cycles.map(({ name, everySeconds, run }) => ({
    name: `${feed.source}-${name}`,
    everySeconds,
    run: () => run(port),
  }));
}
