import { desc, eq } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import { readableCode } from '~/platform/secrets';
import type { Contact } from '~/rules/contact';
import type { StandInCalls } from './calls';
import { sandboxMessages } from './tables';

const SHOWN = 30;
const BLACKLISTED = 406;
const BLACKLISTED_ENDING = '0406';

/** Africa's Talking. */
export function smsCalls(db: Db): StandInCalls {
  return {
    async 'POST /version1/messaging'({ to = '', message = '' }) {
      const isBlocked = to.endsWith(BLACKLISTED_ENDING);
      if (!isBlocked) await keepSandboxMessage(db, { channel: 'sms', address: to }, message);
      const recipient = isBlocked
        ? { statusCode: BLACKLISTED, status: 'UserInBlacklist', cost: '0', messageId: 'None' }
        : { statusCode: 101, status: 'Success', cost: 'KES 0.0000', messageId: `ATXid_${readableCode(12)}` };
      return [
        201,
        { SMSMessageData: { Message: `Sent to ${Number(!isBlocked)}/1`, Recipients: [{ ...recipient, number: to }] } },
      ];
    },
  };
}

export async function keepSandboxMessage(db: Db, to: Contact, body: string): Promise<void> {
  await db.insert(sandboxMessages).values({ ...to, body, sentAt: new Date() });
}

export function latestSandboxMessages(db: Db, address?: string): Promise<(typeof sandboxMessages.$inferSelect)[]> {
  return db
    .select()
    .from(sandboxMessages)
    .where(address ? eq(sandboxMessages.address, address) : undefined)
    .orderBy(desc(sandboxMessages.id))
    .limit(SHOWN);
}
