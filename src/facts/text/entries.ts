import type { Document, Span } from '../../document/document';
import { NUMBER_WORDS } from '../../quantities/numbers';
import { remember } from '../remember';
import { linesOf, type TextLine } from './lines';

/** A labelled value or a definition: `Rent: £900`, `“Rent” means £900`, a row of two cells. */
export interface LabelledValue extends Span {
  /** Without its number, quotation marks or cross-reference. */
  label: string;
  /** All that follows the label. It may run over several lines. */
  value: Span;
}

const NUMBERING = String.raw`(?:(?:(?:Section|SECTION|Item|SEC\.) )?(?:[A-Z]?\d[\d.]*|\(?\w{1,4}\.?\)|[A-Za-z]{1}\.|[IVX]+\.|[•☒*-])(?:[ \t]+|(?<=[\d)]\.?|\d\.)(?=[A-Z][a-z]|[A-Z]{3}|[“"]))){0,2}`;
const LABEL = String.raw`(?:[Tt]he (?:term |expression )?)?["“‘]? ?(?<label>\p{Lu}(?:[\p{L}\d’'&/#-]|\(s\)|\.(?= ?\p{Ll})| (?=[\p{L}\d&/#])){1,60}?)[,.]?["”’]?(?:\s\((?:[^()\n]|\(\w{1,4}\)){1,60}\)){0,2}`;
const LINK = String.raw`(?: ?:["”]?(?:\s+(?:shall mean|means)\b)?|\.?\t|,? (?:shall (?:be taken to )?mean|means|refers to|signifies|is defined as)\b:?|(?<=["”’]) (?:is|shall be)\b:?| ?\.{4,}| [–—-] |\.(?= +(?:[$£€]|\d|None\b|N/A|Approximately\b)))`;
const ENTRY = new RegExp(String.raw`${NUMBERING}${LABEL}${LINK}[ \t]*`, 'uy');
/** "1.2 Tenant. Acme LLC": after a number, a full stop ends a label if no sentence follows. */
const RUN_IN =
  /(?:\d[\d.]*|\(?\w{1,3}\)|[a-z]\.) (?<label>\p{Lu}[\p{L}’'()-]+(?: (?:\p{Lu}[\p{L}’'()-]+|of|the|and|to)){0,5})\. (?![^.\n]{0,60}\b(?:is|are|shall|will|must|may|agrees?)\b)/uy;
const NEXT_LABEL =
  /(?:\t|(?<=[.;]) )(?=\p{Lu}[\p{L}’' /()]{1,40}:|(?:The (?:term|expression) )?["“]\p{Lu})|\t(?=[A-Z]\d+ \p{Lu})/gu;
const STARTS_ANEW = /^(?:\d+(?:\.\d+)*\.|\d+\.\d+|\(?\w{1,3}\)|[A-Za-z]\.|ARTICLE|Section)\s/;
const IS_A_SENTENCE = /\b(?:shall|will|must|may|is|are|agrees?|hereby|whereas)\b/i;
/** Older leases number their clauses "FIRST:" or "Five:". */
export const IS_A_NUMBER = new RegExp(`^(?:(?:${NUMBER_WORDS})[ -]?)+$`, 'i');
const MAX_LABEL_WORDS = 8;
const MAX_VALUE_LINES = 4;
const SHORT_LINE = 60;

export const entriesOf = remember((document: Document): LabelledValue[] => {
  const { text } = document;
  const lines = linesOf(document);
  const entries: LabelledValue[] = [];
  for (const [at, line] of lines.entries()) {
    const inner = [...line.text.matchAll(NEXT_LABEL)].map(({ index }) => line.start + index + 1);
    const starts = [line.start, ...inner];
    for (const [nth, start] of starts.entries()) {
      const found = start >= (entries.at(-1)?.value.start ?? 0) ? labelAt(text, start) : undefined;
      if (!found) continue;
      const next = starts.slice(nth + 1).find((other) => other >= found.end);
      const end = next === undefined ? valueEnd(text, lines, at, found.end) : next - 1;
      const from = found.end + (text[found.end] === '\n' ? 1 : 0);
      entries.push({ start, end, label: found.label, value: { start: Math.min(from, end), end } });
    }
  }
  return entries;
});

function labelAt(text: string, offset: number): { label: string; end: number } | undefined {
  for (const pattern of [ENTRY, RUN_IN]) {
    pattern.lastIndex = offset;
    const label = pattern.exec(text)?.groups?.label;
    if (
      label &&
      label.split(' ').length <= MAX_LABEL_WORDS &&
      !IS_A_SENTENCE.test(label) &&
      !IS_A_NUMBER.test(label)
    ) {
      return { label, end: pattern.lastIndex };
    }
  }
  return undefined;
}

/** A value may start on the line under its label, and short lines go on, as an address does. */
function valueEnd(text: string, lines: TextLine[], at: number, from: number): number {
  let end = Math.max(from, lines[at]?.end ?? from);
  for (const line of lines.slice(at + 1, at + 1 + MAX_VALUE_LINES)) {
    if (line.start < from) {
      end = line.end;
      continue;
    }
    const value = text.slice(from, end);
    const goesOn =
      value === '' ||
      value.endsWith(':') ||
      (line.text.length < SHORT_LINE && !/[.;]$/.test(value));
    const isNew =
      line.text.includes('\t') || STARTS_ANEW.test(line.text) || labelAt(text, line.start);
    if (!goesOn || isNew || line.start > end + 1) break;
    end = line.end;
  }
  return end;
}
