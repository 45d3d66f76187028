import { isMap, isNode, isScalar, isSeq, visit, type Document } from 'yaml';
import type * as z from 'zod';
import { messageOf } from '../runtime/errors';
import { readText } from './files';
import { LIMITS } from './limits';
import {
  placesIn,
  valueOf,
  type KeyPath,
  type Parsed,
  type Place,
  type PlaceAt,
  type Problem,
} from './problem';
import { checkSchema } from './schema-problems';
import { findFault, parseSource } from './yaml-faults';

const MAX_ALIASES = 100;
const MAX_PROBLEMS = 100;

/**
 * YAML as people type it: tabs or no-break spaces for indentation, curly quotes round a value, and
 * keys in any letter case (the schema sees them in lower case).
 */
export function parseYaml<T>(text: string, schema: z.ZodType<T>): Parsed<T> {
  const source = forgiveTyping(text);
  const document = parseSource(source);
  const placeAt = placesIn(source);
  const placeOf = (path: KeyPath, atKey = false): Place =>
    placeAt(...locate(source, document, path, atKey));
  const refuse = (problems: Problem[]): Parsed<T> => ({ value: undefined, problems, placeOf });

  const fault = findFault(source, document);
  if (fault) return refuse([{ ...placeAt(fault.offset, fault.length), message: fault.message }]);
  if (!document.contents) return refuse([{ ...placeOf([]), message: 'The file is empty.' }]);

  let data: unknown;
  try {
    lowerCaseKeys(document);
    data = document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (cause) {
    return refuse([{ ...placeOf([]), message: `This YAML cannot be read: ${messageOf(cause)}.` }]);
  }
  const { value, problems } = checkSchema(schema, data);
  const placed = problems
    .slice(0, MAX_PROBLEMS)
    .map(({ path, atKey, message }) => ({ ...placeOf(path, atKey), message }));
  return { value, problems: placed, placeOf };
}

export async function readYaml<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  return valueOf(path, parseYaml(await readText(path, LIMITS.yamlBytes), schema));
}

/** Keeps every line where it is, so that problems point at the user's own text. */
function forgiveTyping(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/\u00a0/g, ' ')
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '))
    .replace(/^( *(?:- +)?(?:[\w-]+: +|- +))[“‘]([^“”‘"\\\n]*)[”’](?= *(?:#.*)?$)/gm, '$1"$2"')
    .replace(/^( *(?:[\w-]+: +|- +))(\[.*\])/gm, (_line, lead: string, list: string) => {
      return lead + list.replace(/(?<=[[,] {0,8})[“‘]([^“”‘"\\]*?)[”’](?= *[,\]])/g, '"$1"');
    });
}

function lowerCaseKeys(document: Document): void {
  visit(document, {
    Pair(_key, { key }) {
      if (isScalar(key) && typeof key.value === 'string') key.value = key.value.toLowerCase();
    },
  });
}

function locate(
  source: string,
  document: Document,
  path: KeyPath,
  atKey: boolean,
): Parameters<PlaceAt> {
  let value: unknown = document.contents;
  let key: unknown;
  for (const step of path) {
    const pair = isMap(value)
      ? value.items.find((item) => isScalar(item.key) && item.key.value === step)
      : undefined;
    const next = isSeq(value) && typeof step === 'number' ? value.items[step] : pair?.value;
    if (next === undefined) break;
    [key, value] = [pair?.key, next];
  }
  const hasText = isScalar(value) && value.value !== null;
  const node = atKey || !hasText ? (key ?? value) : value;
  const [start, end] = (isNode(node) ? node.range : undefined) ?? [0, 0];
  const lineEnd = source.indexOf('\n', start);
  return [start, Math.min(end, lineEnd < 0 ? end : lineEnd) - start];
}
