import { desc, eq } from 'drizzle-orm';
import type { Db } from '~/platform/database/types';
import type { Messenger } from '../messenger';
import { sandboxMessages } from './tables';

const SHOWN = 30;

/** Keeps messages for the sandbox's inbox page instead of sending them. */
export function createSandboxMessenger(db: Db): Messenger {
  return {
    async send(to, body) {
      await db.insert(sandboxMessages).values({ ...to, body, sentAt: new Date() });
    },
  };
}

export function latestSandboxMessages(db: Db, address?: string): Promise<(typeof sandboxMessages.$inferSelect)[]> {
  return db
    .select()
    .from(sandboxMessages)
    .where(address ? eq(sandboxMessages.address, address) : undefined)
    .orderBy(desc(sandboxMessages.id))
    .limit(SHOWN);
}
