import { readFile } from 'node:fs/promises';
import * as z from 'zod';
import { codeOf, fileError, InputError } from '../runtime/errors';
import { logged } from '../runtime/log';
import { writePrivately } from './atomic';
import { seal, unseal, type Lock } from './lock';

/** A kind of stored file. Its JSON is `{format, version, ...value}`. */
export interface Format<T extends object> {
  name: string;
  version: number;
  schema: z.ZodType<T>;
  /** `migrations[n]` turns version n into version n + 1. */
  migrations?: Record<number, (old: object) => object>;
}

function toJson<T extends object>({ name, version }: Format<T>, value: T): string {
  return `${JSON.stringify({ format: name, version, ...value }, null, 2)}\n`;
}

/** Throws an `InputError` whose code is `damaged` or `newer-format`. */
function parseStored<T extends object>(source: string, format: Format<T>, json: string): T {
  const damaged = (cause: string): InputError =>
    new InputError(source, `this ${format.name} file is damaged (${cause}).`, 'damaged');
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw damaged('it is not complete JSON');
  }
  if (!isEnvelope(data) || data.format !== format.name) throw damaged('its format is not named');
  const { format: name, version, ...stored } = data;
  if (version > format.version) {
    const problem = `a newer Clauselight wrote this ${name} file. Update Clauselight to open it.`;
    throw new InputError(source, problem, 'newer-format');
  }
  let value: object = stored;
  for (let from = version; from < format.version; from++) {
    const migrate = format.migrations?.[from];
    if (!migrate) throw damaged(`there is no version ${version}`);
    value = migrate(value);
  }
  const result = format.schema.safeParse(value);
  if (result.success) return result.data;
  throw damaged(`"${result.error.issues[0]?.path.join('.') ?? ''}" is not as expected`);
}

/** Another stored file, encrypted. */
const SEALED: Format<{ content: string }> = {
  name: 'sealed',
  version: 1,
  schema: z.object({ content: z.string() }),
};
const STARTS_SEALED = /^\{\s*"format": "sealed"/;

/**
 * The stored value, or `undefined` where there is no file. A sealed file needs its lock, or the
 * error's code is `password-needed`. Given a lock, it seals a file that it finds in the clear.
 */
export async function readStored<T extends object>(
  path: string,
  format: Format<T>,
  lock?: Lock,
): Promise<T | undefined> {
  const json = await readJson(path, lock);
  return json === undefined ? undefined : parseStored(path, format, json);
}

/** Only the user can read the file. Whatever draws on a document is given `Document.lock`. */
export async function writeStored<T extends object>(
  path: string,
  format: Format<T>,
  value: T,
  { lock, fsync }: { lock?: Lock; fsync?: boolean } = {},
): Promise<void> {
  const json = toJson(format, value);
  await writePrivately(path, lock ? sealJson(json, lock) : json, { fsync });
}

/** Seals a file of any format, if it is there and in the clear. */
export async function sealStored(path: string, lock: Lock): Promise<void> {
  await readJson(path, lock).catch(logged('seal a stored file'));
}

async function readJson(path: string, lock: Lock | undefined): Promise<string | undefined> {
  let json: string;
  try {
    json = new TextDecoder().decode(await readFile(path));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw fileError(path, error);
  }
  if (!STARTS_SEALED.test(json)) {
    if (lock) await writePrivately(path, sealJson(json, lock));
    return json;
  }
  const { content } = parseStored(path, SEALED, json);
  const opened = lock && unseal(Buffer.from(content, 'base64'), lock);
  if (opened) return opened.toString();
  const problem = "this holds a locked file's text, and opens only with that file's password.";
  throw new InputError(path, problem, lock ? 'password-wrong' : 'password-needed');
}

function sealJson(json: string, lock: Lock): string {
  return toJson(SEALED, { content: seal(Buffer.from(json), lock).toString('base64') });
}

function isEnvelope(data: unknown): data is { format: string; version: number } {
  if (typeof data !== 'object' || data === null) return false;
  return 'format' in data && 'version' in data && Number.isInteger(data.version);
}
