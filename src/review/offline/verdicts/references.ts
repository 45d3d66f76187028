import { clausesAt, overlaps } from '../../../document/places';
import { remember } from '../../../facts/remember';
import { termOf, termsOf } from '../../../search/words';
import { unaccountedIn } from './account';
import { usesPoint } from './bearing';
import type { ParsedDocument } from './language/reading';
import type { Sentence } from './language/sentence';
import { isPlain } from './language/word-lists';
import type { Ruling } from './ruling';
import type { Subject } from './subject';

const CITATION =
  /\b(?:section|clause|paragraph|article) (\d+(?:\.\d+)*(?:\(\w+\))*)(?!\w|\.\d| notice| of the (?!lease))/gi;
/** Before a citation that only borrows a clause's meaning or method, or that is a heading. */
const BORROWS =
  /(?:accordance with|(?:according|pursuant|subject) to|(?:terms|provisions) of|this|see|ed (?:in|by|under)|(?:forth|out|to it) in|as) $|\($/i;
const ADDS_TO = /\b(?:added to|taken from|deducted from)\b/i;
const IS_HEADING = /^\n\S+ \S+(?!\S| [a-z])/;
const OVERRIDES = /\b(?:notwithstanding|despite|regardless of)\b[^,.]{0,40}$/i;
const GOES_BACK = new RegExp(
  [
    String.raw`^(?:\S*[\d)]\.? )?(?:however|but|despite|notwithstanding the (?:foregoing|above)|that \w+|no notice)\b`,
    String.raw`\bthe (?:above|preceding|previous) (?:paragraph|section|clause|promise|right|period)`,
    String.raw`\bthe same (?:sum|amount|fee|charge)|\bof that \w+ is\b`,
  ].join('|'),
  'i',
);
const CONTEXT_CHARACTERS = 60;
/** Their definitions say which premises or rent is meant, and no more. */
const USUAL_TERM =
  /(?:rent|premises|property|lease|term|date|expenses|deposit|landlord|tenant|agreement|default|transfer|days?|building|laws?|taxes)$/i;

const citationsIn = remember(({ document: { text } }: ParsedDocument) =>
  [...text.matchAll(CITATION)].flatMap(({ 1: number, index: start }) => {
    const before = text.slice(Math.max(0, start - CONTEXT_CHARACTERS), start);
    const overrides = OVERRIDES.test(before);
    const isIdle =
      BORROWS.test(before) || IS_HEADING.test(text.slice(start - 1, start + CONTEXT_CHARACTERS));
    return isIdle && !overrides && !ADDS_TO.test(before)
      ? []
      : { number, overrides, start, end: start + 1 };
  }),
);

/** The sentences of other clauses that point at a ruling's: by its number, or from the next paragraph. */
export function pointingAt(
  reading: ParsedDocument,
  subject: Subject,
  { sentence }: Ruling,
): Sentence[] {
  const { paragraph } = sentence;
  const { ownTerms, wording } = subject;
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
  // With no heading of its own, the next paragraph may be more of the same clause.
  const { sentences, headings } = reading.paragraphAt(paragraph.end + 1);
  const [opening] = headings.length > paragraph.headings.length ? [] : sentences;
  const next = sentences.filter((it) => {
    const {
      provision: { text },
      words,
    } = it;
    const goesOn =
      it === opening &&
      unaccountedIn(subject, it).length > 0 &&
      (GOES_BACK.test(text) ||
        (!subject.limit &&
          it.leadIns.length === 0 &&
          usesPoint(
            subject,
            words.filter((word) => !isPlain(word)),
          )));
    const renames = [...text.matchAll(/\bno such (\w+)/gi)].some(([, noun = '']) =>
      ownTerms.has(termOf(noun)),
    );
    return (goesOn || renames || /\bthis article\b.*\d/i.test(text)) && !wording.isAside(words);
  });
  return [...citing, ...next].filter(
    (it) => it.paragraph !== paragraph && !sentence.leadIns.some((leadIn) => overlaps(leadIn, it)),
  );
}

/** A definition that may give a word of the ruling's statement another meaning: "5% of the [Reference Amount]". */
export function definitionOf(
  reading: ParsedDocument,
  subject: Subject,
  { sentence, read }: Ruling,
): Sentence | undefined {
  const { text } = reading.document;
  const statement = sentence.statementAt(sentence.words.findIndex((it) => it === read.at(-1)));
  const said = ` ${statement.map((it) => (it.party && !it.isPossessive ? '-' : it.term)).join(' ')} `;
  return reading.facts.entries
    .filter(
      ({ label }) => !USUAL_TERM.test(label) && said.includes(` ${termsOf(label).join(' ')} `),
    )
    .filter(({ start, value }) => /\bmeans?\b/.test(text.slice(start, value.start)))
    .filter(
      ({ value }) => !read.some(({ figure }) => overlaps(figure?.definition ?? sentence, value)),
    )
    .flatMap(({ start, value }) =>
      reading.paragraphAt(start).sentences.filter((it) => overlaps(it, value)),
    )
    .find((it) => unaccountedIn(subject, it).length > 0);
}
