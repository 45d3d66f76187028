import type { Document, Span } from '../../document/document';
import { clausesAt, indexAt } from '../../document/places';
import { sentencesOf } from '../../document/sentences';
import { instrumentAt } from '../instruments/find-instruments';
import {
  isBase,
  isOriginal,
  isSidePaper,
  paperOf,
  type Instrument,
} from '../instruments/instrument';
import { canAmend } from '../instruments/order';
import { remember } from '../remember';
import { entriesOf, IS_A_NUMBER, type LabelledValue } from './entries';
import { linesOf } from './lines';

/** A sentence or a table's row, with where it stands. */
export interface Provision extends Span {
  text: string;
  instrument: Instrument;
  /** The headings of the clauses that it stands in, innermost first. */
  headings: string[];
  /** Whether it is in a later instrument's opening, which tells how things stood before. */
  isRecital: boolean;
  /** Whether its paragraph has turned to an example. */
  isExample: boolean;
  /** The labelled value or definition that it is part of. */
  entry: LabelledValue | undefined;
}

/** Where numbers are too few to make clauses of, a heading still says what a sentence is about. */
const HEADING = String.raw`^[\w.]*\d[.)]? (\p{Lu}[\p{L}’'-]+(?: (?:\p{Lu}[\p{L}’'-]+|and|of|to)){0,4})`;
const RUN_IN_HEADING = new RegExp(`${HEADING}[.:] `, 'u');
const HEADING_LINE = new RegExp(`${HEADING}$`, 'u');

const IS_ROW = /\t|^(?:lease )?(?:month|year)s? \d(?!.*\b(?:is|are|shall)\b).*[$£€]/i;
const LONGEST_ROW = 160;
const LONGEST_SENTENCE = 4000;
const LONGEST_EXAMPLE = 1500;

export const provisionsOf = remember((document: Document): Provision[] => {
  const lines = linesOf(document);
  const entries = entriesOf(document);
  const counts = ({ start, end }: Span): boolean => {
    const line = lines[indexAt(lines, start)];
    const isUnticked =
      document.text.startsWith('☐', start) && !document.text.slice(start, end).includes('☒');
    return !!line && line.start <= start && start < line.end && !isUnticked;
  };
  const sentences = document.clauses.flatMap((clause) => sentencesOf(document.text, clause));
  return rejoined(document.text, sentences)
    .flatMap(inPieces)
    .flatMap((sentence) => {
      // A row stays whole, though a cell ends in a full stop.
      const line = lines[indexAt(lines, sentence.start)];
      const isRow =
        line &&
        line.text.length < LONGEST_ROW &&
        IS_ROW.test(line.text) &&
        sentence.end <= line.end;
      return !isRow ? [sentence] : sentence.start === line.start ? [line] : [];
    })
    .filter(counts)
    .map(({ start, end }) => {
      const instrument = instrumentAt(document, start);
      const headings = clausesAt(document, start)
        .filter(
          (clause) =>
            clause.heading && !IS_A_NUMBER.test(clause.heading) && clause.start > instrument.start,
        )
        .map(({ heading }) => heading);
      const at = indexAt(lines, start);
      const runIn =
        headings.length > 0
          ? undefined
          : (RUN_IN_HEADING.exec(lines[at]?.text ?? '') ??
            HEADING_LINE.exec(lines[at - 1]?.text ?? ''));
      if (runIn?.[1]) headings.push(runIn[1]);
      const isRecital = !isBase(instrument) && start < instrument.opening.end;
      const near = entries[indexAt(entries, end - 1)];
      const entry = near && near.start < end && start < near.end ? near : undefined;
      return {
        start,
        end,
        text: document.text.slice(start, end),
        instrument,
        headings,
        isRecital,
        entry,
        isExample: /\b(?:example|illustrat\w+|guidance note)\b/i.test(
          document.text.slice(Math.max(lines[at]?.start ?? 0, start - LONGEST_EXAMPLE), end),
        ),
      };
    });
});

/** A page's end, or a line that starts with a number, can part a sentence inside its brackets. */
function rejoined(text: string, sentences: Span[]): Span[] {
  const whole: Span[] = [];
  for (const sentence of sentences) {
    const last = whole.at(-1);
    const isCut =
      last &&
      /\([^()\t]{1,200}[^()\t.:;]$/.test(
        text.slice(Math.max(last.start, last.end - 200), last.end),
      ) &&
      /^[^()\t]{1,200}\)/.test(text.slice(sentence.start, sentence.end)) &&
      !/^\w{1,3}\)/.test(text.slice(sentence.start, sentence.end));
    if (isCut) whole[whole.length - 1] = { start: last.start, end: sentence.end };
    else whole.push(sentence);
  }
  return whole;
}

/** Patterns are run on a whole sentence, so text that never ends one is cut to keep them quick. */
function inPieces({ start, end }: Span): Span[] {
  return Array.from({ length: Math.ceil((end - start) / LONGEST_SENTENCE) }, (_, at) => ({
    start: start + at * LONGEST_SENTENCE,
    end: Math.min(end, start + (at + 1) * LONGEST_SENTENCE),
  }));
}

export function provisionAt(document: Document, offset: number): Provision | undefined {
  const provisions = provisionsOf(document);
  const provision = provisions[indexAt(provisions, offset)];
  return provision && provision.start <= offset && offset < provision.end ? provision : undefined;
}

/** An attachment that is a form or a copy of another paper, and sets no term of this one. */
const ANOTHER_PAPER =
  /\b(?:form of|guarant|estoppel|consent|subordination|letter of credit|memorandum|certificate|notice of|rules|regulations|sample|example|(?:head|master|prime|original) lease|letter agreement|prescribed|guidance|disclosure)/i;
const TITLE_LENGTH = 100;

/** The provisions that can set the agreement's own terms. */
export const termProvisionsOf = remember((document: Document): Provision[] => {
  const all = provisionsOf(document);
  const isAlone = all.every(({ instrument }) => paperOf(instrument) === all[0]?.instrument);
  const setsTerms = remember((instrument: Instrument): boolean => {
    const paper = paperOf(instrument);
    const title = document.text
      .slice(instrument.start, instrument.start + TITLE_LENGTH)
      .split('\n', 2)
      .join(' ');
    return (
      (isAlone || isOriginal(paper) || (canAmend(paper) && !isSidePaper(paper))) &&
      !(instrument.attachedTo && ANOTHER_PAPER.test(title))
    );
  });
  return all.filter(({ instrument }) => setsTerms(instrument));
});

/** A value on a line of its own is quoted with its label. */
export function quoteOf({ start, end, entry }: Provision): Span {
  return { start: entry?.value.start === start ? entry.start : start, end };
}

/** Whether a labelled value starts in it. */
export function opensEntry(
  provision: Provision,
): provision is Provision & { entry: LabelledValue } {
  const { start, end, entry } = provision;
  return !!entry && start <= entry.value.start && entry.value.start < end;
}

/** Whether it is no more than its clause's number and heading. */
export function isHeading({ text, headings: [heading] }: Provision): boolean {
  return !!heading && text.replace(/^\S*[\d.)]\s+|[.:]$/g, '') === heading;
}
