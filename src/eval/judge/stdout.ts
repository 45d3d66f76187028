import { parseTree, type Node } from 'jsonc-parser';
import { strip } from './python-text';

/** The answer in what a solution printed: the text itself, or the `answer` of a JSON object. */
export function answerIn(stdout: string): string {
  const text = strip(stdout.replace(/\r\n?/g, '\n'));
  try {
    const answer = membersOf(parsePythonJson(text)).get('answer');
    if (!answer) return text;
    return answer.type === 'string' ? String(answer.value) : spell(answer, text);
  } catch {
    return text;
  }
}

const STRING_OR_CONSTANT = /"[^"\\]*(?:\\.[^"\\]*)*"?|(?<=[\s:,[])(NaN|-?Infinity)(?=[\s,\]}])/gs;

/** Python also reads NaN and Infinity. Numbers of the same length stand in for them. */
function parsePythonJson(text: string): Node | undefined {
  const json = text.replace(STRING_OR_CONSTANT, (token, constant?: string) =>
    constant ? '1'.repeat(token.length) : token,
  );
  JSON.parse(json);
  return parseTree(json);
}

function membersOf(node: Node | undefined): Map<string, Node> {
  const members = new Map<string, Node>();
  for (const { children } of node?.type === 'object' ? (node.children ?? []) : []) {
    const [key, value] = children ?? [];
    if (key && value) members.set(String(key.value), value);
  }
  return members;
}

/** A value as Python prints it. `source` tells 2250 from 2250.0. */
function spell(node: Node, source: string): string {
  switch (node.type) {
    case 'null':
      return 'None';
    case 'boolean':
      return node.value ? 'True' : 'False';
    case 'number':
      return spellNumber(source.slice(node.offset, node.offset + node.length));
    case 'array':
      return `[${(node.children ?? []).map((item) => spell(item, source)).join(', ')}]`;
    case 'object': {
      const members = [...membersOf(node)];
      return `{${members.map(([key, value]) => `${quote(key)}: ${spell(value, source)}`).join(', ')}}`;
    }
    default:
      return quote(String(node.value));
  }
}

/** Outside these, Python writes a float with an exponent. */
const PLAIN_FLOATS = { from: 1e-4, below: 1e16 };

function spellNumber(written: string): string {
  if (/^-?\d+$/.test(written)) return BigInt(written).toString();
  const size = Math.abs(Number(written));
  const sign = written.startsWith('-') ? '-' : '';
  if (Number.isNaN(size)) return 'nan';
  if (size === Infinity) return `${sign}inf`;
  if (size !== 0 && (size < PLAIN_FLOATS.from || size >= PLAIN_FLOATS.below)) {
    return sign + size.toExponential().replace(/(?<=e[+-])\d$/, '0$&');
  }
  return sign + (Number.isInteger(size) ? size.toFixed(1) : String(size));
}

const ESCAPES: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

function quote(text: string): string {
  const escaped = text.replace(/\\|(?! )[\p{C}\p{Z}]/gu, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    const [letter, width] = hex.length <= 2 ? ['x', 2] : hex.length <= 4 ? ['u', 4] : ['U', 8];
    return ESCAPES[character] ?? `\\${letter}${hex.padStart(width, '0')}`;
  });
  if (text.includes("'") && !text.includes('"')) return `"${escaped}"`;
  return `'${escaped.replaceAll("'", "\\'")}'`;
}
