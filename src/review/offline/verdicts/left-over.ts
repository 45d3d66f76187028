import { isExcepted } from './exceptions';
import { isOthers } from './figures/actors';
import {
  hasComma,
  isAmount,
  isModal,
  isParty,
  isTime,
  isVerb,
  prepositionOf,
  runStart,
  startingPointOf,
  tailOf,
} from './language/grammar';
import { findPhrases, hasPhrase } from './language/phrases';
import { ENDINGS, isManner } from './language/word-lists';
import { lineOf, oneOf, type SentenceWord } from './language/words';
import type { Ruling } from './ruling';
import { findOwn, isForeign, isOwn, type Subject } from './subject';

/** These say how a thing is done. Any other may say when, where or for whom, and so narrow it. */
const saysHow = oneOf('by under less into via through');
const opensSetting = oneOf(
  'in on at for during after before from until throughout between while with as once beginning starting commencing',
);
const grantsRight = oneOf('may can right entitled permit allow access');
const NARROWING =
  /\b(?:(?:during|after|until|for|in|through|following) (?:first|initial|second|third|(?:four|fif|six|seven|eigh|nin|ten|\d)th) (?:(?!days? )\S+ ){0,3}(?:year|month|term)s?|during term time|(?:tenant|resident)s? who|first instal+ment|to first (?!day)\w+|initially)\b/;
const ADDS =
  /^(?:including|in (?:compliance|accordance)|as long as \w+ (?:lives?|rents?|occup\w+))\b/;

/** Whether the word at an index is one that neither the rule nor any clause accounts for. */
type IsUnknown = (at: number) => boolean;

/**
 * Wording in a passing sentence that nothing accounts for. No list knows every way to narrow a
 * promise or take it back, so what is not known stops a pass.
 */
export function leftOverIn(subject: Subject, ruling: Ruling): string | undefined {
  const { sentence, read, calculations } = ruling;
  const { words } = sentence;
  const places = read.map((word) => words.indexOf(word));
  const last = Math.max(...places);
  const listed = new Set(findPhrases(subject.exceptFor, words).flatMap(({ at }) => at));
  const isUnknown: IsUnknown = (at) =>
    isForeign(subject, words[at]) &&
    !isOwnCost(words, at) &&
    !listed.has(at) &&
    !isExcepted(subject, sentence, at);
  const word =
    inSetting(ruling, last, isUnknown) ??
    afterName(subject, ruling, last, isUnknown) ??
    beforeAct(ruling, last, isUnknown) ??
    (calculations.length > 0
      ? afterFigure(subject, ruling, last, isUnknown)
      : afterProvision(subject, ruling, last, isUnknown));
  return word?.text ?? narrowingIn(ruling, last);
}

/** A word of manner, or the name before one ("at Plains Bank"), unless it sets a time or a condition. */
function isHarmless(words: SentenceWord[], at: number): boolean {
  const isName = isManner(words[at + 1]) && !words[at + 1]?.mark;
  const isTerm =
    /^(?:before|until) /.test(lineOf(words, at - 1, at + 1)) ||
    words[at + 1]?.text === 'permitting';
  return (isManner(words[at]) || isName) && !isTerm;
}

/** "At its own expense" takes nothing from a promise, but "at the other party's expense" does. */
function isOwnCost(words: SentenceWord[], at: number): boolean {
  const payer = words.slice(Math.max(0, at - 4), at).find((it) => it.isPossessive && it.party);
  return (
    /\bat (?:\w+ ){0,2}(?:cost and )?(?:cost|expense)$/.test(lineOf(words, at - 5, at + 1)) &&
    (!payer || payer.party === words.find(isParty)?.party)
  );
}

/** "[In winter,] Landlord shall …" and "Landlord shall[, in winter,] …". */
function inSetting(
  { sentence }: Ruling,
  last: number,
  isUnknown: IsUnknown,
): SentenceWord | undefined {
  const { words } = sentence;
  const own = words.findIndex(({ start }) => start >= sentence.start);
  return words.find((_, at) => {
    if (at < own || at >= last) return false;
    const start = runStart(words, own, at);
    const end = words.findIndex((it, index) => index > at && hasComma(it));
    const isApart = start === own || isModal(words[start - 1]);
    return isApart && end > 0 && end <= last && opensSetting(words[start]) && isUnknown(at);
  });
}

/** "Repairs [to the furnace]" are not all repairs. */
function afterName(
  subject: Subject,
  { sentence }: Ruling,
  last: number,
  isUnknown: IsUnknown,
): SentenceWord | undefined {
  const { words } = sentence;
  const tails = findOwn(subject.about, subject, words).map((name) =>
    tailOf(words, name.last).filter((at) => at < last),
  );
  const unknown = tails.map((tail) =>
    tail.find(
      (at) =>
        (isUnknown(at) && !isManner(words[at])) || (!subject.limit && words[at]?.text === 'less'),
    ),
  );
  return unknown.includes(undefined) ? undefined : words[unknown[0] ?? -1];
}

/** "Is [encouraged] to insure" is no duty, and "may [ask] to audit" no right. */
function beforeAct(
  { sentence }: Ruling,
  last: number,
  isUnknown: IsUnknown,
): SentenceWord | undefined {
  const { words } = sentence;
  return words.find(
    (word, at) =>
      at >= sentence.partAt(last).from &&
      at < last &&
      isParty(words[at - 2]) &&
      isVerb(words[at - 1]) &&
      words[at + 1]?.text === 'to' &&
      (isUnknown(at) || (word.text === 'request' && words[at - 1]?.text === 'may')),
  );
}

/** "And …" only adds to a provision, and "or delayed" is one more word for it. */
function afterProvision(
  subject: Subject,
  { sentence }: Ruling,
  last: number,
  isUnknown: IsUnknown,
): SentenceWord | undefined {
  const { words } = sentence;
  for (let at = last + 1; at < sentence.partAt(last).to; at++) {
    const [before, word, next] = [words[at - 1], words[at], words[at + 1]];
    if (ADDS.test(lineOf(words, at, at + 5))) break;
    // "… and bill it to Tenant" adds nothing.
    if (word?.text === 'and' && !isOwn(subject, next))
      return /^(?:it|them|same|tenant|landlord)$/.test(lineOf(words, at + 2, at + 3)) &&
        isUnknown(at + 1)
        ? next
        : undefined;
    if (
      word &&
      isAmount(word) &&
      !isTime(word) &&
      !subject.limit &&
      !subject.requirement.figures[0] &&
      /\b(?:to|of|than|exceed)$/.test(lineOf(words, last, at))
    )
      return word;
    if (word?.text === 'other' && !hasComma(word) && !/^(?:or|and)$/.test(before?.text ?? ''))
      return word;
    const isListed =
      /^(?:n?or|neither)$/.test(before?.text ?? '') ||
      (hasComma(word) && !word?.mark.includes('('));
    if (!isListed && !isHarmless(words, at) && isUnknown(at)) return word;
  }
  return undefined;
}

function afterFigure(
  subject: Subject,
  { sentence }: Ruling,
  last: number,
  isUnknown: IsUnknown,
): SentenceWord | undefined {
  const { words } = sentence;
  const [, startEnd] = isTime(words[last])
    ? startingPointOf(words, last, sentence.partAt(last).to)
    : [last, last];
  const ending = words.findIndex(
    ({ term }, at) => at > last && at < startEnd && ENDINGS.includes(term),
  );
  const isRight = !!subject.test.at_least && !!subject.test.near && words.some(grantsRight);
  return words.find((_, at) => {
    if (at <= last || !isUnknown(at)) return false;
    const { from, to } = sentence.partAt(at);
    if (from > last && (words.slice(from, to).some(isAmount) || isOthers(subject, sentence, at)))
      return false;
    if (hasPhrase(subject.notNear, words.slice(Math.max(last + 1, runStart(words, from, at)), to)))
      return false;
    if (at < startEnd && ending < 0) return true;
    if (at <= ending || isHarmless(words, at)) return false;
    // The purposes for which a party may act only narrow its right.
    if (isRight && /\b(?:to|for)\b/.test(lineOf(words, Math.max(from, last), at))) return false;
    const preposition = prepositionOf(words, last, at);
    return (
      preposition === undefined ||
      !saysHow(words[preposition]) ||
      /^by (?!giving|mailing|sending|serving|posting)\w+ing$/.test(
        lineOf(words, preposition, preposition + 2),
      ) ||
      words[preposition - 1]?.text === 'or'
    );
  });
}

/** Each word of "during the first year" and "tenants who" is plain, but together they narrow. */
function narrowingIn({ sentence, read }: Ruling, last: number): string | undefined {
  const { from, to } = sentence.partAt(last);
  const texts = sentence.words
    .slice(from, to)
    .map((word) =>
      read.includes(word) && word.figure ? '#' : `${hasComma(word) ? ', ' : ''}${word.text}`,
    );
  return NARROWING.exec(texts.join(' ').toLowerCase())?.[0];
}
