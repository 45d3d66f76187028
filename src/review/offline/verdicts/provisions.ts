import { textOf } from '../../../document/places';
import { shorten } from '../../../runtime/wording';
import { isExcepted } from './exceptions';
import { exceptionStart, isConditional, isDenied } from './language/grammar';
import {
  compilePhrases,
  findPhrases,
  hasPhrase,
  type Match,
  type Phrase,
} from './language/phrases';
import type { Reading } from './language/reading';
import { Sentence } from './language/sentence';
import { lineOf, type Word } from './language/words';
import { WEIGHT, type Ruling } from './ruling';
import { findOwn, namingOf, type Subject } from './subject';

const DEFINITION =
  /^.{0,20}?["“]?((?:[A-Z][\w’'-]+ ){1,4}?[A-Z][\w-]+)["”]?(?:\t|:? (?:shall )?(?:means?|signif(?:y|ies)|refers? to) )/;
const MAX_DEFINITION_LENGTH = 400;
/** A term used in more paragraphs than this names a thing, such as the premises, and no provision. */
const MAX_USES = 8;
const WAIVES = /\b(?:no|not|never|none|nil|waive[sd]?|free)\b/;
const FOR_NOW = /\b(?:until|during|unless|if|before|within|provided|first|grace|except)\b/;
const CONDITION = /^(?:if|where|when|in (?:case|event))\b/;
const WORDING_SHOWN = 120;

/** The places where the document says what the test requires or forbids. */
export function ruleOnProvisions(reading: Reading, subject: Subject): Ruling[] {
  const speltOut = usesOfTerms(reading, subject);
  const rule = (outcome: 'pass' | 'fail', phrases: Phrase[]): Ruling[] => {
    const written = reading.sentencesWith(phrases, subject.about);
    return [...written, ...speltOut].flatMap((sentence) => {
      const match = findProvision(phrases, subject, sentence);
      return (match && ruleOn(reading, subject, sentence, match, outcome)) ?? [];
    });
  };
  return [...rule('fail', subject.failsIf), ...rule('pass', subject.passesIf)];
}

function ruleOn(
  reading: Reading,
  subject: Subject,
  sentence: Sentence,
  match: Match,
  outcome: 'pass' | 'fail',
): Ruling | undefined {
  const { words } = sentence;
  const naming = namingOf(subject, sentence, match.first);
  if (!naming || (naming === 'outer' && outcome === 'pass')) return undefined;
  const { from, to } = sentence.partAt(match.last);
  // "No late fee until the sixth" does not say that there is none.
  const isForNow =
    WAIVES.test(lineOf(words, match.first, match.last + 1)) &&
    FOR_NOW.test(lineOf(words, match.first, to));
  if (subject.hasLimit && outcome === 'pass' && isForNow) return undefined;
  if (outcome === 'fail' && isExcused(subject, sentence)) return undefined;

  const wording = `“${wordingOf(reading, sentence, match)}”`;
  const weight = naming === 'sentence' ? WEIGHT.named : WEIGHT.implied;
  const place = { sentence, weight, quotes: [sentence, ...sentence.leadIns], calculations: [] };
  if (subject.hasLimit && hasCondition(words, from, to, match)) {
    return {
      ...place,
      outcome: 'unclear',
      reason: `${wording} holds in a case that a person must weigh.`,
      isIncomplete: outcome === 'pass',
    };
  }
  return {
    ...place,
    outcome,
    reason: `${wording} ${outcome === 'pass' ? 'meets' : 'breaks'} the requirement.`,
  };
}

/** A phrase counts where it is asserted: not denied, not a mere "if", and not an excepted case. */
export function findProvision(
  phrases: Phrase[],
  subject: Subject,
  sentence: Sentence,
): Match | undefined {
  const { words } = sentence;
  return findOwn(phrases, subject, words).find(
    (match) =>
      !isNegated(sentence, match) &&
      exceptionStart(words, match.first, match.last) === undefined &&
      !isConditional(words, sentence.partAt(match.first).from, match.first) &&
      !isExcepted(subject, sentence, match.last),
  );
}

function isNegated(sentence: Sentence, { at, first, last }: Match): boolean {
  const { words } = sentence;
  if (words[first - 1]?.text === 'not') return true;
  // A party's act starts at its verb: "Landlord is not liable for this, and shall keep …".
  const verb = (words[first]?.party ? at[1] : first) ?? first;
  // In "gives up any claim that it is not habitable", the "not" is within what is given up.
  const that = words.findIndex(({ text }, index) => text === 'that' && index > (at.at(-2) ?? last));
  const end = that >= 0 && that < last ? that : last;
  const endOfVerbsPart = Math.min(end, sentence.partAt(verb).to - 1);
  return [verb, endOfVerbsPart, end].some((index) =>
    isDenied(words, sentence.partAt(index).from, index, at),
  );
}

function isExcused({ excusedBy }: Subject, { paragraph }: Sentence): boolean {
  return excusedBy.length > 0 && paragraph.sentences.some((it) => hasPhrase(excusedBy, it.words));
}

/**
 * "If the pipes freeze" limits a right. "When we enter" and "if Landlord wishes" do not, and nor
 * does a condition that the rule's own phrase spells out.
 */
function hasCondition(words: Word[], from: number, to: number, match: Match): boolean {
  return words.some((_, at) => {
    if (at < from || at >= to || match.at.includes(at)) return false;
    const isFree = words[at - 1]?.text === 'even' || words[at + 1]?.party === 'landlord';
    return !isFree && CONDITION.test(lineOf(words, at, at + 2));
  });
}

/** The document's own words for a match, cut in the middle where they are many. */
export function wordingOf(
  { document }: Reading,
  sentence: Sentence,
  { first, last }: Match,
): string {
  const { words } = sentence;
  const start = Math.max(sentence.start, document.text.lastIndexOf(' ', words[first]?.start) + 1);
  const end = words[last]?.end ?? 0;
  const own = end > start ? textOf(document, { start, end }) : sentence.text;
  // A match may open in a lead-in: "not … (b) keep a pet".
  const opening = words[first];
  const text = opening && opening.start < sentence.start ? `${opening.text} … ${own}` : own;
  if (text.length <= WORDING_SHOWN) return text;
  const ending = text.slice(-WORDING_SHOWN / 2).replace(/^\S* /, '');
  return `${shorten(text, WORDING_SHOWN / 2)} ${ending}`;
}

/** Each sentence that uses a term whose definition names the subject, with the term spelt out. */
function usesOfTerms(reading: Reading, subject: Subject): Sentence[] {
  if (subject.failsIf.length + subject.passesIf.length === 0) return [];
  const defines = /\t|\b(?:means?|signif(?:y|ies)|refers? to)\b/;
  return reading
    .linesWith(subject.about)
    .filter((line) => defines.test(reading.layout.text(line)))
    .flatMap((line) => reading.paragraph(line).sentences)
    .flatMap((definition) => {
      const match =
        definition.text.length < MAX_DEFINITION_LENGTH && DEFINITION.exec(definition.text);
      if (!match) return [];
      const meaning = definition.words.filter(
        ({ start }) => start >= definition.start + match[0].length,
      );
      const isBearing = hasPhrase(subject.hasLimit ? subject.near : subject.about, meaning);
      return isBearing ? spellOut(reading, match[1] ?? '', meaning, definition) : [];
    });
}

function spellOut(
  reading: Reading,
  term: string,
  meaning: Word[],
  definition: Sentence,
): Sentence[] {
  const phrase = compilePhrases([term]);
  if (reading.linesWith(phrase).length > MAX_USES) return [];
  return reading.sentencesWith(phrase).flatMap((sentence) => {
    const isUse = sentence !== definition && sentence.text.includes(term);
    const [use] = isUse ? findPhrases(phrase, sentence.words) : [];
    if (!use) return [];
    const place = {
      start: sentence.words[use.first]?.start ?? 0,
      end: sentence.words[use.last]?.end ?? 0,
    };
    const words = sentence.words.toSpliced(
      use.last + 1,
      0,
      ...meaning.map((word) => ({ ...word, ...place })),
    );
    const leadIns = [definition, ...sentence.leadIns];
    return [new Sentence(sentence.paragraph, sentence, sentence.text, () => ({ words, leadIns }))];
  });
}
