import { termOf, termsOf } from '../../../search/words';
import { CHARGES, type Asked } from './clues';
import { FAILED_PAYMENT, HOLDING_OVER, sideMattersIn, type Mention } from './labelled';
import { labelAfter, labelBefore } from './labels';
import type { Setting } from './statements';
import { MONEY_LINKS } from './sums';
import { isTopical, termSet } from './topic';

/** The parts of a sentence that bear on one of its figures. */
export interface OwnWords {
  /** The few words on either side. */
  beside: string;
  own: string;
  /** The earlier parts that hold no rival figure. */
  shared: string;
}

/** A sentence goes on to another duty. */
const NEXT_PART =
  /;|, (?:and|but) | (?:and|but) (?=(?:[\w’']+ ){0,2}(?:shall|must|will|may|is|are) )/gi;
/** Between two figures, the words before the last of these are the first one's. */
const JOINT = /[,\t]| (?:and|n?or|plus|together with|less) /gi;
const WORDS_BESIDE = 3;

export function ownWords(mention: Mention, rivals: Mention[]): OwnWords {
  const { figure, statement } = mention;
  const { text } = statement;
  const duties = [...text.matchAll(NEXT_PART)].map(({ index }) => index);
  const joints = rivals.slice(1).flatMap((next, at) => {
    const [from, to] = [rivals[at]?.figure.end ?? 0, next.figure.start];
    if (duties.some((cut) => from <= cut && cut < to)) return [];
    const gap = [...text.slice(from, to).matchAll(JOINT)];
    const joint = gap.find(([sign]) => sign === '\t') ?? gap.at(-1);
    return joint ? from + joint.index : [];
  });
  const addition = text.indexOf(' and ', figure.end);
  const cuts = [0, ...duties, ...joints, ...(addition < 0 ? [] : [addition])].sort((a, b) => a - b);
  const parts = cuts.map((start, at) => ({ start, end: cuts[at + 1] ?? text.length }));
  const holdsFigure = ({ start, end }: (typeof parts)[number], other: Mention): boolean =>
    start <= other.figure.start && other.figure.start < end;
  const own = parts.find((part) => holdsFigure(part, mention));
  const before = text.slice(own?.start, figure.start).trimEnd().split(/\s/);
  const after = text.slice(figure.end, own?.end).trimStart().split(/\s/);
  return {
    beside: [...before.slice(-WORDS_BESIDE), ...after.slice(0, WORDS_BESIDE)].join(' '),
    own: text.slice(own?.start, own?.end),
    shared: parts
      .filter(
        (part) => part.start < figure.start && !rivals.some((rival) => holdsFigure(part, rival)),
      )
      .map(({ start, end }) => text.slice(start, end))
      .join(' '),
  };
}

const KINDS_OF_SUM = termSet('deposit rent premium credit allowance interest insurance deductible');
const DENIED =
  /\b(?:not(?! (?:to )?(?:exceed|be |less|more|later|fewer|received|paid|in dispute))|never|no longer|waive[ds]?)\b[^,;]*$/i;
const SPECIAL_CASES = [FAILED_PAYMENT, HOLDING_OVER];
const KIND_OF_DATE = /(\w+) date\b/i;
const PART_OF_A_SUM = /\b(?:plus|deducts?) $/i;
const CHANGES_BY = /\b(?:increase|reduce|rise|goe)[ds]?(?: up)? by $/i;
const SETS_A_LIMIT = /\b(?:more|longer) than $/i;

/** Whether the words that name a figure show it to be something other than what was asked. */
export function isAnotherThing(
  { figure, before, after }: Mention,
  own: string,
  setting: Setting,
  { question, clues }: Asked,
): boolean {
  const isAsked = (term: string): boolean =>
    clues.some(({ ways }) => ways.some((way) => way.includes(` ${term} `)));
  const isDenied = DENIED.test(before) && !SETS_A_LIMIT.test(before);
  const isChange = CHANGES_BY.test(before) && !isAsked(termOf('increase'));
  if (isDenied || isChange || PART_OF_A_SUM.test(before)) return true;
  const context = `${setting.heading} ${own}`;
  const side = sideMattersIn(context);
  if (side.length > 0 && !side.some(isAsked)) return true;
  if (SPECIAL_CASES.some((words) => words.test(context) && !words.test(question))) return true;
  if (figure.kind === 'date')
    return !termsOf(KIND_OF_DATE.exec(before)?.[1] ?? '')
      .filter(isTopical)
      .every(isAsked);
  if (figure.kind === 'period') return false;
  const trailing = labelAfter(after, MONEY_LINKS);
  const leading = labelBefore(before, MONEY_LINKS, true).terms;
  const label = [...leading, ...(trailing.firm ? trailing.terms : [])];
  const isNamed = label.some((term) => KINDS_OF_SUM.has(term) || CHARGES.has(term));
  if (clues.length > 1) return isNamed && !label.some(isAsked);
  const isForAnother = trailing.firm && !trailing.terms.some(isAsked);
  return isForAnother || ((isNamed || leading.some(isAsked)) && !leading.every(isAsked));
}
