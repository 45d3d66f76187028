import * as z from 'zod';
import { packSchema, ruleSchema } from './schema';

export type FileKind = 'rule' | 'pack';

/** What an editor says about a key of a rule or pack file. */
export interface KeyHelp {
  name: string;
  /** Markdown. */
  description: string;
  shape: 'value' | 'list' | 'keys';
  required: boolean;
  /** Empty unless its value is one of a few words. */
  choices: string[];
}

type Schema = z.core.JSONSchema.JSONSchema;

/** A line's `key:`, after its indentation and any list dash. */
const KEY_LINE = /^([ \t]*(?:- +)?)([\w-]+) *:(?=\s|$)/;
const LEAD = /^[ \t]*(?:- +)?/;

const SCHEMAS: Record<FileKind, Schema> = {
  rule: z.toJSONSchema(ruleSchema, { io: 'input' }),
  pack: z.toJSONSchema(packSchema, { io: 'input' }),
};

// These go by indentation alone, because a file that is being typed is seldom valid YAML.

/** The key that stands on a line, and the column at which it starts. */
export function keyOn(
  kind: FileKind,
  lines: string[],
  line: number,
): (KeyHelp & { column: number }) | undefined {
  const [, lead = '', name] = KEY_LINE.exec(lines[line] ?? '') ?? [];
  const help = keysUnder(kind, parentsOf(lines, line)).find(
    (key) => key.name === name?.toLowerCase(),
  );
  return help && { ...help, column: lead.length };
}

/** The keys that could be typed on a line, and that its neighbours have not used. */
export function keysFor(kind: FileKind, lines: string[], line: number): KeyHelp[] {
  const used = siblingsOf(lines, line);
  return keysUnder(kind, parentsOf(lines, line)).filter(({ name }) => !used.includes(name));
}

function keysUnder(kind: FileKind, path: string[]): KeyHelp[] {
  let schema: Schema | undefined = SCHEMAS[kind];
  for (const name of path) {
    const inner: Schema | undefined = asSchema(schema?.properties?.[name]);
    schema = asSchema(inner?.items) ?? inner;
  }
  return Object.entries(schema?.properties ?? {}).map(([name, property]) => {
    const { description = '', type, enum: choices = [] } = asSchema(property) ?? {};
    const shape = type === 'array' ? 'list' : type === 'object' ? 'keys' : 'value';
    const required = schema?.required?.includes(name) ?? false;
    return { name, description, shape, required, choices: choices.map(String) };
  });
}

function asSchema(value: Schema['items']): Schema | undefined {
  return typeof value === 'object' && !Array.isArray(value) ? value : undefined;
}

function depthOf(line = ''): number {
  return LEAD.exec(line)?.[0].replaceAll('\t', '  ').length ?? 0;
}

function nameOn(line: string): string | undefined {
  return KEY_LINE.exec(line)?.[2]?.toLowerCase();
}

function parentsOf(lines: string[], line: number): string[] {
  const path: string[] = [];
  let depth = depthOf(lines[line]);
  for (const above of lines.slice(0, line).reverse()) {
    const name = nameOn(above);
    if (name === undefined || depthOf(above) >= depth) continue;
    path.unshift(name);
    depth = depthOf(above);
  }
  return path;
}

function siblingsOf(lines: string[], line: number): string[] {
  const depth = depthOf(lines[line]);
  const startsItem = (text = ''): boolean => depthOf(text) === depth && /^\s*-/.test(text);
  const isOutside = (text: string): boolean => nameOn(text) !== undefined && depthOf(text) < depth;
  const isBoundary = (text: string): boolean => isOutside(text) || startsItem(text);
  const first = Math.max(0, lines.slice(0, line + 1).findLastIndex(isBoundary));
  const end = lines.findIndex((text, at) => at > line && isBoundary(text));
  return lines
    .slice(first, end < 0 ? undefined : end)
    .flatMap((text, at) =>
      first + at !== line && depthOf(text) === depth ? (nameOn(text) ?? []) : [],
    );
}
