import Fraction from 'fraction.js';
import type { Document } from '../../document/document';
import { sentencesOf } from '../../document/sentences';
import { isSameCurrency } from '../../quantities/compare';
import type { Figure } from '../../quantities/quantity';
import type { Evidence } from '../evidence';
import { valueOf } from './arithmetic';
import { findDateEquations, findDateMistake, redoDates, type DateEquation } from './date-working';
import { findExpressions, operandsOf, type Expression } from './expressions';
import { impliedOperands } from './implied-operands';
import { impliedStep, type Surroundings } from './implied-steps';
import { Ledger, type Step } from './ledger';
import { findLabels, findMentions, findMisspeltSums, type Mention } from './mentions';
import { untracedPartialDates } from './partial-dates';
import { respell } from './respell';
import { digitsIn, inOrder, orderAskedFor, quotedFigures } from './sources';
import { tokenise } from './tokens';
import { constantsIn, findMistake, redo } from './working';

export interface FigureClaim {
  /** The answer, or the reason for a verdict. */
  text: string;
  /** Steps given apart from the text. */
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
/** How often a step that was left unsaid is looked for. */
const MOST_SEARCHES = 60;

/** Finds the source of every amount, date, period and percentage that a model wrote. */
export function traceFigures(document: Document, claim: FigureClaim): FigureTrace {
  return new Tracer(document, claim).trace();
}

class Tracer {
  private readonly ledger = new Ledger();
  private readonly text: string;
  private readonly mentions: Mention[];
  /** Where the text proper ends, and the separate calculations start. */
  private readonly textEnd: number;
  /** The quotes and the question. */
  private readonly sources: string;
  private readonly expressions: Expression[];
  private readonly dateEquations: DateEquation[];
  private readonly redone = new Map<Expression | DateEquation, Step>();
  private searches = 0;

  constructor(document: Document, { text, calculations, evidence, given }: FigureClaim) {
    const clauseNumbers = new Set(document.clauses.map(({ number }) => number));
    const setting = { clauseNumbers, question: given };
    this.textEnd = respell(text).length;
    this.text = [text, ...calculations].map(respell).join('\n');
    const order = orderAskedFor(given);
    this.mentions = findMentions(this.text, setting).map((mention) => inOrder(mention, order));
    const found = this.isTooLong() ? [] : findExpressions(tokenise(this.text, this.mentions));
    this.expressions = found.filter((expression) => operandsOf(expression).length > 1);
    this.dateEquations = this.isTooLong() ? [] : findDateEquations(this.text, this.mentions);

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
    this.countRanges();
    // A step may come before those that it builds on, so go round until nothing more is found.
    let isGrowing = !this.isTooLong();
    while (isGrowing) isGrowing = this.redoWorking() || this.addImpliedSteps();

    const stated = this.mentions.filter(({ start }) => start < this.textEnd);
    const lacking = this.lackingSource();
    const isTextSound = lacking.every(({ start }) => start >= this.textEnd);
    const text = this.text.slice(0, this.textEnd);
    return {
      calculations: this.stepsToShow(stated),
      untraced: [
        ...(isTextSound ? [] : spellings(lacking)),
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
  private fromQuestion(stated: Mention[]): Mention[] {
    const isSole = (mention: Mention): boolean => stated.length === 1 && stated[0] === mention;
    return this.mentions
      .filter((mention) => mention.kind !== 'number' || (isSole(mention) && !mention.incidental))
      .filter((mention) => this.ledger.sourceOf(mention)?.origin === 'question');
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

  /** "Months 24–36" of a term of 36 months are 13 months. */
  private countRanges(): void {
    const lengths = this.ledger.known('period').map((period) => valueOf(period).valueOf());
    for (const { text, first, last } of findLabels(this.text)) {
      if (first === last || !lengths.includes(last) || / and /.test(text)) continue;
      const line = `${text} = ${last - first + 1}`;
      this.ledger.addResult(new Fraction(last - first + 1), { line, key: line, after: [] });
    }
  }

  private lackingSource(): Mention[] {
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
    const isNil = (mention: Mention): boolean =>
      this.redone.size > 0 && mention.kind === 'money' && mention.amount.equals(0);
    return this.mentions
      .filter((mention) => !mention.incidental || calculatedWith.has(mention))
      .filter(
        (mention) => !constants.has(mention) && !isNil(mention) && !this.ledger.sourceOf(mention),
      );
  }

  private addImpliedSteps(): boolean {
    for (const mention of this.lackingSource()) {
      if (++this.searches > MOST_SEARCHES) return false;
      const around = this.surroundingsOf(mention);
      const line = impliedStep(mention, around);
      if (line === undefined) continue;
      const after = around.inText
        .filter(({ text }) => line.includes(text))
        .flatMap((used) => this.ledger.sourceOf(used)?.step ?? []);
      this.ledger.addFigure(mention, 'calculation', { line, key: line, after });
      return true;
    }
    return false;
  }

  private surroundingsOf(mention: Mention): Surroundings {
    const { start, end } =
      sentencesOf(this.text).find((span) => mention.start < span.end) ?? mention;
    const mayUse = (other: Figure): boolean =>
      other.kind !== 'money' ||
      mention.kind !== 'money' ||
      isSameCurrency(other.currency, mention.currency);
    const inText = this.mentions.filter((other) => mayUse(other) && this.ledger.sourceOf(other));
    const operands = new Set(this.expressions.flatMap(operandsOf));
    return {
      sentence: this.text.slice(start, end),
      inSentence: inText.filter((other) => start <= other.start && other.start < end),
      inText,
      subtotals: inText.filter(
        (other) => other.kind === mention.kind && !other.incidental && !operands.has(other),
      ),
      knownSums: this.ledger.known('money').filter(mayUse),
      knownDates: this.ledger.known('date'),
      knownPeriods:
        this.expressions.length > 0
          ? [...inText.filter(({ kind }) => kind === 'period'), ...this.ledger.known('period')]
          : [],
    };
  }

  /** The equations that were written, and whatever else the text's figures rest on, each once. */
  private stepsToShow(stated: Mention[]): string[] {
    const lines = new Map<string, string>();
    const visited = new Set<Step>();
    const show = (step: Step): void => {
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

function spellings(mentions: Mention[]): string[] {
  return [...new Set(mentions.map(({ text }) => text))];
}
