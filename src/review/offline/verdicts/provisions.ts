import { textOf } from '../../../document/places';
import { shorten } from '../../../runtime/wording';
import { isExcepted, isOtherPartys } from './exceptions';
import { foreignTo } from './foreign';
import { exceptionStart, isConditional, isDenied, isNegator } from './language/grammar';
import { hasPhrase, type PhraseMatch, type RulePhrase } from './language/phrases';
import type { ParsedDocument } from './language/reading';
import type { Sentence } from './language/sentence';
import type { Ruling } from './ruling';
import { findOwn, namingOf, type Subject } from './subject';

const WORDING_SHOWN = 120;
const GIVES_UP = /^(?:waive|disclaim|relinquish|forfeit)/;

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
  // What a lead-in says by itself is ruled on where it stands.
  const isInLeadIn = (words[match.last]?.end ?? 0) <= sentence.start;
  if (!naming || isInLeadIn || !isStated(subject, sentence, match)) return undefined;
  const wording = `“${quoteMatch(reading, sentence, match)}”`;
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
  const unknown = foreignTo(subject, sentence, match.at);
  // "Not keep [more than two] pets" is no ban.
  const isMeasured = words
    .slice(match.first, match.last)
    .some((it) => it.text === 'than' && !read.includes(it));
  // The landlord's duty may be broken by what the tenant gives up.
  const isOwnAct =
    outcome === 'pass'
      ? !read[0]?.party && !subject.test.reads
      : subject.requirement.words.some(isNegator);
  const isStray =
    !!unknown ||
    isMeasured ||
    naming === 'outer' ||
    (isOwnAct && isOtherPartys(subject, words, match.first));
  const reason = `${wording} ${outcome === 'pass' ? 'meets' : 'breaks'} the requirement.`;
  return { ...place, outcome, reason, isStray, unknown };
}

/** The first of the phrases that the sentence asserts. */
export function findAsserted(
  phrases: RulePhrase[],
  subject: Subject,
  sentence: Sentence,
): PhraseMatch | undefined {
  return findOwn(phrases, subject, sentence.words).find(
    (match) => !isExcepted(subject, sentence, match.last) && !isNegated(sentence, match),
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
export function quoteMatch(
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
