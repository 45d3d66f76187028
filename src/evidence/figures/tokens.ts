import type { Mention } from './mentions';

export type Operator = '+' | '-' | '*' | '/';

export type Token =
  | { type: 'figure'; mention: Mention }
  | { type: 'operator'; operator: Operator }
  | { type: 'group'; tokens: Token[] }
  | { type: 'equals' | 'word' | 'pause' | 'stop' };

const PIECE =
  /multiplied by|(?:monthly |weekly )?(?:payment|instal?lment)s? of|divided by|[\p{L}'’]+(?:[-/][\p{L}'’]+)*|\/\p{L}+|->|\n\s*[-*•](?= )|\n(?![ \t]*[=+])|[.!?](?=\s|$)|\S/giu;
const DEEPEST_GROUP = 12;
const OPERATORS = new Map<string, Operator>([
  ...['+', 'plus'].map((sign) => [sign, '+'] as const),
  ...['-', '−', '–', 'minus', 'less'].map((sign) => [sign, '-'] as const),
  ...['×', '·', '*', 'x', '@', 'times', 'multiplied by'].map((sign) => [sign, '*'] as const),
  ...['/', '÷', 'divided by'].map((sign) => [sign, '/'] as const),
]);
const EQUALS = new Set(['=', '≈', 'equals']);

/** Prose as the parts that arithmetic is made of, with brackets nested. */
export function tokenise(text: string, mentions: Mention[]): Token[] {
  const outermost: Token[] = [];
  const open: Token[][] = [];
  const current = (): Token[] => open.at(-1) ?? outermost;

  const addPiece = (piece: string): void => {
    if ('(['.includes(piece) && open.length < DEEPEST_GROUP) {
      const tokens: Token[] = [];
      current().push({ type: 'group', tokens });
      open.push(tokens);
    } else if (')]'.includes(piece)) {
      open.pop();
    } else {
      if (piece.startsWith('\n')) open.length = 0;
      current().push(classify(piece.toLowerCase(), current()));
    }
  };

  let reached = 0;
  for (const mention of [...mentions, undefined]) {
    for (const [piece] of text.slice(reached, mention?.start).matchAll(PIECE)) addPiece(piece);
    if (!mention) break;
    current().push(mention.kind === 'date' ? { type: 'stop' } : { type: 'figure', mention });
    reached = mention.end;
  }
  return outermost;
}

function classify(piece: string, before: Token[]): Token {
  const operator = OPERATORS.get(piece) ?? (multiplies(piece, before) ? '*' : undefined);
  if (operator) return { type: 'operator', operator };
  if (EQUALS.has(piece)) return { type: 'equals' };
  if (/^[\n.!?;|→]|^->/.test(piece)) return { type: 'stop' };
  return { type: /^[,:—]/.test(piece) ? 'pause' : 'word' };
}

/** "12 months at £950", "12 payments of £950", "5% of £950" and "14 / 36 of £950". */
function multiplies(word: string, before: Token[]): boolean {
  const [earlier, last] = [before.at(-2), before.at(-1)];
  if (last?.type !== 'figure') return false;
  if (word.endsWith(' of')) return last.mention.kind === 'number';
  if (word === 'at') return last.mention.kind === 'period';
  const isFraction = earlier?.type === 'operator' && earlier.operator === '/';
  return word === 'of' && (last.mention.kind === 'percentage' || isFraction);
}
