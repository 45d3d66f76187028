import { overlaps } from '../../../document/places';
import { isStopTerm, termOf } from '../../../search/words';
import { isExcepted } from './exceptions';
import { isDenied, isModal, isNegator, isTime, startingPointOf } from './language/grammar';
import { compilePhrases, hasPhrase } from './language/phrases';
import type { ParsedDocument } from './language/reading';
import type { Sentence } from './language/sentence';
import { isMatter } from './language/word-lists';
import { lineOf, type SentenceWord } from './language/words';
import { goesBack } from './going-back';
import { leftOverIn } from './left-over';
import { findAsserted, wordingOf } from './provisions';
import { unreadQualifier } from './qualifiers';
import { doubted, type Ruling } from './ruling';
import { findOwn, isForeign, namingOf, sameTerms, type Subject } from './subject';
import { unsaidIn } from './unsaid';

/** What holds a pass back, and where it stands. */
type Objection = [doubt: string, ...places: Sentence[]];

const VAGUE_NOTICE = compilePhrases(['reasonable notice', 'reasonable prior/advance notice']);
const RIGHT = /\b(?:may|can|right|option|entitled|allowed|permitted)\b/i;
const EVENT_WORDS = 12;
const GRANTS =
  /\b(?:may|can|right to|entitled to|(?:permit|allow) \w+ to|consents? to)(?: \w+){0,2}$/;

/** A pass needs every part of the requirement tested, and all else on the subject accounted for. */
export function checkPass(
  reading: ParsedDocument,
  subject: Subject,
  pass: Ruling,
  passes: Ruling[],
  replaced: Ruling[],
): Ruling {
  const own = passes.filter(({ isStray }) => !isStray).map(({ sentence }) => sentence);
  const gone = new Set(replaced.map(({ sentence }) => sentence.paragraph));
  const others = [
    ...own.flatMap((sentence) => sentence.later),
    ...vagueNoticesIn(reading, subject),
    ...reading
      .sentencesWith(subject.about)
      .filter((it) => ['sentence', 'heading'].includes(namingOf(subject, it) ?? '')),
  ].filter((it) => !own.includes(it) && !gone.has(it.paragraph));
  const lists = new Set(own.flatMap((it) => [it, ...it.leadIns]).map(({ start }) => start));
  const items = others.filter(({ leadIns }) => leadIns.some(({ start }) => lists.has(start)));
  const clause = [...own, ...items, ...replaced.map((it) => it.sentence)].flatMap(
    (it) => it.paragraph.sentences,
  );
  const unsaid = unsaidIn(reading, subject, clause);
  if (unsaid) return doubted(pass, unsaid);
  const objection =
    listedDoubt(reading, subject, clause) ??
    otherStart(
      reading,
      subject,
      passes.filter(({ isStray }) => !isStray),
    ) ??
    qualified(subject, pass, passes, others) ??
    leftOver(subject, passes) ??
    mereRight(subject, passes) ??
    secondThought(subject, passes) ??
    grantWithoutNotice(subject, passes, others);
  return objection ? doubted(pass, ...objection) : pass;
}

/** "Viewings on reasonable notice" may be the subject under a name that the rule does not know. */
function vagueNoticesIn(reading: ParsedDocument, subject: Subject): Sentence[] {
  if (!subject.test.at_least || !subject.ownTerms.has(termOf('notice'))) return [];
  const isElsewhere = (word: SentenceWord): boolean => isMatter(word) && isForeign(subject, word);
  return reading
    .sentencesWith(VAGUE_NOTICE)
    .filter(
      ({ words, paragraph }) =>
        hasPhrase(VAGUE_NOTICE, words) &&
        ![...words, ...paragraph.headings.flat()].some(isElsewhere),
    );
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
        return [`“${wordingOf(reading, sentence, match)}” needs a person to read it`, sentence];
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

function qualified(
  subject: Subject,
  pass: Ruling,
  passes: Ruling[],
  others: Sentence[],
): Objection | undefined {
  const read = new Set(passes.flatMap((ruling) => ruling.read));
  const own = passes.map(({ sentence }) => sentence);
  const next = new Set(own.flatMap((sentence) => sentence.later));
  // A sentence elsewhere that uses the test's own words speaks to the clause as if it stood there.
  const isClose = (it: Sentence): boolean =>
    next.has(it) || (!!subject.limit && hasPhrase(subject.near, it.words));
  for (const sentence of [...own, ...others]) {
    const place = own.includes(sentence) ? 'sentence' : isClose(sentence) ? 'clause' : 'subject';
    const wording = unreadQualifier(subject, pass, read, [sentence, place]);
    if (wording) return [`“${wording}” needs a person to read it`, sentence];
  }
  return undefined;
}

function leftOver(subject: Subject, passes: Ruling[]): Objection | undefined {
  const [wording] = passes.flatMap((pass) =>
    pass.isStray ? [] : (leftOverIn(subject, pass) ?? []),
  );
  return wording ? [`the clause also speaks of “${wording}”, which the rule does not`] : undefined;
}

/** "May return the deposit within 14 days" and "may repair the roof" promise nothing. */
function mereRight({ test, limit, requirement }: Subject, passes: Ruling[]): Objection | undefined {
  // A right to charge, to have so many, or to act on notice is just what such a limit governs.
  const isDuty =
    !limit || (limit.kind === 'period' ? test.at_most : limit.kind !== 'number' && test.at_least);
  if (!isDuty || RIGHT.test(requirement.text)) return undefined;
  const isRight = ({ sentence: { words }, read, isStray }: Ruling): boolean => {
    const modals = words.filter((it) => isModal(it) && it.start < (read.at(-1)?.start ?? 0));
    const isFree = (it: SentenceWord): boolean =>
      it.text === 'may' && !read.includes(it) && !isNegator(words[words.indexOf(it) + 1]);
    return !isStray && modals.length > 0 && modals.every(isFree) && (!!limit || !!read[0]?.party);
  };
  return passes.some(isRight) ? ['“may” gives a right, and sets no duty'] : undefined;
}

function secondThought(subject: Subject, passes: Ruling[]): Objection | undefined {
  const ruled = new Set(passes.map(({ sentence }) => sentence));
  for (const pass of passes.filter(({ isStray }) => !isStray)) {
    const next = pass.sentence.later.find((it) => !ruled.has(it) && goesBack(subject, pass, it));
    if (next) return ['the clause goes on to say more of it', next];
  }
  return undefined;
}

/** Another clause may give the same right, and ask for no notice. */
function grantWithoutNotice(
  subject: Subject,
  passes: Ruling[],
  others: Sentence[],
): Objection | undefined {
  if (!subject.test.at_least || !subject.by || subject.limit?.kind !== 'period') return undefined;
  const clauses = new Set(
    passes.flatMap(({ sentence: { paragraph } }) => [
      paragraph,
      paragraph.headings[0]?.map((it) => it.text).join(),
    ]),
  );
  const grant = others.find((sentence) => {
    const { words, paragraph } = sentence;
    if (passes.some((it) => it.quotes.some((quote) => overlaps(quote, sentence)))) return false;
    const isGrant = findOwn(subject.about, subject, words).some(
      ({ first, last }) =>
        GRANTS.test(lineOf(words, first - 5, first)) &&
        words.slice(Math.max(0, first - 6), last + 3).some(({ party }) => party === subject.by) &&
        !isForeign(subject, words[last + 1]) &&
        !isDenied(words, sentence.partAt(first).from, first) &&
        !isExcepted(subject, sentence, first),
    );
    return (
      isGrant &&
      !clauses.has(paragraph) &&
      !clauses.has(paragraph.headings[0]?.map((it) => it.text).join() ?? '')
    );
  });
  return grant && ['another clause gives this right, and states no period', grant];
}
