import type { SQL } from 'drizzle-orm';

/**
 * Queries, by name, that list what is wrong. They work from the stored rows alone, and share no arithmetic with the code
 * that wrote them. Each can read `postings`: every transfer, with the sums that `audit/books.ts` adds to it.
 */
export interface AuditChecks {
  /** Each gives one column, the problem in words. */
  books: Record<string, SQL>;
  /** For payments that balance, and that the rules forbid. Each gives the problem, and the transfer that it dates from. */
  rules: Record<string, SQL>;
}
