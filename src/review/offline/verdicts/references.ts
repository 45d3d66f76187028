import { clausesAt, overlaps } from '../../../document/places';
import { remember } from '../../../facts/remember';
import { termOf } from '../../../search/words';
import type { ParsedDocument } from './language/reading';
import type { Sentence } from './language/sentence';
import type { Ruling } from './ruling';
import type { Subject } from './subject';

const CITATION =
  /\b(?:section|clause|paragraph|article) (\d+(?:\.\d+)*(?:\(\w+\))*)(?!\w|\.\d| notice| of the (?!lease))/gi;
/** Before a citation that only borrows a clause's meaning or method, or that is a heading. */
const BORROWS =
  /(?:accordance with|(?:according|pursuant|subject) to|(?:terms|provisions) of|this|see|ed (?:in|by|under)|(?:forth|out|to it) in|as) $|\($/i;
const IS_HEADING = /^\n\S+ \S+(?!\S| [a-z])/;
const OVERRIDES = /\b(?:notwithstanding|despite|regardless of)\b[^,.]{0,40}$/i;
const GOES_BACK =
  /^(?:\S*[\d)]\.? )?(?:however|but|despite|notwithstanding the (?:foregoing|above))\b|\bthis article\b.*\d/i;
const CONTEXT_CHARACTERS = 60;
/** Their definitions say which premises or rent is meant, and no more. */
const USUAL_TERM =
  /(?:rent|premises|property|lease|term|date|expenses|deposit|landlord|tenant|agreement|default|transfer)$/i;
const LINK = ' of the ';

const citationsIn = remember(({ document: { text } }: ParsedDocument) =>
  [...text.matchAll(CITATION)].flatMap(({ 1: number, index: start }) => {
    const before = text.slice(Math.max(0, start - CONTEXT_CHARACTERS), start);
    const overrides = OVERRIDES.test(before);
    const isIdle =
      BORROWS.test(before) || IS_HEADING.test(text.slice(start - 1, start + CONTEXT_CHARACTERS));
    return isIdle && !overrides ? [] : { number, overrides, start, end: start + 1 };
  }),
);

/** The sentences of other clauses that point at a ruling's: by its number, or from the next paragraph. */
export function pointingAt(
  reading: ParsedDocument,
  { ownTerms, wording }: Subject,
  { sentence }: Ruling,
): Sentence[] {
  const { paragraph } = sentence;
  const [own, ...outer] = [
    reading.document.text.slice(paragraph.start, paragraph.start + CONTEXT_CHARACTERS),
    ...clausesAt(reading.document, sentence.start).map(({ number }) => number),
  ].flatMap((it) => /^(?:[A-Za-z]+ )?(\d+(?:\.\d+)*(?:\(\w+\))*)/.exec(it)?.[1] ?? []);
  const citing = citationsIn(reading)
    .filter(({ number = '', overrides }) => number === own || (overrides && outer.includes(number)))
    .flatMap((it) =>
      reading
        .paragraphAt(it.start)
        .sentences.filter(
          (each) => overlaps(each, it) && (it.overrides || !wording.isAside(each.words)),
        ),
    );
  const next = reading
    .paragraphAt(paragraph.end + 1)
    .sentences.filter(
      ({ provision: { text }, words }, at) =>
        (GOES_BACK.test(text) && !wording.isAside(words) && (at === 0 || /article/i.test(text))) ||
        [...text.matchAll(/\bno such (\w+)/gi)].some(([, noun = '']) => ownTerms.has(termOf(noun))),
    );
  return [...citing, ...next].filter(
    (it) => it.paragraph !== paragraph && !sentence.leadIns.some((leadIn) => overlaps(leadIn, it)),
  );
}

/** The definition of a term on which a ruling ends: "5% of the [Reference Amount]". */
export function definitionOf(
  reading: ParsedDocument,
  { sentence, read }: Ruling,
): Sentence | undefined {
  const { text } = reading.document;
  const last = read.at(-1);
  if (!last || last.figure?.definition) return undefined;
  const entry = reading.facts.entries.find(
    ({ label, start, value }) =>
      text
        .slice(Math.max(0, last.end - label.length), last.end + LINK.length + label.length)
        .includes(label) &&
      /\bmeans?\b/.test(text.slice(start, value.start)) &&
      start !== sentence.start &&
      !USUAL_TERM.test(label),
  );
  return (
    entry && reading.paragraphAt(entry.start).sentences.find(({ end }) => end > entry.value.start)
  );
}
