const CONNECTION_CODES = /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|08...|57P0.|53300)$/;
const DRIVER_MESSAGES = /Connection terminated|timeout exceeded when trying to connect|is not queryable/;

/** Whether the database is away, which passes, rather than the code being wrong. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '' } = error as NodeJS.ErrnoException;
  return CONNECTION_CODES.test(code) || DRIVER_MESSAGES.test(error.message) || isOutage(error.cause);
}
