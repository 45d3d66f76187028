import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import type * as z from 'zod';
import { readText } from './files';
import { LIMITS } from './limits';
import { placesIn, valueOf, type KeyPath, type Parsed, type Place, type PlaceAt } from './problem';
import { checkSchema } from './schema-problems';

/** JSON that people edit: comments and trailing commas are allowed. */
export function parseJson<T>(text: string, schema: z.ZodType<T>): Parsed<T> {
  const { root, fault } = parseSyntax(text);
  const placeAt = placesIn(text);
  const placeOf = (path: KeyPath, atKey = false): Place => placeAt(...locate(root, path, atKey));
  if (fault) {
    const problem = { ...placeAt(fault.offset, fault.length), message: fault.message };
    return { value: undefined, problems: [problem], placeOf };
  }
  const { value, problems } = checkSchema(schema, root && getNodeValue(root));
  const placed = problems
    .slice(0, MAX_PROBLEMS)
    .map(({ path, atKey, message }) => ({ ...placeOf(path, atKey), message }));
  return { value, problems: placed, placeOf };
}

/** One object a line, with blank and comment lines passed over; or all of them in one array. */
export async function readJsonLines<T>(path: string, schema: z.ZodType<T>): Promise<T[]> {
  const text = await readText(path, LIMITS.jsonBytes);
  if (text.trimStart().startsWith('[')) return valueOf(path, parseJson(text, schema.array()));
  return text.split('\n').flatMap((line, at) => {
    if (/^\s*(?:$|\/\/|#)/.test(line)) return [];
    const { value, problems } = parseJson(line, schema);
    const placed = problems.map((problem) => ({ ...problem, line: at + 1 }));
    return [valueOf(path, { value, problems: placed })];
  });
}

const MAX_PROBLEMS = 200;

interface Fault {
  offset: number;
  length: number;
  message: string;
}

function parseSyntax(text: string): { root?: Node; fault?: Fault } {
  if (!text.trim()) return { fault: { offset: 0, length: 1, message: 'The file is empty.' } };
  const errors: ParseError[] = [];
  try {
    const root = parseTree(text, errors, { allowTrailingComma: true });
    const [error] = errors;
    return { root, fault: error && { ...error, message: describeSyntaxError(text, error) } };
  } catch {
    return { fault: { offset: 0, length: 1, message: 'This JSON is nested too deeply.' } };
  }
}

function describeSyntaxError(text: string, { error, offset }: ParseError): string {
  if (text.startsWith('```', offset)) {
    return 'This is not valid JSON: remove the ``` lines that stand around it.';
  }
  if (/[“”‘’']/.test(text.charAt(offset))) {
    return 'This is not valid JSON: use straight double quotes (").';
  }
  const code = printParseErrorCode(error);
  const cause =
    code === 'InvalidSymbol'
      ? 'a value must be a number, true, false, null or text in double quotes'
      : code.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase();
  return `This is not valid JSON: ${cause}.`;
}

function locate(root: Node | undefined, path: KeyPath, atKey: boolean): Parameters<PlaceAt> {
  const steps = path.filter((step) => typeof step !== 'symbol');
  const value = root && findNodeAtLocation(root, steps);
  if (!value && steps.length > 0) return locate(root, steps.slice(0, -1), false);
  const node = atKey ? (value?.parent?.children?.[0] ?? value) : value;
  return [node?.offset ?? 0, node?.children ? 1 : (node?.length ?? 1)];
}
