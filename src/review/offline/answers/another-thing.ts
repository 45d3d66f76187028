import { termOf, termsOf } from '../../../search/words';
import { CHARGES, type Asked } from './clues';
import { FAILED_PAYMENT, HOLDING_OVER, sideMattersIn, type Mention } from './labelled';
import { labelAfter, labelBefore } from './labels';
import type { Setting } from './statements';
import { MONEY_LINKS } from './sums';
import { isTopical, termSet } from './topic';

const KINDS_OF_SUM = termSet('deposit rent premium credit allowance interest insurance deductible');
const DENIED =
  /\b(?:not(?! (?:to )?(?:exceed|be |less|more|later|fewer|received|paid|in dispute))|never|no(?! (?:less|more|later|fewer))|waive[ds]?)\b[^,;]*$/i;
const SPECIAL_CASES = [FAILED_PAYMENT, HOLDING_OVER];
const KIND_OF_DATE = /(\w+) date\b/i;
/** The figure is a part of some other sum, or a threshold. */
const NOT_THE_SUM = /\b(?:plus|deducts?|under|over|above|below) $/i;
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
  if (isDenied || isChange || NOT_THE_SUM.test(before)) return true;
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
  const nouns = [leading.at(-1) ?? '', ...(trailing.firm ? [] : trailing.terms)];
  if (nouns.some((noun) => KINDS_OF_SUM.has(noun) && !isAsked(noun))) return true;
  const isNamed = label.some((term) => KINDS_OF_SUM.has(term) || CHARGES.has(term));
  if (clues.length > 1) return isNamed && !label.some(isAsked);
  const isForAnother = trailing.firm && !trailing.terms.some(isAsked);
  return isForAnother || ((isNamed || leading.some(isAsked)) && !leading.every(isAsked));
}
