import type { Document } from '../../document/document';
import { clausesAt, textOf } from '../../document/places';
import type { TimeUnit } from '../../quantities/quantity';
import type { Evidence } from '../evidence';
import type { ClaimedFigure } from './mentions';

const rate = (units: string, adverbs: string): RegExp =>
  new RegExp(
    String.raw`(?:\b(?:per|an?|any|each|every) (?:[\w-]+ ){0,2}|\/ ?)(?:${units})\b(?!['’])|\b(?:${adverbs})\b`,
    'i',
  );

const SAYS_RATE: Record<TimeUnit, RegExp> = {
  hour: rate('hour|hr', 'hourly'),
  day: rate('day|diem|night', 'daily'),
  'business-day': rate('day', 'daily'),
  week: rate('week|wk', String.raw`weekly|p\.?w`),
  month: rate('month|mo', String.raw`monthly|p\.?c\.?m`),
  year: rate('year|yr|annum', String.raw`yearly|annual(?:ly|i[sz]ed)?|p\.?a|APR`),
};

/** The quoted sums that the text gives a rate, such as "per month", which the quotes do not. */
export function addedRates(
  document: Document,
  evidence: Evidence[],
  quoted: ClaimedFigure[],
): string[] {
  const context = evidence.map((quote) => contextOf(document, quote)).join('\n');
  return quoted
    .filter((mention) => 'per' in mention && mention.per && !SAYS_RATE[mention.per].test(context))
    .map(({ text }) => text);
}

/** A row of a table or a line of a form takes its rate from what stands over it. */
function contextOf(document: Document, { start, end, before, text, after }: Evidence): string {
  const clauses = clausesAt(document, start);
  const sentence = before + text + after;
  const isProse = !sentence.includes('\t') && /[.;]$/.test(sentence);
  const above = isProse ? '' : textOf(document, { start: clauses[0]?.start ?? start, end });
  return [...clauses.map(({ heading }) => heading), above, sentence].join('\n');
}
