import { textOf } from '../../../document/places';
import { shorten } from '../../../runtime/wording';
import { foreignCaseOf, isExcepted } from './exceptions';
import {
  exceptionStart,
  isConditional,
  isDenied,
  isModal,
  isNegator,
  isParty,
  tailOf,
} from './language/grammar';
import { hasPhrase, type PhraseMatch, type RulePhrase } from './language/phrases';
import type { ParsedDocument } from './language/reading';
import type { Sentence } from './language/sentence';
import { isManner, isMatter } from './language/word-lists';
import { lineOf, type SentenceWord } from './language/words';
import { objectOf, otherActOf, otherMatterOf } from './other-matter';
import type { Ruling } from './ruling';
import {
  findOwn,
  foreignIn,
  isForeign,
  isOwn,
  namesSubject,
  namingOf,
  type Subject,
} from './subject';

const WORDING_SHOWN = 120;
/** A phrase whose gaps hold more unknown words than this has probably joined two statements. */
const MAX_FOREIGN_WORDS = 8;
const GIVES_UP = /^(?:waive|disclaim|relinquish|forfeit)/;
const FOR_NOW = /\b(?:until|during|unless|if|before|within|provided|first|grace|except)\b/;

/** The places where the document says, or denies, what the test requires or forbids. */
export function ruleOnProvisions(reading: ParsedDocument, subject: Subject): Ruling[] {
  const onSubject = new Set(reading.sentencesWith(subject.about));
  const rule = (outcome: 'pass' | 'fail', phrases: RulePhrase[]): Ruling[] =>
    reading
      .sentencesWith(phrases)
      .filter((sentence) => onSubject.has(sentence))
      .flatMap((sentence) => {
        const rulings = findOwn(phrases, subject, sentence.words).flatMap(
          (match) => ruleOn(reading, subject, sentence, match, outcome) ?? [],
        );
        return rulings.find(({ isStray }) => !isStray) ?? rulings.slice(0, 1);
      });
  const fails = rule('fail', subject.failsIf);
  // "Waives any duty of [Landlord to keep it habitable]" is no promise.
  const isWithinFail = ({ read: [word] }: Ruling): boolean =>
    fails.some(
      ({ read }) =>
        word && (read[0]?.end ?? 0) <= word.start && word.end <= (read.at(-1)?.start ?? 0),
    );
  return [...fails, ...rule('pass', subject.passesIf).filter((it) => !isWithinFail(it))];
}

function ruleOn(
  reading: ParsedDocument,
  subject: Subject,
  sentence: Sentence,
  match: PhraseMatch,
  outcome: 'pass' | 'fail',
): Ruling | undefined {
  const { words, paragraph } = sentence;
  const naming = namingOf(subject, sentence, match.first);
  if (!naming || !isStated(subject, sentence, match)) return undefined;
  const wording = `“${wordingOf(reading, sentence, match)}”`;
  const read = match.at.flatMap((at) => words[at] ?? []);
  const place = { sentence, read, quotes: [sentence, ...sentence.leadIns], calculations: [] };
  if (isNegated(sentence, match)) {
    const reason = `${wording} is denied.`;
    return outcome === 'pass' ? { ...place, outcome: 'unclear', reason, isStray: true } : undefined;
  }
  if (
    outcome === 'fail' &&
    paragraph.sentences.some((it) => hasPhrase(subject.excusedBy, it.words))
  ) {
    return undefined;
  }
  const unknown = otherMatterIn(subject, sentence, match);
  // "No late fee until the sixth" does not say that there is none.
  const rest = lineOf(words, match.last, sentence.partAt(match.last).to);
  const isForNow =
    !!subject.limit &&
    outcome === 'pass' &&
    !read.some(({ figure }) => figure) &&
    FOR_NOW.test(rest);
  const isStray =
    !!unknown || naming === 'outer' || isForNow || isOtherPartys(subject, words, match);
  const reason = `${wording} ${outcome === 'pass' ? 'meets' : 'breaks'} the requirement.`;
  return { ...place, outcome, reason, isStray, unknown };
}

/** A word to show that a provision is about something else, or holds only in some case. */
function otherMatterIn(
  subject: Subject,
  sentence: Sentence,
  match: PhraseMatch,
): SentenceWord | undefined {
  const { words } = sentence;
  const { first, last, at } = match;
  const inGaps = words.slice(first, last).filter((word) => isForeign(subject, word));
  // In "No [repair shall breach] quiet enjoyment", the "no" is another noun's.
  const isLooseNo =
    isNegator(words[first]) && at[1] !== first + 1 && words.slice(first, at[1]).some(isModal);
  if (inGaps.length > MAX_FOREIGN_WORDS || (isLooseNo && inGaps[0])) return inGaps[0];

  // "The [letter of credit] shall renew automatically."
  const modal = words.findLastIndex(
    (it, index) => index < first && (isModal(it) || /^do(?:es)?$/.test(it.text)),
  );
  const doer =
    modal > Math.max(0, first - 4) && !words[modal]?.mark
      ? words.slice(Math.max(0, modal - 2), modal)
      : [];
  const isKnownDoer = doer.some(
    (it) =>
      isOwn(subject, it) || (isParty(it) && !it.isPossessive) || /^(?:which|and)$/.test(it.text),
  );
  const mainModal = words.findIndex(isModal);
  const namesItself = namesSubject(subject, words.slice(first, last + 1));
  // "Will not unreasonably withhold consent to [redecoration]", after a sentence on pets.
  const object = words.slice(last + 1, last + 4).findIndex(({ text }) => /^(?:to|for)$/.test(text));
  const isImplied = namingOf(subject, sentence, first) !== 'sentence';
  // Under "Assignment", attorneys' fees are only those of an assignment.
  const [heading = []] = sentence.paragraph.headings;
  const rest = words.slice(last + 1, sentence.partAt(last).to);
  return [
    !heading.some((it) => isOwn(subject, it)) &&
      foreignIn(subject, [...heading, ...rest].filter(isMatter)),
    !isKnownDoer && foreignIn(subject, doer),
    !namesItself &&
      mainModal >= 0 &&
      mainModal < first &&
      otherActOf(subject, words, mainModal, first),
    !!words[first]?.party &&
      isModal(words[first + 1]) &&
      otherActOf(subject, words, first + 1, first),
    isImplied &&
      object >= 0 &&
      foreignIn(subject, words.slice(last + object + 2, last + object + 3)),
    kindInGap(subject, words, match),
    // "No pets [in the garden]" is no ban on pets.
    /^(?:in|on)$/.test(words[last + 1]?.text ?? '') &&
      foreignIn(
        subject,
        tailOf(words, last)
          .flatMap((it) => words[it] ?? [])
          .filter((it) => !isManner(it)),
      ),
    namesItself && at.length <= 2 && objectOf(subject, words, match),
    !/^(?:if|where)$/.test(words[first]?.text ?? '') && foreignCaseOf(subject, sentence, last),
    subject.test.near && subject.by && otherMatterOf(subject, sentence, first),
  ].find((word) => typeof word === 'object');
}

/** A gap may hide which of the subject is meant: "install a [flashing] sign", "repair [damage] to the roof". */
function kindInGap(
  subject: Subject,
  words: SentenceWord[],
  { at, last }: PhraseMatch,
): SentenceWord | undefined {
  // Where the provision names its subject earlier too, the gap only says more of it.
  const name = findOwn(subject.about, subject, words).find((it) => it.first >= (at[0] ?? 0));
  if (name?.last !== last) return undefined;
  const [before, link] = [words[name.first - 2], words[name.first - 1]];
  const isTied = link?.text === 'to' && words[name.first]?.hasArticle;
  const place = name.first - (isTied ? 2 : 1);
  const isApart = !isTied && (words[name.first]?.hasArticle || words[name.first]?.mark);
  const word = isTied ? before : link;
  const isInGap = place > (at[0] ?? 0) && !at.includes(place);
  return isInGap && !isApart && isForeign(subject, word) && !isManner(word) ? word : undefined;
}

/** "Landlord waives its right to a jury" is not the tenant's waiver. */
function isOtherPartys(
  { requirement }: Subject,
  words: SentenceWord[],
  { first }: PhraseMatch,
): boolean {
  const party = requirement.words[0]?.party;
  const before = words.slice(0, first);
  return !!party && before.slice(-2).some(isParty) && !before.some((word) => word.party === party);
}

/** The first of the phrases that the sentence asserts. */
export function findAsserted(
  phrases: RulePhrase[],
  subject: Subject,
  sentence: Sentence,
): PhraseMatch | undefined {
  return findOwn(phrases, subject, sentence.words).find(
    (match) => isStated(subject, sentence, match) && !isNegated(sentence, match),
  );
}

/** False for a mere "if", and for an excepted case. */
function isStated(subject: Subject, sentence: Sentence, { first, last }: PhraseMatch): boolean {
  const { words } = sentence;
  return (
    exceptionStart(words, first, last) === undefined &&
    !isConditional(words, sentence.partAt(first).from, first) &&
    !isExcepted(subject, sentence, last)
  );
}

function isNegated(sentence: Sentence, { at, first, last }: PhraseMatch): boolean {
  const { words } = sentence;
  if (words[first - 1]?.text === 'not') return true;
  const skipped = words.slice(first, last).filter((_, index) => !at.includes(first + index));
  if (
    words[first]?.party &&
    skipped.some(({ text }) => GIVES_UP.test(text)) &&
    !at.some((it) => GIVES_UP.test(words[it]?.text ?? ''))
  )
    return true;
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

/** The document's own words for a match, cut in the middle where they are many. */
export function wordingOf(
  { document }: ParsedDocument,
  sentence: Sentence,
  { first, last }: PhraseMatch,
): string {
  const { words } = sentence;
  const start = Math.max(sentence.start, document.text.lastIndexOf(' ', words[first]?.start) + 1);
  const end = words[last]?.end ?? 0;
  const own = end > start ? textOf(document, { start, end }) : sentence.provision.text;
  // A match may open in a lead-in: "not … (b) keep a pet".
  const opening = words[first];
  const text = opening && opening.start < sentence.start ? `${opening.text} … ${own}` : own;
  if (text.length <= WORDING_SHOWN) return text;
  const ending = text.slice(-WORDING_SHOWN / 2).replace(/^\S* /, '');
  return `${shorten(text, WORDING_SHOWN / 2)} ${ending}`;
}
