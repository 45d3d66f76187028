import type { Span } from '../../../document/document';
import type { Figure } from '../../../quantities/quantity';
import { withoutCitations } from '../../../search/clause-numbers';
import type { IndexedDocument } from '../../../search/passage';
import { partOfTotal, readAmounts, readTotal } from './amounts';
import { readDates, readDueDays } from './dates';
import type { Inquiry } from './inquiry';
import { readAddresses, readGoverningLaw, readNames, readStatutes } from './names';
import { nearestFigures } from './nearest';
import { readParties } from './parties';
import { readPeriods } from './periods';
import { readRequest, type Request, type ValueKind } from './request';
import { readPercentages } from './shares';
import { agreed, openingOf, statementsIn, type Reading } from './statements';
import { topicOf } from './topic';

/** Enough to meet a second, different value, which rules the first one out. */
export const PASSAGES_READ = 25;

const READERS: Record<ValueKind, (inquiry: Inquiry) => Reading[]> = {
  amount: readAmounts,
  percentage: readPercentages,
  period: readPeriods,
  date: readDates,
  'due-day': readDueDays,
  party: readParties,
  address: readAddresses,
  'governing-law': readGoverningLaw,
  statute: readStatutes,
  name: readNames,
};

const FIGURES: Partial<Record<ValueKind, Figure['kind'][]>> = {
  amount: ['money', 'percentage'],
  percentage: ['percentage'],
  period: ['period'],
  date: ['date'],
};

/**
 * Each value that the document gives for the request. They are looked for in `focus`, where there
 * is one, and otherwise in what search `found`.
 */
export function readValues(
  subject: IndexedDocument,
  request: Request,
  found: Span[],
  focus: Span[] = [],
): Reading[] {
  const { document, index } = subject;
  if (request.kinds.length === 0) return [];
  const part = partOfTotal(request.subject);
  const inquiry: Inquiry = {
    document,
    request,
    topic: topicOf(withoutCitations(part ?? request.subject), index),
    statements: statementsIn(document, focus.length > 0 ? focus : [openingOf(document), ...found]),
    isFocused: focus.length > 0,
    ask: (question) => {
      const further = readRequest(question);
      return agreed(readValues(subject, further, index.search(further.query, PASSAGES_READ)));
    },
  };
  if (part) return readTotal(inquiry);
  const kinds = request.kinds.filter((kind) => !request.stretch || kind === 'amount');
  for (const kind of kinds) {
    const readings = READERS[kind](inquiry);
    if (readings.length > 0) return readings;
  }
  for (const kind of kinds) {
    const nearest = nearestFigures(inquiry, index, FIGURES[kind] ?? []);
    const readings = nearest.size > 0 ? READERS[kind]({ ...inquiry, nearest }) : [];
    if (readings.length > 0) return readings;
  }
  return [];
}
