import { createCipheriv, createDecipheriv, randomBytes, type DecipherGCM } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, readdir, readlink, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough, type Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { causeOfFileError } from '../file-errors';
import { OperatorError } from '../operator-error';
import { keyCheckOf, secretsOf, type Secrets } from '../secrets';

// A backup's lines are gzipped. An encrypted file is then: this mark, the key's check, an IV, AES-256-GCM, and its tag.

const MARK = Buffer.from('uwanja-aes-1\n');
const CHECK_BYTES = 32;
const IV_BYTES = 12;
const HEAD_BYTES = MARK.length + CHECK_BYTES + IV_BYTES;
const TAG_BYTES = 16;
const DRAFT_ENDING = /^\.(\d+)-[0-9a-f]{8}\.part$/;

export interface BackupSource {
  file: string;
  /** SECRET_KEY, if it is set. */
  key: string | undefined;
}

type Write = (lines: AsyncIterable<string>) => Promise<void>;

/** Each run writes a draft of its own, which takes the file's place only once it is whole and on the disk. */
export async function writeLines(
  named: string,
  secrets: Secrets | null,
  produce: (write: Write) => Promise<void>,
): Promise<void> {
  const unwritable = (error: Error): never => {
    throw new OperatorError(`Cannot write ${named} (${causeOfFileError(error)}).`);
  };
  const begun = Date.now();
  const file = await fileBehind(named).catch(unwritable);
  const draft = `${file}.${begun}-${randomBytes(4).toString('hex')}.part`;
  const output = await open(draft, 'ax', 0o600).catch(unwritable);

  async function save(zipped: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of secrets ? encrypted(zipped, secrets) : zipped)
      await output.appendFile(chunk).catch(unwritable);
  }
  try {
    await produce((lines) => pipeline(lines, createGzip(), save));
    await output.sync().catch(unwritable);
    await putInPlace(draft, file, begun).catch(unwritable);
  } finally {
    await output.close();
    await rm(draft, { force: true });
  }
}

/** It throws at the end if the file was altered, so nothing that it gave may be kept before then. */
export async function* linesIn(source: BackupSource): AsyncGenerator<string> {
  try {
    const unzipped = createGunzip();
    const reading = pipeline([...(await streamsOf(source)), unzipped]);
    reading.catch(() => undefined);
    yield* wholeLinesIn(unzipped);
    await reading;
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw unreadable(source.file, causeOfReadError(error as NodeJS.ErrnoException));
  }
}

/**
 * Readline is handed one chunk at a time, since by itself it would read 1,024 lines ahead, and a line can hold a file.
 * It is never told of the end, so a last line that was cut off is not given.
 */
async function* wholeLinesIn(bytes: Readable): AsyncGenerator<string> {
  const lines: string[] = [];
  const reader = createInterface({ input: new PassThrough() });
  // It sees one character for each byte, or from Node 24 on it would also end a line at a U+2028 in a value.
  reader.on('line', (line) => lines.push(Buffer.from(line, 'latin1').toString()));
  for await (const chunk of bytes.setEncoding('latin1') as AsyncIterable<string>) {
    reader.write(chunk);
    yield* lines.splice(0);
  }
}

function unreadable(file: string, cause: string): OperatorError {
  return new OperatorError(`Cannot read ${file} as a backup (${cause}). Nothing was restored.`);
}

function causeOfReadError(error: NodeJS.ErrnoException): string {
  if (error.syscall) return causeOfFileError(error);
  return error.code === 'Z_BUF_ERROR' ? 'it is cut short' : 'it is damaged';
}

/** Where any links lead, even if nothing is there yet. Renaming a draft onto a link or a device would replace that. */
async function fileBehind(path: string): Promise<string> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (found && !found.isFile()) throw new Error(found.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  const target = await readlink(path).catch(() => null);
  return target === null ? path : fileBehind(resolve(await realpath(dirname(path)), target));
}

async function putInPlace(draft: string, file: string, begun: number): Promise<void> {
  await removeDraftsBefore(begun, file);
  await rename(draft, file).catch(async (error: NodeJS.ErrnoException) => {
    const wasOvertaken = error.code === 'ENOENT' && (await stat(file)).mtimeMs >= begun;
    if (!wasOvertaken) throw error;
  });
}

async function* encrypted(plain: AsyncIterable<Buffer>, secrets: Secrets): AsyncGenerator<Buffer> {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv('aes-256-gcm', fileKeyOf(secrets), iv);
  yield Buffer.concat([MARK, Buffer.from(keyCheckOf(secrets), 'hex'), iv]);
  for await (const chunk of plain) yield cipher.update(chunk);
  yield Buffer.concat([cipher.final(), cipher.getAuthTag()]);
}

/** The streams that lead from the file to its gzipped lines. */
async function streamsOf({ file, key }: BackupSource): Promise<(NodeJS.ReadableStream | DecipherGCM)[]> {
  const head = await buffer(createReadStream(file, { end: HEAD_BYTES - 1 }));
  if (head.length === 0) throw unreadable(file, 'it is empty');
  if (!head.subarray(0, MARK.length).equals(MARK.subarray(0, head.length))) return [createReadStream(file)];

  const tagAt = (await stat(file)).size - TAG_BYTES;
  if (tagAt <= HEAD_BYTES) throw unreadable(file, 'it is cut short');
  const secrets = key === undefined ? null : secretsOf(key);
  if (!secrets || keyCheckOf(secrets) !== head.toString('hex', MARK.length, MARK.length + CHECK_BYTES))
    throw new OperatorError(
      `${file} is encrypted. Set SECRET_KEY to the key that the site had when it was made. Nothing was restored.`,
    );
  const decipher = createDecipheriv('aes-256-gcm', fileKeyOf(secrets), head.subarray(-IV_BYTES));
  decipher.setAuthTag(await buffer(createReadStream(file, { start: tagAt })));
  return [createReadStream(file, { start: HEAD_BYTES, end: tagAt - 1 }), decipher];
}

function fileKeyOf({ sign }: Secrets): Buffer {
  return Buffer.from(sign('backup', ''), 'hex');
}

/** A run that was killed leaves no litter for long, and one that stalled cannot put its older data over this one's. */
async function removeDraftsBefore(begun: number, file: string): Promise<void> {
  const [folder, name] = [dirname(file), basename(file)];
  for (const other of await readdir(folder)) {
    const otherBegun = other.startsWith(name) && DRAFT_ENDING.exec(other.slice(name.length))?.[1];
    if (otherBegun && Number(otherBegun) < begun) await rm(join(folder, other), { force: true });
  }
}
