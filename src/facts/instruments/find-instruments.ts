import type { Document, Span } from '../../document/document';
import { indexAt } from '../../document/places';
import { remember } from '../remember';
import { linesOf, within, type TextLine } from '../text/lines';
import { isOriginal, paperOf, type Instrument, type InstrumentKind } from './instrument';
import { openingOf, ownDate, preambleOf, recitedIn } from './opening';
import { nameOf, ordinalOf, titleKindOf } from './titles';
import { isMadeLater, opensDatedPage } from './later-dated';

interface Start {
  start: number;
  kind: InstrumentKind;
  title: string;
  isAttached: boolean;
}

const TITLE_LINES = 14;
const LINES_TO_PREAMBLE = 5;
/** A date or the parties may stand in a first clause, or in a summary after the contents. */
const FRONT_LENGTH = 3000;
/** In a file this long, an exhibit's name on the first page is a list's entry or a stray line. */
const LONG_FILE = 20_000;
const PREAMBLE =
  /^(?:this|the undersigned)\b.{0,220}\b(?:made|entered|dated|effective|executed|given|between)\b|^(?:dated?|parties|dear)\b|^(?:for (?:good and )?valu|in consideration of|as (?:a material|an) inducement)/i;
/** No title follows a numbered clause or a sentence, unless that is a filing's legend. */
const IS_BODY =
  /^this\b.{0,200}\b(?:between|made)\b|^[A-Z]?\d{1,2}\. |^(?=.*\.$).*?(?: [a-z]+){3}/i;
const LEGEND = /\b(?:confidential|omitted|redacted|copyright|legal advice|this form|read)\b/i;
const SALUTATION = /^(?:dear\b|re:|ladies and gentlemen|gentlemen:)/i;
const SIGNED = /^in witness\b|\/s\/|^(?:signed|executed)\b|^by ?:/im;

/** The document's instruments, in the order in which they stand. There is always one. */
export const instrumentsOf = remember((document: Document): Instrument[] => {
  const lines = linesOf(document);
  const instruments: Instrument[] = [];
  for (const file of document.files ?? [{ start: 0, end: document.text.length }]) {
    const starts = startsIn(document, within(lines, file), file);
    for (const [at, start] of starts.entries()) {
      const last = instruments.at(-1);
      const attachedTo = start.isAttached && last ? paperOf(last) : undefined;
      const own = afterOriginal(start, instruments.find(isOriginal));
      instruments.push(describe(document, own, starts[at + 1]?.start ?? file.end, attachedTo));
    }
  }
  return instruments;
});

export function instrumentAt(document: Document, offset: number): Instrument {
  const instruments = instrumentsOf(document);
  const instrument = instruments[indexAt(instruments, offset)];
  if (!instrument) throw new Error('A document always has an instrument.');
  return instrument;
}

function startsIn(document: Document, lines: TextLine[], file: Span): Start[] {
  const head = lines.slice(0, TITLE_LINES);
  const preamble = head.findIndex(
    ({ text }) => IS_BODY.test(text) && /\p{Ll}/u.test(text) && !LEGEND.test(text),
  );
  const titleLine = head
    .slice(0, preamble < 0 ? undefined : preamble)
    .find(({ text }) => (titleKindOf(text) ?? 'exhibit') !== 'exhibit');
  let paper = firstStart(document, file, head, titleLine);
  const starts = [paper];
  for (const [at, line] of lines.entries()) {
    const kind = titleKindOf(line.text);
    if (line.start <= (titleLine ?? file).start) continue;
    const current = starts.at(-1) ?? paper;
    const unnamed = unnamedPaperAt(document, lines, at, kind, current, paper);
    if (unnamed) starts.push((paper = unnamed));
    if (unnamed || !kind) continue;
    const [before, ...next] = [lines[at - 1], ...lines.slice(at + 1, at + 1 + LINES_TO_PREAMBLE)];
    // The line under "Exhibit B" is that exhibit's own title.
    if (current.isAttached && before?.start === current.start && kind !== 'exhibit') continue;
    if (before?.text === paper.title && kind !== 'exhibit') continue;
    if (kind === 'exhibit' || kind === 'rider') {
      const isListed = [before, next[0]].some(
        (other) =>
          other &&
          titleKindOf(other.text) === kind &&
          /\s\S+\s\S/.test(other.text) &&
          /\s\S+\s\S/.test(line.text),
      );
      const isTooSoon =
        isOriginal(paper) &&
        line.start - file.start < FRONT_LENGTH &&
        file.end - file.start > LONG_FILE;
      if (!isListed && !isTooSoon)
        starts.push({ start: line.start, kind, title: line.text, isAttached: true });
      continue;
    }
    const isPlain =
      kind === 'amendment' && (ordinalOf(line.text) ?? 0) > (ordinalOf(paper.title) ?? 0);
    if (!isPlain && !next.some((other) => PREAMBLE.test(other.text))) continue;
    const isRepeat =
      kind === paper.kind && !SIGNED.test(document.text.slice(paper.start, line.start));
    const isCopy = isOriginal({ kind }) && (current.isAttached || isOriginal(paper));
    if (
      (isRepeat &&
        ordinalOf(line.text) === ordinalOf(paper.title) &&
        line.start - paper.start < FRONT_LENGTH) ||
      isCopy
    )
      continue;
    paper = { start: line.start, kind, title: line.text, isAttached: false };
    starts.push(paper);
  }
  return starts;
}

/** A later paper that no title marks as one: a letter, a "Parking Agreement", a dated addendum. */
function unnamedPaperAt(
  document: Document,
  lines: TextLine[],
  at: number,
  kind: InstrumentKind | undefined,
  current: Start,
  paper: Start,
): Start | undefined {
  const head = lines.slice(at, at + LINES_TO_PREAMBLE + 2);
  const [line] = head;
  if (!line || lines[at - 1]?.start === current.start) return undefined;
  const front = { start: paper.start, end: Math.min(line.start, paper.start + FRONT_LENGTH) };
  const isLetter = head.some(({ text }) => SALUTATION.test(text));
  const isFound =
    kind === undefined || kind === 'letter'
      ? opensDatedPage(document, lines, at, front) &&
        (isLetter ||
          head.slice(1).every(({ text }) => (titleKindOf(text) ?? 'contract') === 'contract'))
      : (kind === 'rider' || kind === 'lease' || kind === 'contract') &&
        (opensDatedPage(document, lines, at, front) || isMadeLater(document, head, front));
  if (!isFound) return undefined;
  return {
    start: line.start,
    kind: kind === 'rider' ? kind : isLetter ? 'letter' : 'amendment',
    title: kind ? line.text : '',
    isAttached: false,
  };
}

/** A second lease can only change the first. A sublease and its head lease leave each other alone. */
function afterOriginal(start: Start, original: Instrument | undefined): Start {
  if (!original || original.kind === 'contract' || !isOriginal(start)) return start;
  const isChange = start.kind === original.kind || /\b(?:amended|restated)\b/i.test(start.title);
  return { ...start, kind: isChange ? 'amendment' : 'other' };
}

function firstStart(
  document: Document,
  file: Span,
  head: TextLine[],
  titleLine: TextLine | undefined,
): Start {
  const first = { start: file.start, isAttached: false };
  const salutation = head.find(({ text }) => SALUTATION.test(text));
  const titled = titleLine && titleKindOf(titleLine.text);
  const isLaterFile = file.start > 0;
  if (titled && titled !== 'contract' && titleLine.start < (salutation?.start ?? Infinity)) {
    return { ...first, kind: titled, title: titleLine.text };
  }
  const front = document.text.slice(file.start, Math.min(file.end, file.start + 4 * FRONT_LENGTH));
  const isLetting = /\b(?:landlord|lessor|tenant|lessee|lease)\b/i.test(front);
  const namesLease = /\b(?:lease|tenancy)\b[^\n]{0,120}\bdated\b|^re:/im.test(front);
  if (salutation && namesLease) return { ...first, kind: 'letter', title: '' };
  // A file that is read with a lease, and does not say what it is, may change it.
  const kind = isLaterFile
    ? salutation
      ? 'letter'
      : 'amendment'
    : isLetting
      ? 'lease'
      : 'contract';
  return { ...first, kind, title: titleLine?.text ?? '' };
}

function describe(
  document: Document,
  { start, kind, title }: Start,
  end: number,
  attachedTo: Instrument | undefined,
): Instrument {
  const lines = within(linesOf(document), { start, end });
  const opening =
    attachedTo || kind === 'letter'
      ? { start, end: start }
      : openingOf(lines, { start, end }, kind);
  const preamble = preambleOf(lines, opening);
  const front = { start, end: Math.min(end, Math.max(opening.end, start + FRONT_LENGTH)) };
  const named = attachedTo ? [] : recitedIn(document, isOriginal({ kind }) ? opening : front);
  const dated = preamble.end < opening.end ? preamble : front;
  const date = attachedTo ? undefined : ownDate(document, kind, dated, named);
  const recited = named.filter((other) => !date || other.date?.start !== date.start);
  return {
    start,
    end,
    kind,
    title,
    name: nameOf(kind, title),
    ordinal: ordinalOf(title),
    date,
    opening,
    attachedTo,
    recited,
  };
}
