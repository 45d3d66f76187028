import { dirname } from 'node:path';
import { Scalar, stringify } from 'yaml';
import { valueOf } from '../input/problem';
import { InputError } from '../runtime/errors';
import { portablePath } from '../runtime/paths';
import { parseRule, type RuleExample } from './rule';

/** Puts `text` in place of `length` characters at `offset`. */
export interface TextInsertion {
  offset: number;
  length: number;
  text: string;
}

const LINE_WIDTH = 96;

/**
 * The edit that adds an example to a rule file's text. The file is never written out afresh, so its
 * comments and layout stay as they are.
 */
export function addExample(file: string, source: string, example: RuleExample): TextInsertion {
  const before = valueOf(file, parseRule(file, source));
  const { name, verdict } = example;
  const entry =
    'pdf' in example
      ? { name, verdict, pdf: portablePath(dirname(file), example.pdf) }
      : { name, verdict, text: example.text };
  const splice = spliceIn(source, entry);
  if (source.includes('\r\n')) splice.text = splice.text.replaceAll('\n', '\r\n');

  const { offset, length, text } = splice;
  const after = parseRule(file, source.slice(0, offset) + text + source.slice(offset + length));
  const isAdded = after.value?.examples.length === before.examples.length + 1;
  if (isAdded && after.value?.hash === before.hash) return splice;
  throw new InputError(file, 'no example was added. Write "examples" as a list with dashes.');
}

type Entry = Record<string, string | undefined>;

function spliceIn(source: string, entry: Entry): TextInsertion {
  const key = /^examples *:/im.exec(source);
  if (!key) {
    const gap = source.endsWith('\n') ? '\n' : '\n\n';
    return { offset: source.length, length: 0, text: `${gap}examples:\n${item(entry, '  ')}\n` };
  }
  const offset = key.index + key[0].length;
  const rest = source.slice(offset);
  const empty = /^ *\[ *\](.*)/.exec(rest);
  if (empty) {
    return { offset, length: empty[0].length, text: `${empty[1] ?? ''}\n${item(entry, '  ')}` };
  }
  const [lead = '', opener] = /^(?:\s|#.*$)*(\[)?/m.exec(rest) ?? [];
  if (opener)
    return { offset: offset + lead.length, length: 0, text: `${JSON.stringify(entry)}, ` };
  const indent = lead.slice(lead.lastIndexOf('\n') + 1);
  return { offset: offset + endOfList(rest, indent), length: 0, text: `\n${item(entry, indent)}` };
}

/** Comments after the last item belong to what follows, unless they stand inside that item. */
function endOfList(list: string, indent: string): number {
  let end = 0;
  for (const { index, 0: line } of list.matchAll(/(?<=\n).*/g)) {
    if (/^[^\s#-]/.test(line)) break;
    const start = line.search(/\S/);
    if (start > indent.length || line[start] === '-') end = index + line.length;
  }
  return end;
}

function item({ text, ...rest }: Entry, indent: string): string {
  const passage = text && Object.assign(new Scalar(text), { type: Scalar.BLOCK_FOLDED });
  const lines = stringify([{ ...rest, text: passage }], { lineWidth: LINE_WIDTH }).trimEnd();
  return lines.replace(/^(?=.)/gm, indent);
}
