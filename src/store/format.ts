import { readFile } from 'node:fs/promises';
import type * as z from 'zod';
import { decodeText } from '../input/files';
import { codeOf, fileError, InputError } from '../runtime/errors';
import { writeAtomically } from './atomic';

/** A kind of stored file. Its JSON is `{format, version, ...value}`. */
export interface Format<T extends object> {
  name: string;
  version: number;
  schema: z.ZodType<T>;
  /** `migrations[n]` turns version n into version n + 1. */
  migrations?: Record<number, (old: object) => object>;
}

export function toStored<T extends object>(format: Format<T>, value: T): object {
  return { format: format.name, version: format.version, ...value };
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

/** The stored value, or `undefined` where there is no file. */
export async function readStored<T extends object>(
  path: string,
  format: Format<T>,
): Promise<T | undefined> {
  try {
    return parseStored(path, format, decodeText(await readFile(path)));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw fileError(path, error);
  }
}

export async function writeStored<T extends object>(
  path: string,
  format: Format<T>,
  value: T,
): Promise<void> {
  await writeAtomically(path, `${JSON.stringify(toStored(format, value), null, 2)}\n`);
}

function isEnvelope(data: unknown): data is { format: string; version: number } {
  if (typeof data !== 'object' || data === null) return false;
  return 'format' in data && 'version' in data && Number.isInteger(data.version);
}
