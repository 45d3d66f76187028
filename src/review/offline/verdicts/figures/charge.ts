import type Fraction from 'fraction.js';
import type { Range } from '../../../../quantities/convert';
import { isTime } from '../language/grammar';
import type { Sentence } from '../language/sentence';
import { lineOf, rateOf, type SentenceWord } from '../language/words';
import type { Scale } from './scale';

/** The part that a figure plays in what a clause comes to. A `running` one is charged each day or week. */
export type ChargeRole = 'base' | 'extra' | 'running' | 'cap' | 'floor';

/** One figure of a charge, in the scale's unit. */
export interface ChargePart {
  sentence: Sentence;
  at: number;
  role: ChargeRole;
  range: Range;
}

/** `isOpen` where the clause sets no upper bound, so that it may come to more than `most`. */
export type Total = Range & { isOpen: boolean };

const CAP_BEFORE =
  /\b(?:exceed(?:ing)?|maximum|cap|capped|limit(?:ed)?|up to|(?:more|greater|higher) than|most)\b(?: \w+){0,6}$/;
const CAP_AFTER = /^(?:\w+ )?(?:maximum|cap|at most|in (?:all|total))\b/;
const FLOOR = /\b(?:minimum|at least(?! of)|less than)(?: \w+){0,2}$/;
const EXTRA =
  /\b(?:plus|additional(?! rent)|further|another|extra|(?:increased?|extended?|rises?) by)\b(?: \w+){0,6}$/;
const RUNNING =
  /\b(?:(?:per|each|every) (?:\w+ ){0,2}(?:day|diem|week)|daily)\b(?! of (?:each|every))/;
const GREATER =
  /\b(?:greater|greatest|higher|highest|larger|longer|later|latest) of\b|\bwhichever (?:\w+ ){1,3}(?:greater|higher|larger|longer|later|last|more)\b/;
const LESSER =
  /\b(?:lesser|least|lower|lowest|smaller|shorter|earlier|earliest|sooner) of\b|\bwhichever (?:\w+ ){1,3}(?:less|lesser|lower|smaller|shorter|earlier|sooner|first)\b/;
const MARGIN =
  /\b(?:rate|base|prime) (?:\w+ )*plus #|# (?:\w+ ){0,2}(?:above|over|in excess of) (?:\w+ ){0,6}(?:rate|prime|base)\b/;
/** A running charge is counted for one month, after which the next rent is due. */
const TIMES_A_MONTH = { day: 30, week: 4 };

/** `isAskedFor` where a phrase of the rule takes in the figure, as `<percentage> above base` does. */
export function roleOf(sentence: Sentence, at: number, isAskedFor: boolean): ChargeRole {
  const { words } = sentence;
  const word = words[at];
  const { from, to } = sentence.partAt(at);
  const kind = word?.figure?.placeholder;
  const previous = words.slice(0, at).findLastIndex(({ figure }) => figure?.placeholder === kind);
  const before = lineOf(words, Math.max(from, previous + 1), at);
  const [after = ''] = lineOf(words, at + 1, to).split('#');
  // In "interest plus a late charge of 5%", the figure is the whole charge.
  const isFirstNamed = previous < 0 && /\bplus(?: \w+){4,}$/.test(before);
  const isExtra =
    (EXTRA.test(before) && !isFirstNamed) ||
    /\b(?:(?<!or )more|extra|additional|further)\b/.test(word?.text ?? '');
  const isMargin = MARGIN.test(
    [lineOf(words, at - 8, at), lineOf(words, at + 1, at + 10)]
      .map((side) => side.replaceAll('#', 'n'))
      .join(' # '),
  );
  if (!word || isTime(word) || (isMargin && rateOf(word) !== 'day')) {
    return (isTime(word) ? isExtra : !isAskedFor) ? 'extra' : 'base';
  }
  // Rent that is counted by the day is still one rate: "for each day, 150% of the daily rent".
  const isRate = isRentOrMore(word) || (isExtra && /\bdaily (?:\w+ )?rent/.test(before));
  if (!isRate && (rateOf(word) === 'day' || rateOf(word) === 'week')) return 'running';
  if (CAP_BEFORE.test(before) || CAP_AFTER.test(after)) return 'cap';
  if (!isRate && rateOf(word) !== 'year' && (RUNNING.test(before) || RUNNING.test(after)))
    return 'running';
  if (FLOOR.test(before)) return 'floor';
  return isExtra ? 'extra' : 'base';
}

function isRentOrMore({ figure, text }: SentenceWord): boolean {
  const measure = figure?.measure;
  return measure?.kind === 'percentage'
    ? measure.amount.gte(100)
    : measure?.kind === 'rent' && measure.amount.gte(1) && /%|cent|times|twice|double/.test(text);
}

/** Which of its figures a sentence picks, if it gives a choice. */
export function choiceIn({ words }: Sentence): 'greater' | 'lesser' | undefined {
  const line = lineOf(words, 0, words.length);
  if (GREATER.test(line)) return 'greater';
  return LESSER.test(line) ? 'lesser' : undefined;
}

type Operation = (a: Fraction, b: Fraction) => Fraction;
const OPERATIONS = {
  greater: (a, b) => (a.gt(b) ? a : b),
  lesser: (a, b) => (a.lt(b) ? a : b),
  sum: (a, b) => a.add(b),
} satisfies Record<string, Operation>;

/** What the parts of one charge or period come to, at the most that their clause allows. */
export function totalOf(parts: ChargePart[], scale: Scale): Total | undefined {
  // Against a limit such as "£1,000 a month", a weekly sum has been converted, and does not run on.
  const withRole = (...roles: ChargeRole[]): ChargePart[] =>
    parts.filter(({ role }) => roles.includes(scale.isRate && role === 'running' ? 'base' : role));
  const combine = (a: Range | undefined, b: Range, how: keyof typeof OPERATIONS): Range => {
    if (!a) return b;
    const [one, two, apply] = [scale.showRange(a), scale.showRange(b), OPERATIONS[how]];
    const step = how === 'sum' ? `${one} + ${two}` : `the ${how} of ${one} and ${two}`;
    return scale.step(step, { least: apply(a.least, b.least), most: apply(a.most, b.most) });
  };
  const [bases, running] = [withRole('base'), withRole('running')];
  const choice = bases[0] && choiceIn(bases[0].sentence);
  let total: Range | undefined;
  for (const { range } of bases) total = combine(total, range, choice ?? 'greater');
  for (const { range } of withRole('floor')) total = combine(total, range, 'greater');
  for (const { range, sentence } of withRole('extra')) {
    // In "the lesser of 10% and prime plus 4%", the other choice may be anything lower.
    const isOtherChoice =
      choice === 'lesser' &&
      sentence === bases[0]?.sentence &&
      MARGIN.test(lineOf(sentence.words, 0, sentence.words.length));
    total =
      total && isOtherChoice
        ? { ...total, least: total.least.mul(0) }
        : combine(total, range, 'sum');
  }
  // "At least $50", "a further $50" and "the greater of $50 and the costs" leave the sum open.
  // "30 days after the later of …" chooses only where the time starts.
  const [only] = bases.filter(
    ({ sentence: { words }, at }) =>
      bases.length === 1 &&
      !(
        isTime(words[at]) &&
        /^# (?:after|of|from|following)/.test(lineOf(words, at, at + 2)) &&
        !GREATER.test(lineOf(words, 0, at))
      ),
  );
  let isOpen = bases.length === 0 || (choice === 'greater' && !!only);
  const fixed = total;
  for (const part of running) {
    const { unit, times, isBounded } = durationOf(part);
    const { least, most } = part.range;
    const run = { least: least.mul(times), most: most.mul(times) };
    total = combine(
      total,
      scale.step(`${scale.showRange(part.range)} × ${times} ${unit}s`, run),
      'sum',
    );
    isOpen = !isBounded;
  }
  for (const { range, sentence } of withRole('cap')) {
    // A cap may be on the daily charges alone, and not on the first fee with them.
    const isOnRunning =
      running.length > 0 &&
      /\b(?:daily|additional) (?:late )?(?:fee|charge)s/i.test(sentence.provision.text);
    const cap = fixed && isOnRunning ? combine(fixed, range, 'sum') : range;
    const capped = isOpen ? cap : combine(total, cap, 'lesser');
    total =
      total && isOpen
        ? scale.step(`${scale.showRange(total)} or more, capped at ${scale.showRange(cap)}`, capped)
        : capped;
    isOpen = false;
  }
  return total && { ...total, isOpen };
}

/** How long a running charge goes on: "for up to five days", or else a month and more. */
function durationOf({ sentence, at }: ChargePart): {
  unit: string;
  times: number;
  isBounded: boolean;
} {
  const later = sentence.words.slice(at);
  const isWeekly =
    (later[0] && rateOf(later[0]) === 'week') || /\bweek\b/.test(lineOf(later, 1, 6));
  const unit = isWeekly ? 'week' : 'day';
  const bound = later.find(
    (it, index) =>
      isTime(it) && /\b(?:up to|maximum of|exceed|for)$/.test(lineOf(later, index - 2, index)),
  )?.figure?.measure;
  const isBounded = bound?.kind === 'period' && bound.unit === unit;
  return { unit, times: isBounded ? bound.amount.valueOf() : TIMES_A_MONTH[unit], isBounded };
}
