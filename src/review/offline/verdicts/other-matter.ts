import { hasComma, isModal, isParty, isTime, prepositionOf } from './language/grammar';
import type { PhraseMatch } from './language/phrases';
import type { Sentence } from './language/sentence';
import { isDescribing, isMatter, isPlain } from './language/word-lists';
import { lineOf, oneOf, type SentenceWord } from './language/words';
import { findOwn, foreignIn, isForeign, isOwn, namesSubject, type Subject } from './subject';

// Each of these finds the word that shows a statement to be about something else than the subject.

const isBeforeVerb = oneOf('shall will may must can should to not be also hereby and or');
const LIST_WORDS = 40;
/** With so many unknown words beside it, a bare name such as "deposit" may be another thing's. */
const OTHER_SUBJECT_WORDS = 2;
const COMPLEMENT_WORDS = 4;

/** "Pet deposit" is not "deposit", nor is to "cancel the cleaning plan" to "cancel". */
export function modifierOf(
  subject: Subject,
  words: SentenceWord[],
  match: PhraseMatch,
): SentenceWord | undefined {
  const joins = (index: number): boolean =>
    !words[index]?.hasArticle && !/[^-]/.test(words[index]?.mark ?? '');
  const isKnown = (word?: SentenceWord): boolean =>
    isOwn(subject, word) || (!!word && isDescribing(word));
  let start = match.first;
  while (joins(start) && isKnown(words[start - 1])) start--;
  const opener = words[start - 2];
  const isAct =
    joins(start - 1) &&
    (isBeforeVerb(opener) || isParty(opener) || /^non?$/.test(opener?.text ?? ''));
  const isModified =
    joins(start) && !isAct && !words[match.first]?.figure && isForeign(subject, words[start - 1]);
  return isModified ? words[start - 1] : objectOf(subject, words, match);
}

export function objectOf(
  subject: Subject,
  words: SentenceWord[],
  { last }: PhraseMatch,
): SentenceWord | undefined {
  let end = last + 1;
  while (!words[end]?.mark && (isOwn(subject, words[end]) || words[end]?.isPossessive)) end++;
  const next = words[end];
  const isNoun = next && !next.mark && !words[last]?.figure && !/(?:ed|ly)$/.test(next.text);
  return isNoun && isForeign(subject, next) ? next : undefined;
}

/** "Notice [of water shut-offs]" is no notice of entry. */
export function complementOf(
  subject: Subject,
  words: SentenceWord[],
  { last }: PhraseMatch,
): SentenceWord | undefined {
  const link = words[last + 1];
  if (!link || link.mark || !/^(?:of|before|whether)$/.test(link.text)) return undefined;
  const rest = words.slice(last + 2, last + 2 + COMPLEMENT_WORDS);
  const end = rest.findIndex((word) => isPlain(word) || hasComma(word));
  return foreignIn(subject, end < 0 ? rest : rest.slice(0, end));
}

/** Going by the object, the act and the heading of the statement that holds the word at `at`. */
export function otherMatterOf(
  subject: Subject,
  sentence: Sentence,
  at: number,
): SentenceWord | undefined {
  const { words, paragraph } = sentence;
  const { from, to } = sentence.partAt(at);
  const isApart = ({ first, last }: PhraseMatch): boolean =>
    words
      .slice(Math.min(last, at) + 1, Math.max(first, at) + 1)
      .some(({ mark, text }) => mark.includes(';') || (mark.includes(')') && text === 'if'));
  const named = findOwn(subject.about, subject, words);
  const modifiers = named.filter((it) => !isApart(it)).map((it) => modifierOf(subject, words, it));
  // Each item of a long list is a case of its own.
  const isItem = named.length > 0 && modifiers.length === 0 && words.length > LIST_WORDS;
  if (isItem && !namesSubject(subject, paragraph.headings[0] ?? []))
    return foreignIn(subject, words.slice(from)) ?? words[at];
  if (modifiers.length > 0 && modifiers.every(Boolean)) return modifiers[0];
  const [heading = []] = paragraph.headings;
  const foreign = words
    .slice(from, to)
    .filter(
      (it, index) =>
        isForeign(subject, it) && prepositionOf(words, from, from + index) === undefined,
    );
  // Where only a neighbour names the subject, the statement must bring in nothing of its own.
  const isTold = (word: SentenceWord): boolean =>
    words.indexOf(word) < at || words[words.indexOf(word) - 1]?.text === 'to';
  if (modifiers.length === 0 && foreign.some(isTold)) return foreign.find(isTold);
  const isHeaded = heading.some((it) => isOwn(subject, it));
  if (!isHeaded && !isTime(words[at]) && foreign.length >= OTHER_SUBJECT_WORDS) return foreign[0];
  // Under "Casualty" a notice is not the usual one, nor under "Pets" a deposit.
  const setting = [
    ...heading,
    ...((subject.test.near ? undefined : sentence.earlier[0]?.words) ?? []),
  ].filter(isMatter);
  const title = isHeaded ? undefined : foreignIn(subject, modifiers.length > 0 ? setting : heading);
  const modals = [...words.keys()].slice(from, to).filter((index) => isModal(words[index]));
  const modal = modals.findLast((index) => index < at) ?? modals[0];
  if (title || modal === undefined) return title;
  if (words[modal]?.text === 'may' && isForeign(subject, words[modal - 1])) return words[modal - 1];
  return otherActOf(subject, words, modal, at);
}

/** The verb after a modal, where it stands before `at` and is not the rule's: "shall [release] Tenant". */
export function otherActOf(
  subject: Subject,
  words: SentenceWord[],
  modal: number,
  at: number,
): SentenceWord | undefined {
  const act = words.findIndex(
    (it, index) => index > modal && !isPlain(it) && !isDescribing(it) && !it.text.endsWith('ly'),
  );
  const isPaired =
    /^(?:\w+ )?(?:and|or)\b/.test(lineOf(words, act + 1, act + 3)) || hasComma(words[act + 1]);
  const isAct =
    isBeforeVerb(words[act - 1]) && !words[act]?.hasArticle && act < Math.max(at, modal + 3);
  return isAct && !isPaired ? foreignIn(subject, words.slice(act, act + 1)) : undefined;
}
