import type { Mention } from './mentions';
import type { Operator, Token } from './tokens';

export interface Term {
  /** What joins it to the term before. The first has none. */
  operator?: Operator;
  operand: Mention | Expression;
  /** Whether words stood just before it, so that the arithmetic may really start here. */
  afterWords: boolean;
}

export interface Expression {
  terms: Term[];
  /** What follows its "=". */
  equals?: Expression;
  /** Whether it follows an "=", so that its first figure may end the sum before. */
  isResult?: boolean;
  /** Whether it has an operator whose operand is in words, as in "£120 + VAT". */
  unfinished?: boolean;
}

/** So many words in a row end a piece of arithmetic. */
const LONGEST_ASIDE = 7;

/** Every run of figures joined by operators, lone figures included. Words between are passed over. */
export function findExpressions(tokens: Token[]): Expression[] {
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
  private words = 0;

  read(token: Token): void {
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
        this.words = 0;
        return;
      case 'equals': {
        const left = this.current;
        this.end();
        this.awaitingResult = left;
        return;
      }
      case 'word':
        if (++this.words >= LONGEST_ASIDE) this.end();
        return;
      case 'pause':
        if (!this.operator) this.end();
        return;
      case 'stop': {
        this.end();
        return;
      }
    }
  }

  end(): void {
    if (this.current && this.operator) this.current.unfinished = true;
    this.current = this.operator = this.awaitingResult = undefined;
    this.words = 0;
  }

  /** Brackets straight after a figure are an aside, as in "£950 (1 month) + £20". */
  private addGroup(inner: Expression[]): void {
    const last = inner.at(-1);
    const isOperand = last !== undefined && (!this.current || this.operator !== undefined);
    const isItsOwn = isOperand && inner.length === 1;
    if (!isItsOwn) this.found.push(...inner);
    if (isOperand) this.addOperand({ terms: last.terms });
  }

  private addOperand(operand: Mention | Expression): void {
    const term = { operator: this.operator, operand, afterWords: this.words > 0 };
    if (this.current && this.operator) this.current.terms.push(term);
    else {
      this.current = { terms: [term], isResult: this.awaitingResult !== undefined };
      this.found.push(this.current);
      if (this.awaitingResult) this.awaitingResult.equals = this.current;
    }
    this.operator = this.awaitingResult = undefined;
    this.words = 0;
  }
}

export function operandsOf({ terms }: Expression): Mention[] {
  return terms.flatMap(({ operand }) => ('terms' in operand ? operandsOf(operand) : [operand]));
}

/**
 * The whole, then each tail that may be all the arithmetic: "Fee for 2 rooms - 12 × £5", or the
 * second sum of "2 × £5 = £10 + 3 × £6 = £18".
 */
export function readingsOf(expression: Expression): Expression[] {
  const { terms } = expression;
  const tails = terms.flatMap((term, at) => {
    const previous = terms[at - 1]?.operand;
    if (!previous) return [];
    const isDash = term.operator === '-' && !('kind' in previous && previous.kind === 'money');
    const runsOn = expression.isResult && at === 1 && term.operator === '+';
    const tail = { terms: [{ ...term, operator: undefined }, ...terms.slice(at + 1)] };
    return (term.afterWords || isDash || runsOn) && operandsOf(tail).length > 1 ? [tail] : [];
  });
  return [expression, ...tails];
}

/** Writes it out, with each figure and operator as `spell` gives it. */
export function writeOut(
  { terms }: Expression,
  spell: { figure: (mention: Mention) => string; operator: (operator: Operator) => string },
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
