import { pino, stdSerializers, type Logger } from 'pino';

export type Log = Logger;

/** Logs go to standard error, which leaves standard output to what a command was asked for. */
export function createLog(level: string): Log {
  return pino({ level, base: null, serializers: { err: withoutQueryValues } }, process.stderr);
}

/** Drizzle's errors quote the query's values, which can be personal; the driver's error beneath does not. */
function withoutQueryValues(error: Error): object {
  const source = 'params' in error && error.cause instanceof Error ? error.cause : error;
  const { type, message, stack } = stdSerializers.err(source);
  return { type, message, stack, code: (source as NodeJS.ErrnoException).code };
}
