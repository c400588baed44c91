import { readFile, stat } from 'node:fs/promises';
import { importReply, type ImportReply } from '~/admin/import-reply';
import { audit, type Audit } from '~/domain/audit';
import { importFile } from '~/domain/sports/import';
import { translatorFor } from '~/locales/translator';
import { FolderInUse } from '~/platform/database/folder-lock';
import { openDatabase } from '~/platform/database/open';
import type { Db } from '~/platform/database/types';
import { OperatorError } from '~/platform/operator-error';
import type { Settings } from '~/platform/settings';
import type { DateOrder } from '~/providers/feeds/football-data/dates';
import { MAX_FILE_BYTES } from '~/providers/feeds/football-data/read';
import { openServices } from './services';

export async function importCommand(settings: Settings, file: string, dateOrder: DateOrder | undefined): Promise<void> {
  const translator = await translatorFor();
  const bytes = await readImportFile(file, translator.t('importProblems', 'tooLarge'));
  const reply = await hereOrThroughServer<ImportReply>(
    async () => {
      const { services, close } = await openServices(settings);
      return importReply(await importFile(services, bytes, dateOrder).finally(close), translator);
    },
    `/import${dateOrder ? `?dates=${dateOrder}` : ''}`,
    { method: 'POST', body: new Uint8Array(bytes) },
  );
  if ('error' in reply) throw new OperatorError(reply.error);

  console.log(`${reply.matches} matches, ${reply.results} results, ${reply.skipped.length} rows skipped`);
  if (reply.resultsAhead > 0) console.log(translator.t('staff', 'resultsAhead', { results: reply.resultsAhead }));
  for (const { line, reason } of reply.skipped) console.log(`Line ${line}: ${reason}`);
}

export async function auditCommand(settings: Settings): Promise<void> {
  const { ok, problems, pendingSettlements } = await hereOrThroughServer<Audit>(
    () => withDatabase(settings, audit),
    '/audit',
  );
  console.log(
    ok ? 'The books are in order.' : ['The audit failed. Amounts are in minor units.', ...problems].join('\n'),
  );
  console.log(`Tickets waiting to be settled: ${pendingSettlements}`);
  if (!ok) process.exitCode = 1;
}

export async function migrateCommand(settings: Settings): Promise<void> {
  await withDatabase(settings, () => Promise.resolve());
  console.log('The database is up to date.');
}

async function withDatabase<Value>(settings: Settings, work: (db: Db) => Promise<Value>): Promise<Value> {
  const { db, close } = await openDatabase(settings, (error) => console.error(error.message));
  return work(db).finally(close);
}

/** An embedded database that a server has open is reached through that server's operator API, never beside it. */
async function hereOrThroughServer<Reply>(
  here: () => Promise<Reply>,
  path: string,
  request: RequestInit = {},
): Promise<Reply> {
  try {
    return await here();
  } catch (error) {
    const server = error instanceof FolderInUse ? error.owner?.server : undefined;
    if (!server) throw error;
    const reply = await fetch(`${server.url}/admin/api${path}`, {
      ...request,
      headers: { authorization: `Bearer ${server.token}` },
    }).catch(() => null);
    if (!reply?.ok && reply?.status !== 422)
      throw new OperatorError(
        `The server at ${server.url} has the database open, but did not do it (${reply?.status ?? 'no answer'}).`,
      );
    return (await reply.json()) as Reply;
  }
}

async function readImportFile(file: string, tooLarge: string): Promise<Buffer> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    throw new OperatorError(`Cannot read ${file} (${code}).`);
  };
  if ((await stat(file).catch(unreadable)).size > MAX_FILE_BYTES) throw new OperatorError(tooLarge);
  return readFile(file).catch(unreadable);
}
