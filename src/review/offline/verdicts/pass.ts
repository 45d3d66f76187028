import { isHeading } from '../../../facts/text/provisions';
import { isStopTerm } from '../../../search/words';
import { unaccountedIn } from './account';
import { bearingOf } from './bearing';
import { isExcepted } from './exceptions';
import { occasionOf } from './foreign';
import { isTime, startingPointOf } from './language/grammar';
import type { ParsedDocument } from './language/reading';
import type { Sentence } from './language/sentence';
import { placesOf } from './language/sketch';
import type { SentenceWord } from './language/words';
import { findAsserted, quoteMatch } from './provisions';
import { definitionOf, pointingAt } from './references';
import { doubted, type Ruling } from './ruling';
import { namesSubject, namingOf, sameTerms, type Subject } from './subject';
import { unsaidIn } from './unsaid';

/** What holds a pass back, and where it stands. */
type Objection = [doubt: string, ...places: Sentence[]];

const EVENT_WORDS = 12;
const FEW_MENTIONS = 3;
/** An occasion with one of these leaves others, for which the figure may be worse. */
const ONE_TIER = /\b(?:initial\w*|ordinal|only|once|consent|permission|less|may)\b/g;

/** A pass needs every part of the requirement tested, and every word on the subject accounted for. */
export function checkPass(
  reading: ParsedDocument,
  subject: Subject,
  pass: Ruling,
  passes: Ruling[],
  replaced: Ruling[],
): Ruling {
  const own = passes.map(({ sentence }) => sentence);
  const gone = new Set(replaced.map(({ sentence }) => sentence.paragraph));
  const others = reading
    .sentencesWith(subject.about)
    .filter((it) => ['sentence', 'heading'].includes(namingOf(subject, it) ?? ''));
  const lists = new Set(own.flatMap((it) => [it, ...it.leadIns]).map(({ start }) => start));
  const items = others.filter(({ leadIns }) => leadIns.some(({ start }) => lists.has(start)));
  const clause = [...own, ...items, ...replaced.map((it) => it.sentence)].flatMap(
    (it) => it.paragraph.sentences,
  );
  const unsaid = unsaidIn(reading, subject, clause);
  if (unsaid) return doubted(pass, unsaid);
  const close = new Set([...own, ...own.flatMap((it) => it.later)]);
  const sentences = [...new Set([...close, ...others])].filter(
    (it) => own.includes(it) || !gone.has(it.paragraph),
  );
  const pointer = passes
    .flatMap((it) => pointingAt(reading, subject, it))
    .find((it) => !own.includes(it) && !gone.has(it.paragraph));
  const [definition] = passes.flatMap((it) => definitionOf(reading, subject, it) ?? []);
  // A promise that is made in full is no less for being made again in part. Each figure must hold, though.
  const narrowed = passes.map((it) => unknownIn(subject, it, passes));
  const word =
    pass.calculations.length > 0 || narrowed.every(Boolean) ? narrowed.find(Boolean) : undefined;
  const objection: Objection | undefined =
    listedDoubt(reading, subject, clause) ??
    otherStart(reading, subject, passes) ??
    secondSum(subject, passes) ??
    (word && [`the clause also says “${word.text}”, which the rule does not account for`]) ??
    (definition && ['it turns on a term that the document defines', definition]) ??
    (pointer && ['another clause goes back to this one', pointer]) ??
    secondThought(subject, passes, sentences, close) ??
    otherMention(subject, passes, sentences);
  return objection ? doubted(pass, ...objection) : pass;
}

function listedDoubt(
  reading: ParsedDocument,
  subject: Subject,
  clause: Sentence[],
): Objection | undefined {
  const searches = [
    [subject.unclearIf, clause],
    [subject.unclearIfAnywhere, reading.sentencesWith(subject.unclearIfAnywhere)],
  ] as const;
  for (const [phrases, sentences] of searches) {
    for (const sentence of sentences) {
      const match = findAsserted(phrases, subject, sentence);
      if (match)
        return [`“${quoteMatch(reading, sentence, match)}” needs a person to read it`, sentence];
    }
  }
  return undefined;
}

/** A deadline that runs from another event than the requirement's may end at any time. */
function otherStart(
  { index }: ParsedDocument,
  subject: Subject,
  passes: Ruling[],
): Objection | undefined {
  const startOf = (words: SentenceWord[], figure: SentenceWord | undefined): SentenceWord[] =>
    figure && isTime(figure)
      ? words.slice(...startingPointOf(words, words.indexOf(figure), words.length))
      : [];
  const { words, figures } = subject.requirement;
  const event = startOf(words, figures.find(isTime))
    .slice(1)
    .find((word) => !word.party && !isStopTerm(word.term));
  if (!subject.test.at_most || !event) return undefined;
  const terms = sameTerms(index, event);
  const isOther = ({ sentence, read: [figure] }: Ruling): boolean => {
    const start = startOf(sentence.words, figure).slice(0, EVENT_WORDS);
    return start.length > 0 && !start.some(({ term }) => terms.includes(term));
  };
  return passes.some(isOther)
    ? ['the time runs from another event than in the requirement']
    : undefined;
}

/** Sums that each pass may still add up, unless a bracket or a summary only repeats one. */
function secondSum({ bound }: Subject, [first, ...others]: Ruling[]): Objection | undefined {
  const second = others.find(
    ({ read: [word], sentence, reason }) =>
      bound === 'highest sum' &&
      (word?.figure?.measure?.kind === 'money' || /\balso\b/.test(sentence.provision.text)) &&
      !word?.mark.includes('(') &&
      (sentence.paragraph === first?.sentence.paragraph || reason !== first?.reason),
  );
  return second && ['another sum may add to it', second.sentence];
}

/** The first word of the deciding statement that nothing accounts for. */
function unknownIn(subject: Subject, pass: Ruling, passes: Ruling[]): SentenceWord | undefined {
  const { sentence } = pass;
  const read = passes.flatMap((it) => it.read);
  const { words } = sentence;
  const places = pass.read.map((word) => words.indexOf(word));
  const parts = places.map((at) => sentence.partAt(at));
  const occasion = occasionOf(subject, sentence, places);
  const tiers = placesOf(ONE_TIER, words);
  const unknown = unaccountedIn(subject, sentence).filter(
    (at) =>
      !read.some((it) => it === words[at]) &&
      ((tiers.includes(at) && subject.bound === 'highest sum' && at < Math.min(...places)) ||
        (occasion.includes(at) ? tiers.includes(at) : parts.includes(sentence.partAt(at)))),
  );
  return words[unknown[0] ?? -1];
}

function secondThought(
  subject: Subject,
  passes: Ruling[],
  sentences: Sentence[],
  close: Set<Sentence>,
): Objection | undefined {
  for (const sentence of sentences) {
    const word = bearingOf(subject, passes, sentence, close.has(sentence));
    if (word) return [`more is said that a person must read, at the word “${word.text}”`, sentence];
  }
  return undefined;
}

/** Where a provision's subject is seldom named, each sentence that names it must be known to be harmless. */
function otherMention(
  subject: Subject,
  passes: Ruling[],
  sentences: Sentence[],
): Objection | undefined {
  const mentions = sentences.filter(
    (it) => namesSubject(subject, it.words) && !passes.some(({ sentence }) => sentence === it),
  );
  if (subject.limit || mentions.length > FEW_MENTIONS) return undefined;
  const mention = mentions.find(
    (it) =>
      !isHeading(it.provision) &&
      !subject.wording.isAside(it.words) &&
      unaccountedIn(subject, it).some((at) => !isExcepted(subject, it, at)),
  );
  return mention && ['another passage speaks of it too', mention];
}
