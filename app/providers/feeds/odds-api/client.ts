import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { FaultContext, Log } from '~/platform/log';

const TIMEOUT_MS = 20_000;
const THROTTLE_WAITS_MS = [1000, 3000];
const LOW_CREDITS = 50;
const NO_CREDITS = 'The Odds API has no credits left, so its markets will suspend';

const errorSchema = z.object({ error_code: z.string().regex(/^\w{1,60}$/) });

export interface OddsApiClient {
  /** The reply's items, or null if there is no usable reply. The reason has been logged. */
  get: (path: string, query?: Record<string, string>) => Promise<unknown[] | null>;
  /** False from when the credits run out until a free call shows that they are back. */
  hasCredits: () => boolean;
  /** The last thing to go wrong since this was last asked. */
  takeFault: () => string | undefined;
}

/** The key travels in the query string, so neither an address nor anything that might quote one is ever logged. */
export function createClient(baseUrl: string, apiKey: string, log: Log, stopping: AbortSignal): OddsApiClient {
  let remaining = Infinity;
  let fault: string | undefined;

  function fail(context: FaultContext, message: string, detail: string | number): void {
    log.error(context, message);
    fault = `${message} (${detail})`;
  }

  async function send(path: string, query: Record<string, string>): Promise<Response> {
    const address = `${baseUrl}/v4${path}?${new URLSearchParams({ ...query, apiKey }).toString()}`;
    for (let tries = 0; ; tries++) {
      const reply = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS), redirect: 'error' });
      const wait = THROTTLE_WAITS_MS[tries];
      if (reply.status !== 429 || wait === undefined) return reply;
      await reply.body?.cancel();
      await sleep(wait);
    }
  }

  function noteCredits(left: number): void {
    if (Number.isNaN(left)) return;
    if (left <= 0 && remaining > 0) log.error({}, NO_CREDITS);
    else if (left < LOW_CREDITS && remaining >= LOW_CREDITS) log.warn({ left }, 'The Odds API is low on credits');
    if (left <= 0) fault = NO_CREDITS;
    remaining = left;
  }

  return {
    async get(path, query = {}) {
      // A call that is under way has been paid for, so it is left to end.
      stopping.throwIfAborted();
      try {
        const reply = await send(path, query);
        noteCredits(parseFloat(reply.headers.get('x-requests-remaining') ?? ''));
        const body: unknown = await reply.json().catch(() => null);
        if (reply.ok && Array.isArray(body)) return body as unknown[];

        const code = errorSchema.safeParse(body).data?.error_code;
        if (code === 'OUT_OF_USAGE_CREDITS') noteCredits(0);
        else fail({ path, status: reply.status, code }, 'The Odds API gave no usable reply', code ?? reply.status);
      } catch (error) {
        const failure = error instanceof Error ? error.name : 'unknown';
        fail({ path, failure }, 'The Odds API could not be reached', failure);
      }
      return null;
    },
    hasCredits: () => remaining > 0,
    takeFault() {
      const taken = fault;
      fault = undefined;
      return taken;
    },
  };
}
