import Fraction from 'fraction.js';
import type { Range } from '../../../quantities/convert';
import { showNumber } from '../../../quantities/display';
import type { Mention } from './mentions';
import type { Scale } from './scale';
import { partAt } from './subject';
import { lineOf } from './words';

/** The part that a figure plays in what a clause comes to. */
export type Role = 'base' | 'extra' | 'daily' | 'cap' | 'floor';

export interface Term {
  mention: Mention;
  role: Role;
  range: Range;
}

/** `isOpen` where it has no upper bound: `most` then means nothing. */
export type Total = Range & { isOpen?: boolean };

const CAP_BEFORE =
  /\b(?:exceed(?:ing)?|maximum|max|cap|capped|caps|ceiling|limit(?:ed)?|up to|(?:more|greater|higher) than|most|tops? out|stops?|until|total(?:ing)? of|above|beyond)\b(?: \w+){0,6}$/;
const CAP_AFTER = /^(?:\w+ )?(?:maximum|max|cap|at most|in (?:all|total))\b/;
const FLOOR = /\b(?:minimum|at least|less than|sooner than|earlier than)(?: \w+){0,2}$/;
const EXTRA =
  /\b(?:plus|additional|further|another|extra|second|in addition|together with|on top|(?:increased?|extended?|rises?|goes up) by)\b(?: \w+){0,6}$/;
const DAILY =
  /\b(?:(?:per|each|every) (?:\w+ ){0,2}(?:day|diem|week)|daily)\b(?! of (?:each|every))/;
const GREATER =
  /\b(?:greater|higher|larger|longer|later) of\b|\bwhichever (?:\w+ ){1,3}(?:greater|higher|larger|longer|later|more|last)\b/;
const LESSER =
  /\b(?:lesser|lower|smaller|shorter|earlier|sooner) of\b|\bwhichever (?:\w+ ){1,3}(?:less|lesser|lower|smaller|shorter|earlier|sooner|first)\b/;

export function roleOf({ sentence, at, figure }: Mention): Role {
  const { words } = sentence;
  const { from, to } = partAt(sentence, at);
  const previous = words.findLastIndex(
    (word, index) => index < at && word.figure?.placeholder === figure.placeholder,
  );
  const before = lineOf(words, Math.max(from, previous + 1), at);
  const after = lineOf(words, at + 1, to);
  const per = figure.measure && 'per' in figure.measure ? figure.measure.per : undefined;
  const isExtra = EXTRA.test(before) || /^(?:more|extra|additional)\b/.test(after);
  if (figure.placeholder === '<period>')
    return isExtra ||
      /^\w*(?:additional|further|more|extra)/.test(words[at]?.text.split(' ').at(-2) ?? '')
      ? 'extra'
      : 'base';
  if (per === 'day' || per === 'week') return 'daily';
  if (CAP_BEFORE.test(before) || CAP_AFTER.test(after)) return 'cap';
  if (DAILY.test(before) || DAILY.test(after.split('#')[0] ?? '')) return 'daily';
  if (FLOOR.test(before) || /^minimum\b/.test(after)) return 'floor';
  return isExtra ? 'extra' : 'base';
}

/** Whether the sentence picks the greater or the lesser of its figures. */
export function choiceIn({ sentence: { words } }: Mention): 'greater' | 'lesser' | undefined {
  const line = lineOf(words, 0, words.length);
  if (GREATER.test(line)) return 'greater';
  return LESSER.test(line) ? 'lesser' : undefined;
}

const larger = (a: Fraction, b: Fraction): Fraction => (a.gt(b) ? a : b);
const smaller = (a: Fraction, b: Fraction): Fraction => (a.lt(b) ? a : b);
const merge = (a: Range, b: Range, pick: (a: Fraction, b: Fraction) => Fraction): Range => ({
  least: pick(a.least, b.least),
  most: pick(a.most, b.most),
});
/** A daily charge is counted for one month, after which the next rent is due. */
const DAYS_COUNTED = 30;

/** What the terms of one charge or period come to, at the most that the clause allows. */
export function totalOf(terms: Term[], scale: Scale): Total {
  const show = (ranges: Range[]): string[] => ranges.map((range) => scale.showRange(range));
  const withRole = (role: Role): Term[] => terms.filter((term) => term.role === role);
  const step = (text: string, result: Range): Range => {
    scale.steps.push(`${text} = ${scale.showRange(result)}`);
    return result;
  };
  const zero = { least: new Fraction(0), most: new Fraction(0) };

  const [base, ...alternatives] = [...withRole('base'), ...withRole('floor')];
  const choice = (withRole('floor').length === 0 && base && choiceIn(base.mention)) || 'greater';
  let total = base?.range ?? zero;
  for (const { range } of alternatives) {
    const picked = merge(total, range, choice === 'lesser' ? smaller : larger);
    total = step(`the ${choice} of ${show([total, range]).join(' and ')}`, picked);
  }
  for (const { range } of withRole('extra')) {
    const sum = merge(total, range, (a, b) => a.add(b));
    total = total === zero ? range : step(show([total, range]).join(' + '), sum);
  }
  const fixed = total;
  let isOpen = withRole('base').length === 0 && withRole('floor').length > 0;
  for (const { range, mention } of withRole('daily')) {
    const times = timesCharged(mention);
    const count = times.limit ?? times.monthly;
    const sum = merge(total, range, (a, b) => a.add(b.mul(count)));
    const added = `${scale.showRange(range)} × ${count} ${times.unit}s`;
    const result = step(total === zero ? added : `${scale.showRange(total)} + ${added}`, sum);
    total = times.isVague ? { least: total.least.add(range.least), most: result.most } : result;
    isOpen ||= times.limit === undefined;
  }
  for (const { range, mention } of withRole('cap')) {
    const line = lineOf(mention.sentence.words, mention.at - 8, mention.at + 5);
    const capsDailyOnly =
      isOpen &&
      (/\b(?:daily|additional) (?:late )?(?:fee|charge)s\b/.test(line) ||
        range.most.lte(fixed.least));
    const cap = capsDailyOnly && fixed !== zero ? merge(fixed, range, (a, b) => a.add(b)) : range;
    const capped = isOpen ? cap : merge(total, cap, smaller);
    total =
      total === zero
        ? range
        : step(`${scale.showRange(total)}, capped at ${scale.showRange(cap)}`, capped);
    isOpen = false;
  }
  return { ...total, isOpen };
}

/** How often a running charge is made: "for up to five days" is a limit, "until the tenth" is vague. */
function timesCharged({ sentence, at, figure }: Mention): {
  unit: string;
  monthly: number;
  limit: number | undefined;
  isVague: boolean;
} {
  const later = [
    sentence.words.slice(at + 1),
    ...sentence.paragraph.sentences
      .filter(({ start }) => start > sentence.start)
      .map(({ words }) => words),
  ].flat();
  const per = figure.measure && 'per' in figure.measure ? figure.measure.per : undefined;
  const isWeekly = per === 'week' || /^(?:\w+ ){0,3}week\b/.test(lineOf(later, 0, 4));
  const bound = later.findIndex(
    (word, index) =>
      /<period>|<number>/.test(word.figure?.placeholder ?? '') &&
      /\b(?:up to|maximum(?: of)?|exceed|more than|limited to|for|through|until|stops? (?:after|on)|at most)$/.test(
        lineOf(later, index - 3, index),
      ),
  );
  const measure = later[bound]?.figure?.measure;
  const unit = isWeekly ? 'week' : 'day';
  const limit =
    measure?.kind === 'period' && measure.unit === unit ? measure.amount.valueOf() : undefined;
  return {
    unit,
    monthly: isWeekly ? 4 : DAYS_COUNTED,
    limit,
    isVague: bound >= 0 && limit === undefined,
  };
}

/** "Three installments of $900" come to $2,700. */
export function timesInstalments(
  { sentence: { words }, at }: Mention,
  range: Range,
  scale: Scale,
): Range {
  const before = lineOf(words, at - 5, at);
  const counted = /#(?: \w+){0,2} (?:install?ments|payments) of$/.test(before);
  const count = words.slice(0, at).findLast(({ figure }) => figure)?.figure?.measure;
  if (!counted || count?.kind !== 'number') return range;
  const total = merge(range, range, (amount) => amount.mul(count.amount));
  scale.steps.push(
    `${scale.showRange(range)} × ${showNumber(count.amount)} = ${scale.showRange(total)}`,
  );
  return total;
}
