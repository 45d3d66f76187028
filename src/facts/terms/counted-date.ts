import type { Document } from '../../document/document';
import { findFigures } from '../../quantities/find';
import { addTo, showDate } from '../calendar';
import type { Statement } from '../fact';
import type { Provision } from '../text/provisions';
import { startOf } from './start';

const NTH = String.raw`the (?<nth>[\w-]+)(?: \(\w+\))?`;
const START = String.raw`the (?:(?:term |lease )?commencement date|(?:start|commencement|beginning) of the term)`;
const ANNIVERSARY = new RegExp(`^${NTH} anniversary of ${START}`, 'i');
const LAST_DAY = new RegExp(
  String.raw`^the (?:last day|end|expiration) of ${NTH} (?<unit>lease year|(?:full )?(?:calendar )?month)(?: of the (?:initial |lease )?term)?`,
  'i',
);
/** Whatever else follows the words may move the day, or make it one of several. */
const ENDS_THERE = /^(?: \([^()]*\))?(?:\.$|,? (?:by|upon|on) (?!or\b))/i;
/** A Lease Year may run from another day than the start. */
const OTHER_YEAR =
  /\blease year\b[^.]{0,250}\b(?:rent commencement|calendar year|january 1|december 31|opens? for business)/i;

/** The day that `words` open with, where they count it from the start of the term. */
export function countedDate(
  document: Document,
  provision: Provision,
  words: string,
): Statement<string> | undefined {
  const match = ANNIVERSARY.exec(words) ?? LAST_DAY.exec(words);
  if (!match) return undefined;
  const { nth = '', unit } = match.groups ?? {};
  const [count] = findFigures(`x ${nth} x`);
  const { value: start, history, quotes } = startOf(document);
  const isCountable = !unit || (!!start?.endsWith('-01') && !OTHER_YEAR.test(document.text));
  if (
    !start ||
    history.length > 1 ||
    count?.kind !== 'number' ||
    !isCountable ||
    !ENDS_THERE.test(words.slice(match[0].length))
  )
    return { quotes: [provision] };
  const months = count.amount.valueOf() * (/month/i.test(unit ?? '') ? 1 : 12);
  const value = addTo(addTo(start, { months }), { days: unit ? -1 : 0 });
  const sum = `${showDate(start)} + ${months} months${unit ? ' − 1 day' : ''} = ${showDate(value)}`;
  return {
    quotes: [provision, ...quotes],
    stated: { value, words: showDate(value), calculations: [sum] },
  };
}
