import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import type { KeyPath } from './problem';

export interface SchemaProblem {
  path: KeyPath;
  /** Whether to point at the key, rather than at its value. */
  atKey: boolean;
  message: string;
}

/** The candidate that `word` is probably a misspelling of. */
function closestWord(word: string, candidates: readonly string[]): string | undefined {
  const allowed = Math.max(2, Math.floor(word.length / 3));
  return candidates
    .map((candidate) => ({ candidate, gap: distance(word.toLowerCase(), candidate.toLowerCase()) }))
    .filter(({ gap }) => gap <= allowed)
    .sort((a, b) => a.gap - b.gap)[0]?.candidate;
}

/** ` Did you mean "x"?`, or nothing. */
export function suggest(word: string, candidates: readonly string[]): string {
  const closest = closestWord(word, candidates);
  return closest ? ` Did you mean "${closest}"?` : '';
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of keys and values',
  record: 'a set of keys and values',
};

/** Checks `data` against `schema`, in words for someone who is no programmer. */
export function checkSchema<T>(
  schema: z.ZodType<T>,
  data: unknown,
): { value: T | undefined; problems: SchemaProblem[] } {
  const knownKeys = new Map<string, string[]>();
  const result = schema.safeParse(data, {
    error(issue) {
      if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject) {
        for (const key of issue.keys) knownKeys.set(key, Object.keys(issue.inst.shape));
      }
      return explain(issue);
    },
  });
  const problems = (result.error?.issues ?? []).flatMap((issue) => problemsOf(issue, knownKeys));
  return { value: result.data, problems };
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing.';
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === null) return 'has no value.';
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}.`;
    case 'invalid_value': {
      const choices = issue.values.map(String);
      const hint = typeof issue.input === 'string' ? suggest(issue.input, choices) : '';
      return `must be one of: ${choices.join(', ')}.${hint}`;
    }
    case 'too_small':
      if (issue.origin !== 'number' && issue.minimum === 1) return 'must not be empty.';
      return undefined;
    default:
      return undefined;
  }
}

function problemsOf(issue: z.core.$ZodIssue, knownKeys: Map<string, string[]>): SchemaProblem[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => {
      const known = knownKeys.get(key) ?? [];
      const hint = suggest(key, known) || ` The keys here are: ${known.join(', ')}.`;
      return { path: [...issue.path, key], atKey: true, message: `Unknown key "${key}".${hint}` };
    });
  }
  if (issue.code === 'invalid_union') {
    // Of the forms that a value may take, explain the one that it comes closest to.
    const isOtherForm = ({ code, path }: z.core.$ZodIssue): boolean =>
      code === 'invalid_type' && path.length === 0;
    const [closest] = issue.errors
      .filter((issues) => !issues.some(isOtherForm))
      .sort((a, b) => a.length - b.length);
    if (closest) {
      return closest.flatMap((inner) =>
        problemsOf({ ...inner, path: [...issue.path, ...inner.path] }, knownKeys),
      );
    }
  }
  return [{ path: issue.path, atKey: false, message: withSubject(issue.path, issue.message) }];
}

/** A message that starts in lower case continues the key's name: `"title" is missing.` */
function withSubject(path: KeyPath, message: string): string {
  const key = path.findLast((step) => typeof step === 'string');
  const isItem = typeof path.at(-1) === 'number';
  const subject = key === undefined ? 'The content' : `${isItem ? 'An item of ' : ''}"${key}"`;
  return /^[a-z]/.test(message) ? `${subject} ${message}` : `${subject}: ${message}`;
}
