import type { Document } from '../../document/document';
import { isSameQuantity } from '../../quantities/compare';
import type { Evidence } from '../evidence';
import { findDateEquations, findDateMistake, redoDates, type DateEquation } from './date-working';
import { findExpressions, operandsOf, type Expression } from './expressions';
import { impliedOperands } from './implied-operands';
import { SourcedValues, type CalculationStep } from './ledger';
import { findMentions, findMisspeltSums, type ClaimedFigure } from './mentions';
import { untracedPartialDates } from './partial-dates';
import { addedRates } from './rates';
import { respell } from './respell';
import { digitsIn, inOrder, orderAskedFor, quotedFigures } from './sources';
import { tokenise } from './tokens';
import { constantsIn, findMistake, redo } from './working';

export interface FigureClaim {
  /** The answer, or the reason for a verdict. */
  text: string;
  /** The working. Arithmetic that stands only in the text is no source. */
  calculations: string[];
  evidence: Evidence[];
  /** The question or rule. Its figures may be used too. */
  given: string;
}

export interface FigureTrace {
  /** The arithmetic as we redid it, one step a line. */
  calculations: string[];
  /** Figures with no source, as they were written. */
  untraced: string[];
  /** Figures whose only source is the question or rule. */
  onlyGiven: string[];
  /** A sentence for each sum that is wrong. */
  mistakes: string[];
}

/** Far more than any answer needs. Past it, no arithmetic is redone, so none counts as a source. */
const MOST_FIGURES = 400;
const BESIDE_A_SIGN = { before: /[×*÷/+−-] ?\(?$/, after: /^\)? ?[×*÷/]/ };

/** Finds the source of every amount, date, period and percentage that a model wrote. */
export function traceFigures(document: Document, claim: FigureClaim): FigureTrace {
  return new Tracer(document, claim).trace();
}

class Tracer {
  private readonly ledger = new SourcedValues();
  private readonly text: string;
  private readonly mentions: ClaimedFigure[];
  /** Where the text proper ends, and the separate calculations start. */
  private readonly textEnd: number;
  /** The quotes and the question. */
  private readonly sources: string;
  private readonly expressions: Expression[];
  private readonly dateEquations: DateEquation[];
  private readonly redone = new Map<Expression | DateEquation, CalculationStep>();

  constructor(
    private readonly document: Document,
    private readonly claim: FigureClaim,
  ) {
    const { text, calculations, evidence, given } = claim;
    const clauseNumbers = new Set(document.clauses.map(({ number }) => number));
    const setting = { clauseNumbers, question: given };
    this.textEnd = respell(text).length;
    this.text = [text, ...calculations].map(respell).join('\n');
    const order = orderAskedFor(given);
    this.mentions = findMentions(this.text, setting).map((mention) => inOrder(mention, order));
    const working = this.isTooLong()
      ? []
      : this.mentions.filter(({ start }) => start > this.textEnd);
    const found = findExpressions(tokenise(this.text, working, this.textEnd));
    this.expressions = found.filter((expression) => operandsOf(expression).length > 1);
    this.dateEquations = findDateEquations(this.text, working);

    for (const figure of quotedFigures(document, evidence)) this.ledger.addFigure(figure, 'quote');
    for (const figure of findMentions(given, setting)) {
      this.ledger.addFigure(figure, 'question');
    }
    const quoted = evidence.flatMap((quote) => (quote.unticked ? [] : quote.text)).join('\n');
    this.sources = `${quoted}\n${given}`;
    this.ledger.addDigits(digitsIn(quoted), 'quote');
    this.ledger.addDigits(digitsIn(given), 'question');
    const figures = [...this.ledger.known('date'), ...this.ledger.known('percentage')];
    this.ledger.addImplied(impliedOperands(this.sources, figures));
  }

  trace(): FigureTrace {
    // A step may come before those that it builds on, so go round until nothing more is found.
    let isGrowing = !this.isTooLong();
    while (isGrowing) isGrowing = this.redoWorking();

    const stated = this.mentions.filter(({ start }) => start < this.textEnd);
    const lacking = this.lackingSource();
    const isTextSound = lacking.every(({ start }) => start >= this.textEnd);
    const text = this.text.slice(0, this.textEnd);
    return {
      calculations: this.stepsToShow(stated),
      untraced: [
        ...(isTextSound ? [] : spellings(lacking)),
        ...addedRates(
          this.document,
          this.claim.evidence,
          stated.filter((mention) => this.isQuoted(mention)),
        ),
        ...untracedPartialDates(text, this.ledger.known('date'), this.sources),
        ...findMisspeltSums(text, stated).filter((sum) => !this.sources.includes(sum)),
      ],
      onlyGiven: spellings(this.fromQuestion(stated)),
      mistakes: [
        ...this.pending().flatMap((expression) => findMistake(expression) ?? []),
        ...this.dateEquations.flatMap((equation) => findDateMistake(equation) ?? []),
      ],
    };
  }

  /** A plain number is worth marking only where it is the one figure in the text. */
  private fromQuestion(stated: ClaimedFigure[]): ClaimedFigure[] {
    const isSole = (mention: ClaimedFigure): boolean =>
      stated.length === 1 && stated[0] === mention;
    return this.mentions
      .filter((mention) => mention.kind !== 'number' || (isSole(mention) && !mention.incidental))
      .filter((mention) => this.ledger.sourceOf(mention)?.origin === 'question');
  }

  /** Whether it stands in a quote, and is no step's result as well. */
  private isQuoted(mention: ClaimedFigure): boolean {
    const results = this.expressions.flatMap((each) =>
      this.redone.has(each) && each.equals ? operandsOf(each.equals) : [],
    );
    return (
      this.ledger.sourceOf(mention)?.origin === 'quote' &&
      !results.some((result) => isSameQuantity(result, mention))
    );
  }

  /** The text may show a step again, with the constants in it. */
  private repeatsOperand(mention: ClaimedFigure): boolean {
    const { start, end, kind } = mention;
    const isInSum =
      BESIDE_A_SIGN.before.test(this.text.slice(Math.max(0, start - 3), start)) ||
      BESIDE_A_SIGN.after.test(this.text.slice(end, end + 3));
    return (
      start < this.textEnd &&
      (isInSum || kind === 'number') &&
      this.expressions
        .filter((expression) => this.redone.has(expression))
        .some((expression) => operandsOf(expression).some((it) => isSameQuantity(it, mention)))
    );
  }

  private isTooLong(): boolean {
    return this.mentions.length > MOST_FIGURES;
  }

  private pending(): Expression[] {
    return this.expressions.filter((expression) => !this.redone.has(expression));
  }

  private redoWorking(): boolean {
    const before = this.redone.size;
    for (const expression of this.pending()) {
      const step = redo(expression, this.ledger);
      if (step) this.redone.set(expression, step);
    }
    for (const equation of this.dateEquations.filter((each) => !this.redone.has(each))) {
      const step = redoDates(equation, this.ledger);
      if (step) this.redone.set(equation, step);
    }
    return this.redone.size > before;
  }

  private lackingSource(): ClaimedFigure[] {
    // "12 months plus 7 days" is a claim, and no working.
    const constants = new Set(
      this.expressions.flatMap((expression) => {
        const own = constantsIn(expression, this.ledger);
        return own.length < operandsOf(expression).length
          ? own
          : own.filter(({ kind }) => kind === 'number');
      }),
    );
    const calculatedWith = new Set(
      this.pending().flatMap((expression) =>
        expression.equals ? [...operandsOf(expression), ...operandsOf(expression.equals)] : [],
      ),
    );
    // "The shortfall is £0" is a step in some working, and no claim about the document.
    const isNil = (mention: ClaimedFigure): boolean =>
      this.redone.size > 0 && mention.kind === 'money' && mention.amount.equals(0);
    return this.mentions
      .filter((mention) => !mention.incidental || calculatedWith.has(mention))
      .filter(
        (mention) => !constants.has(mention) && !isNil(mention) && !this.ledger.sourceOf(mention),
      )
      .filter((mention) => !this.repeatsOperand(mention));
  }

  /** The equations that were written, and whatever else the text's figures rest on, each once. */
  private stepsToShow(stated: ClaimedFigure[]): string[] {
    const lines = new Map<string, string>();
    const visited = new Set<CalculationStep>();
    const show = (step: CalculationStep): void => {
      if (visited.has(step)) return;
      visited.add(step);
      step.after.forEach(show);
      if (!lines.has(step.key)) lines.set(step.key, step.line);
    };
    for (const equation of [...this.dateEquations, ...this.expressions.filter((it) => it.equals)]) {
      const step = this.redone.get(equation);
      if (step) show(step);
    }
    stated
      .filter(({ incidental }) => !incidental)
      .flatMap((mention) => this.ledger.sourceOf(mention)?.step ?? [])
      .forEach(show);
    return [...lines.values()];
  }
}

function spellings(mentions: ClaimedFigure[]): string[] {
  return [...new Set(mentions.map(({ text }) => text))];
}
