import { isTime } from '../language/grammar';
import { findPhrases, hasPhrase } from '../language/phrases';
import { lineOf, rateOf, type Word } from '../language/words';
import type { Subject } from '../subject';
import type { Mention } from './mentions';

/** The part that a figure plays in what a clause comes to. A `running` one is charged each day or week. */
export type Role = 'base' | 'extra' | 'running' | 'cap' | 'floor';

const CAP_BEFORE =
  /\b(?:exceed(?:ing)?|maximum|max|cap|capped|caps|ceiling|limit(?:ed)?|up to|(?:more|greater|higher) than|most|tops? out|stops?|until|total(?:ing)? of|above|beyond)\b(?: \w+){0,6}$/;
const CAP_AFTER = /^(?:\w+ )?(?:maximum|max|cap|at most|in (?:all|total))\b/;
const FLOOR = /\b(?:minimum|at least|less than)(?: \w+){0,2}$/;
const EXTRA =
  /\b(?:plus|additional(?! rent)|further|another|extra|second|in addition(?! to)|together with|on top|(?:increased?|extended?|rises?|goes up) by)\b(?: \w+){0,6}$/;
const RUNNING =
  /\b(?:(?:per|each|every) (?:\w+ ){0,2}(?:day|diem|week)|daily)\b(?! of (?:each|every))/;
const GREATER =
  /\b(?:greater|higher|larger|longer) of\b|\bwhichever (?:\w+ ){1,3}(?:greater|higher|larger|longer|more)\b/;
const LATER = /\blater of\b|\bwhichever (?:\w+ ){1,3}(?:later|last)\b/;
const LESSER =
  /\b(?:lesser|lower|smaller|shorter|earlier|sooner) of\b|\bwhichever (?:\w+ ){1,3}(?:less|lesser|lower|smaller|shorter|earlier|sooner|first)\b/;
const PER_PERSON =
  /\b(?:each|per) (?:of (?:# )?)?(?:tenant|resident|lessee|occupant|person|adult|roommate)/;
const PLUS_COSTS = /^(?:\w+ )?plus (?:\w+ ){0,3}(?:charges|costs|fees|expenses)\b[^#]*$/;
const MARGIN = /plus #|# (?:plus|above|over|in excess)/;
const OVER_A_RATE = /\b(?:rate|base|prime) (?:\w+ )*plus #|# (?:above|over)\b/;
const BOUND =
  /\b(?:up to|maximum(?: of)?|exceed|more than|limited to|for|through|until|stops? (?:after|on)|at most)$/;

export function roleOf({ sentence, at, word, figure }: Mention): Role {
  const { words } = sentence;
  const { from, to } = sentence.partAt(at);
  const previous = words
    .slice(0, at)
    .findLastIndex((it) => it.figure?.placeholder === figure.placeholder);
  const before = lineOf(words, Math.max(from, previous + 1), at);
  const [after = ''] = lineOf(words, at + 1, to).split('#');
  const isExtra =
    EXTRA.test(before) ||
    /\b(?:(?<!or )more|extra|additional|further)\b/.test(word.text) ||
    /^(?:more|extra)\b/.test(after);
  // "$600 at signing and $600 on moving in" are two payments.
  const isNextPayment =
    before === 'and' &&
    [previous, at].every((index) => /^(?:at|on|upon|by)$/.test(words[index + 1]?.text ?? ''));
  if (isNextPayment && !isTime(word)) return 'extra';
  if (isTime(word)) return isExtra ? 'extra' : 'base';
  if (rateOf(word) === 'day' || rateOf(word) === 'week') return 'running';
  if (CAP_BEFORE.test(before) || CAP_AFTER.test(after)) return 'cap';
  // "3% above base rate, calculated daily" is still a rate for the year.
  const isYearly = rateOf(word) === 'year' || isMargin(words, at);
  if (!isYearly && (RUNNING.test(before) || RUNNING.test(after))) return 'running';
  if (FLOOR.test(before) || /^minimum\b/.test(after)) return 'floor';
  return isExtra ? 'extra' : 'base';
}

function isMargin(words: Word[], at: number): boolean {
  const isRate = words[at]?.figure?.placeholder === '<percentage>';
  return isRate && OVER_A_RATE.test(lineOf(words, at - 8, at + 3));
}

/** Which of its figures a sentence picks, if it gives a choice. */
export function choiceIn({
  sentence: { words },
}: Mention): 'greater' | 'later' | 'lesser' | undefined {
  const line = lineOf(words, 0, words.length);
  if (GREATER.test(line)) return 'greater';
  if (LATER.test(line)) return 'later';
  return LESSER.test(line) ? 'lesser' : undefined;
}

/** How long a running charge goes on: "for up to five days" is 5, and "until the tenth" is vague. */
export function durationOf({ sentence, at, word }: Mention): {
  unit: 'day' | 'week';
  times: number | 'open' | 'vague';
} {
  const later = [sentence.words.slice(at + 1), ...sentence.later.map(({ words }) => words)].flat();
  const unit = rateOf(word) === 'week' || /\bweek\b/.test(lineOf(later, 0, 4)) ? 'week' : 'day';
  const bound = later.find(
    (each, index) =>
      (isTime(each) || each.figure?.placeholder === '<number>') &&
      BOUND.test(lineOf(later, index - 3, index)),
  );
  if (!bound) return { unit, times: 'open' };
  const measure = bound.figure?.measure;
  return {
    unit,
    times: measure?.kind === 'period' && measure.unit === unit ? measure.amount.valueOf() : 'vague',
  };
}

/** 3, for the sum in "three installments of $900". */
export function instalmentsOf({ sentence: { words }, at }: Mention): number {
  const isCounted = /#(?: \w+){0,2} (?:install?ments|payments) of$/.test(lineOf(words, at - 5, at));
  const count = words.slice(0, at).findLast(({ figure }) => figure)?.figure?.measure;
  return isCounted && count?.kind === 'number' ? count.amount.valueOf() : 1;
}

/** Whether a cap is on the running charges alone, and not on the first fee with them. */
export function capsOnlyRunning({ sentence, at }: Mention): boolean {
  return /\b(?:daily|additional) (?:late )?(?:fee|charge)s\b/.test(
    lineOf(sentence.words, at - 8, at + 5),
  );
}

/** Whether a sum is due from each of an unknown number of people. */
export function isPerPerson({ sentence: { words }, word }: Mention): boolean {
  return word.figure?.measure?.kind === 'money' && PER_PERSON.test(lineOf(words, 0, words.length));
}

/** "$25 plus the bank's charges", or for a rate "prime plus 4%", unless the rule allows for it. */
export function addsUnknown(subject: Subject, { sentence, at }: Mention, isRate: boolean): boolean {
  const { words } = sentence;
  if (isRate && MARGIN.test(lineOf(words, at - 1, at + 3))) {
    return !findPhrases(subject.near, words).some((match) => match.at.includes(at));
  }
  const after = words.slice(at + 1);
  return PLUS_COSTS.test(lineOf(after, 0, 8)) && !hasPhrase(subject.notNear, after);
}
