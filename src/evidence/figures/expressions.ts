import type { ClaimedFigure } from './mentions';
import type { Operator, ArithmeticToken } from './tokens';

interface ExpressionTerm {
  /** What joins it to the term before. The first has none. */
  operator?: Operator;
  operand: ClaimedFigure | Expression;
}

export interface Expression {
  terms: ExpressionTerm[];
  /** What follows its "=". */
  equals?: Expression;
  /** Whether it has an operator whose operand is in words, as in "£120 + VAT". */
  unfinished?: boolean;
}

/** Every run of figures joined by operators, lone figures included. Words between are passed over. */
export function findExpressions(tokens: ArithmeticToken[]): Expression[] {
  const reader = new ExpressionReader();
  for (const token of tokens) reader.read(token);
  reader.end();
  return reader.found;
}

class ExpressionReader {
  readonly found: Expression[] = [];
  private current: Expression | undefined;
  private operator: Operator | undefined;
  private awaitingResult: Expression | undefined;

  read(token: ArithmeticToken): void {
    switch (token.type) {
      case 'figure': {
        this.addOperand(token.mention);
        return;
      }
      case 'group': {
        this.addGroup(findExpressions(token.tokens));
        return;
      }
      case 'operator':
        if (this.operator) this.end();
        this.operator = this.current && token.operator;
        return;
      case 'equals': {
        const left = this.current;
        this.end();
        this.awaitingResult = left;
        return;
      }
      case 'stop': {
        this.end();
        return;
      }
    }
  }

  end(): void {
    if (this.current && this.operator) this.current.unfinished = true;
    this.current = this.operator = this.awaitingResult = undefined;
  }

  /** Brackets straight after a figure are an aside, as in "£950 (1 month) + £20". */
  private addGroup(inner: Expression[]): void {
    const last = inner.at(-1);
    const isOperand = last !== undefined && (!this.current || this.operator !== undefined);
    const isItsOwn = isOperand && inner.length === 1;
    if (!isItsOwn) this.found.push(...inner);
    if (isOperand) this.addOperand({ terms: last.terms });
  }

  private addOperand(operand: ClaimedFigure | Expression): void {
    const term = { operator: this.operator, operand };
    if (this.current && this.operator) this.current.terms.push(term);
    else {
      this.current = { terms: [term] };
      this.found.push(this.current);
      if (this.awaitingResult) this.awaitingResult.equals = this.current;
    }
    this.operator = this.awaitingResult = undefined;
  }
}

export function operandsOf({ terms }: Expression): ClaimedFigure[] {
  return terms.flatMap(({ operand }) => ('terms' in operand ? operandsOf(operand) : [operand]));
}

/** Writes it out, with each figure and operator as `spell` gives it. */
export function writeOut(
  { terms }: Expression,
  spell: { figure: (mention: ClaimedFigure) => string; operator: (operator: Operator) => string },
): string {
  return terms
    .map(({ operator, operand }) => {
      const lead = operator ? ` ${spell.operator(operator)} ` : '';
      if (!('terms' in operand)) return lead + spell.figure(operand);
      const inner = writeOut(operand, spell);
      return lead + (terms.length > 1 && operand.terms.length > 1 ? `(${inner})` : inner);
    })
    .join('');
}
