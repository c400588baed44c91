import { TICKETS_AMENDED } from '~/domain/betting/settle';
import { SEND_TEXT } from '~/domain/messages/outbox';
import { SEND_PAYOUT } from '~/domain/payments/withdrawals';
import type { Services } from '~/domain/services';
import { OUTCOMES_GRADED } from '~/domain/sports/feed/grades';
import { openClock } from '~/platform/clock';
import { openDatabase } from '~/platform/database/open';
import { openJobs } from '~/platform/jobs';
import { createLog } from '~/platform/log';
import { createRateLimits } from '~/platform/rate-limits';
import { createRealtime } from '~/platform/realtime';
import { openSecrets } from '~/platform/secrets';
import type { Settings } from '~/platform/settings';
import { createSandboxMessenger } from '~/providers/sandbox/inbox';
import { createSandboxPay, SANDBOX_CALLBACK } from '~/providers/sandbox/pay';
import { defaultHouseRules } from '~/rules/house-rules';

const JOBS = [OUTCOMES_GRADED, TICKETS_AMENDED, SEND_TEXT, SEND_PAYOUT, SANDBOX_CALLBACK];

export async function openServices(settings: Settings): Promise<{ services: Services; close: () => Promise<void> }> {
  const log = createLog(settings.LOG_LEVEL);
  const database = await openDatabase(settings, (err) => log.error({ err }, 'A database connection failed'));
  try {
    const { db } = database;
    const clock = await openClock(db, settings.CLOCK_START);
    const secrets = await openSecrets(db, settings.SECRET_KEY);
    const jobs = await openJobs(database, JOBS, log);
    const sandboxPay = createSandboxPay({ db, jobs, secrets });
    const services: Services = {
      settings,
      db,
      clock,
      jobs,
      secrets,
      log,
      limits: createRateLimits(database),
      realtime: createRealtime(),
      rules: {
        ng: defaultHouseRules('ng', settings.TAX_NG ?? 'ng-none'),
        ke: defaultHouseRules('ke', settings.TAX_KE ?? 'ke-2021'),
      },
      cashiers: { ng: sandboxPay, ke: sandboxPay },
      messenger: createSandboxMessenger(db),
    };
    return { services, close: () => jobs.stop().finally(database.close) };
  } catch (error) {
    await database.close();
    throw error;
  }
}
