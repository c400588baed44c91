import { pino, stdSerializers } from 'pino';
import { scrubber } from './scrub';

/** Where a fault happened, in words that are the same each time: a route's pattern, never its address. */
export interface FaultContext {
  err?: unknown;
  where?: string;
  requestId?: string;
  source?: 'server' | 'browser';
  /** Other fields go to the log alone. */
  [field: string]: unknown;
}

/** Scrubbed of secrets, codes and personal numbers. */
export interface Fault {
  source: 'server' | 'browser';
  title: string;
  where: string;
  type: string;
  message: string;
  stack: string;
  requestId: string | null;
}

export interface Log {
  debug: (fields: object, message: string) => void;
  info: (fields: object, message: string) => void;
  warn: (fields: object, message: string) => void;
  /** Every fault goes through here, and on to whatever listens. */
  error: (context: FaultContext, title: string) => void;
  /** An error's message, fit to be stored and shown to staff. */
  causeOf: (err: unknown) => string;
  onFault: (listener: (fault: Fault) => void) => void;
}

/** Logs go to standard error, which leaves standard output to what a command was asked for. */
export function createLog(level: string, secrets: readonly string[] = []): Log {
  const scrub = scrubber(secrets);
  const describe = (err: unknown): Pick<Fault, 'type' | 'message' | 'stack'> => {
    const error =
      err instanceof Error ? err : Object.assign(new Error(typeof err === 'string' ? err : ''), { stack: '' });
    // Drizzle's errors quote the query's values, which can be personal; the driver's error beneath does not.
    const { type, message, stack } = stdSerializers.err(
      'params' in error && error.cause instanceof Error ? error.cause : error,
    );
    const frames = stack.split('\n').filter((line) => /^\s+at |@/.test(line));
    return { type, message: scrub(message).slice(0, 500), stack: scrub(frames.slice(0, 12).join('\n')).slice(0, 3000) };
  };
  const lines = pino({ level, base: null, serializers: { err: describe } }, process.stderr);
  // A provider's own words can name a player. Our references and ids name nobody.
  const scrubbed = (fields: object): object =>
    Object.fromEntries(
      Object.entries(fields).map(([name, value]: [string, unknown]) => [
        name,
        typeof value === 'string' && !['reference', 'requestId', 'where'].includes(name) ? scrub(value) : value,
      ]),
    );
  const listeners: ((fault: Fault) => void)[] = [];
  return {
    debug: (fields, message) => lines.debug(fields, message),
    info: (fields, message) => lines.info(fields, message),
    warn: (fields, message) => lines.warn(scrubbed(fields), message),
    error(context, title) {
      const { err, where = '', requestId = null, source = 'server' } = context;
      lines[source === 'server' ? 'error' : 'warn'](scrubbed(context), title);
      for (const listener of listeners) listener({ source, title, where, requestId, ...describe(err) });
    },
    causeOf: (err) => describe(err).message,
    onFault: (listener) => void listeners.push(listener),
  };
}
