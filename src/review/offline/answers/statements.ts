import type { Document, Span } from '../../../document/document';
import { clausesAt, overlaps, textOf } from '../../../document/places';
import { leadInsOf, sentencesOf, wholeSentences } from '../../../document/sentences';
import type { Money } from '../../../quantities/quantity';

/** A sentence or a table row that may state a value. */
export interface Statement extends Span {
  text: string;
}

/** What a statement stands under. */
export interface Setting {
  heading: string;

  /** Its heading, its lead-ins, and the short line before it. */
  text: string;
  /** The one of those that would label a value which opens the statement. */
  caption: (Span & { text: string }) | undefined;
}

/** One way to read the answer from the document. */
export interface Reading {
  /** As shown to the user. */
  answer: string;
  /** Where the answer is a sum, its exact amount. */
  money?: Money;
  /** Equal for readings that agree. */
  key: string;
  quotes: Span[];
  calculations?: string[];
  /** It bears on the question but cannot be trusted as the answer, so no other reading can be. */
  doubtful?: boolean;
}

const OPENING_CHARACTERS = 3000;
/** In a longer one, no word can be tied to a figure with any confidence. */
const MAX_SENTENCE_CHARACTERS = 3000;
const MAX_CAPTION_CHARACTERS = 60;
const MAX_ROW_CHARACTERS = 140;
const MAX_TABLE_CHARACTERS = 6000;
export const HAS_MONEY = /[£$€] ?\d/;
const EXAMPLE = /\bexample\b|\bfor instance\b|\billustration\b|\be\.g\./i;
/** An example that opens so runs on to the end of its paragraph. */
const OPENS_AN_EXAMPLE = /\b(?:For example|In this example|By way of example|Example\b)/;

/** A contract gives its parties, premises and date here, in words that match no query. */
export function openingOf({ text }: Document): Span {
  return { start: 0, end: Math.min(OPENING_CHARACTERS, text.length) };
}

/** The sentences that the spans touch, in document order, without examples and contents. */
export function statementsIn(document: Document, spans: Span[]): Statement[] {
  const sentences = spans
    .filter((span) => clausesAt(document, span.start)[0]?.kind !== 'contents')
    .flatMap((span) =>
      sentencesOf(document.text, wholeSentences(document, withRows(document, span))),
    );
  return [...new Map(sentences.map((span) => [span.start, span])).values()]
    .sort((a, b) => a.start - b.start)
    .map((span) => ({ ...span, text: textOf(document, span) }))
    .filter(({ text }) => text.length <= MAX_SENTENCE_CHARACTERS)
    .filter((statement) => !isExample(document, statement));
}

function isExample(document: Document, { start, text }: Statement): boolean {
  const paragraph = document.text.slice(lineAt(document.text, start).start, start);
  const heading = clausesAt(document, start)[0]?.heading ?? '';
  return EXAMPLE.test(text) || OPENS_AN_EXAMPLE.test(`${heading} ${paragraph}`);
}

/** A list or table of sums is read to its end, though search may have found only its start. */
function withRows({ text }: Document, { start, end }: Span): Span {
  let reached = end;
  while (text.charAt(reached) === '\n' && reached - end < MAX_TABLE_CHARACTERS) {
    const line = lineAt(text, reached + 1);
    if (!isRow(text.slice(line.start, line.end))) break;
    reached = line.end;
  }
  return { start, end: reached };
}

function isRow(line: string): boolean {
  return line.length <= MAX_ROW_CHARACTERS && HAS_MONEY.test(line);
}

export function lineAt(text: string, offset: number): Span {
  const end = text.indexOf('\n', offset);
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  return { start, end: end < 0 ? text.length : end };
}

export function settingOf(document: Document, statement: Span): Setting {
  const heading =
    clausesAt(document, statement.start).find((clause) => clause.heading)?.heading ?? '';
  const leadIns = leadInsOf(document, statement.start);
  const caption = leadIns.at(-1) ?? captionOf(document, statement);
  const above = [...leadIns, ...(caption ? [caption] : [])].map((span) => textOf(document, span));
  return {
    heading,
    text: [heading, ...above].join('\n'),
    caption: caption && { start: caption.start, end: caption.end, text: textOf(document, caption) },
  };
}

/** The heading or label just before a statement, or the line that opens its list of sums. */
function captionOf(document: Document, { start }: Span): Span | undefined {
  const { text } = document;
  if (start === 0) return undefined;
  let line = lineAt(text, start - 1);
  while (
    line.end < start &&
    line.start > 0 &&
    start - line.start < MAX_TABLE_CHARACTERS &&
    isRow(textOf(document, line))
  ) {
    line = lineAt(text, line.start - 1);
  }
  const previous = sentencesOf(text, { start: line.start, end: Math.min(line.end, start) }).at(-1);
  if (!previous) return undefined;
  const words = textOf(document, previous);
  const [clause] = clausesAt(document, start);
  const isOwn =
    clause !== undefined &&
    (previous.start >= clause.start || document.clauses[clause.parent ?? -1]?.end === previous.end);
  const isLabel =
    isOwn &&
    start - previous.end <= 1 &&
    words.length <= MAX_CAPTION_CHARACTERS &&
    !HAS_MONEY.test(words);
  return isLabel || (words.endsWith(':') && (isOwn || !clause?.number)) ? previous : undefined;
}

/** The one answer on which all readings agree. */
export function agreed(readings: Reading[]): Reading | undefined {
  const [first] = readings;
  return readings.every(({ key, doubtful }) => !doubtful && key === first?.key) ? first : undefined;
}

/** Whether OCR is unsure of the words, or some were struck out beside them. */
export function isShaky(document: Document, span: Span): boolean {
  return (
    document.doubts.some((doubt) => overlaps(doubt, span)) ||
    document.gaps.some((gap) => gap > span.start && gap < span.end)
  );
}
