import type { ClaimedFigure } from './mentions';

export type Operator = '+' | '-' | '*' | '/';

export type ArithmeticToken =
  | { type: 'figure'; mention: ClaimedFigure }
  | { type: 'operator'; operator: Operator }
  | { type: 'group'; tokens: ArithmeticToken[] }
  | { type: 'equals' | 'stop' };

const PIECE =
  /multiplied by|divided by|[\p{L}'’]+(?:[-/][\p{L}'’]+)*|\/\p{L}+|->|\n|[.!?](?=\s|$)|\S/giu;
const DEEPEST_GROUP = 12;
const OPERATORS = new Map<string, Operator>([
  ...['+', 'plus'].map((sign) => [sign, '+'] as const),
  ...['-', '−', '–', 'minus', 'less'].map((sign) => [sign, '-'] as const),
  ...['×', '·', '*', 'x', '@', 'times', 'multiplied by'].map((sign) => [sign, '*'] as const),
  ...['/', '÷', 'divided by'].map((sign) => [sign, '/'] as const),
]);
const EQUALS = new Set(['=', '≈', 'equals']);

/** Steps as the parts that arithmetic is made of, with brackets nested. */
export function tokenise(text: string, mentions: ClaimedFigure[], from: number): ArithmeticToken[] {
  const outermost: ArithmeticToken[] = [];
  const open: ArithmeticToken[][] = [];
  const current = (): ArithmeticToken[] => open.at(-1) ?? outermost;

  const addPiece = (piece: string): void => {
    if ('(['.includes(piece) && open.length < DEEPEST_GROUP) {
      const tokens: ArithmeticToken[] = [];
      current().push({ type: 'group', tokens });
      open.push(tokens);
    } else if (')]'.includes(piece)) {
      open.pop();
    } else {
      if (piece.startsWith('\n')) open.length = 0;
      const token = classify(piece.toLowerCase(), current());
      if (token) current().push(token);
    }
  };

  let reached = from;
  for (const mention of [...mentions, undefined]) {
    for (const [piece] of text.slice(reached, mention?.start).matchAll(PIECE)) addPiece(piece);
    if (!mention) break;
    current().push(mention.kind === 'date' ? { type: 'stop' } : { type: 'figure', mention });
    reached = mention.end;
  }
  return outermost;
}

/** A word that is no operator, such as a label or a unit, is passed over. */
function classify(piece: string, before: ArithmeticToken[]): ArithmeticToken | undefined {
  const operator = OPERATORS.get(piece) ?? (multiplies(piece, before) ? '*' : undefined);
  if (operator) return { type: 'operator', operator };
  if (EQUALS.has(piece)) return { type: 'equals' };
  return /^[\n.!?;|→,:—]|^->/.test(piece) ? { type: 'stop' } : undefined;
}

/** "5% of £950" and "14 / 36 of £950". */
function multiplies(word: string, before: ArithmeticToken[]): boolean {
  const [earlier, last] = [before.at(-2), before.at(-1)];
  if (word !== 'of' || last?.type !== 'figure') return false;
  return (
    last.mention.kind === 'percentage' || (earlier?.type === 'operator' && earlier.operator === '/')
  );
}
