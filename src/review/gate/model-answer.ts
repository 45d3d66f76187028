import type { Evidence } from '../../evidence/evidence';
import { traceFigures } from '../../evidence/figures/trace-figures';
import type { AnswerClaim } from '../claims';
import type { Answer, AnswerList } from '../results';
import { reportedAbsence } from './absence';
import { describeFaults, describeGivenFigures, describeNames } from './figures';
import { gateAnswer } from './gate';
import {
  describeQuoteFaults,
  weighQuotes,
  type GatedResult,
  type ModelContext,
} from './model-quotes';
import { untracedNames } from './names';
import { isSamePlace } from './quotes';
import { findBearing, isOnSubject } from './substance';

const NO_QUOTE_BEYOND_SILENCE =
  'The answer said more than that the document is silent, and gave no quote for that.';
const SILENCE_SHOWS_NOTHING =
  'The answer drew a conclusion, though it was marked absent. Silence supports no conclusion.';
const OFF_THE_SUBJECT = 'No quote is about what was asked, and the answer takes nothing from one.';

/** The gate for a model's answer, which must also rest on its quotes: in figures, names and subject. */
export function gateModelAnswer(
  question: string,
  claim: AnswerClaim,
  context: ModelContext,
): GatedResult<Answer> {
  const { subject, usage, given } = context;
  const { document } = subject;
  const { points = [], calculations, caveat = '' } = claim;
  const full = [claim.answer, ...points.map(({ text }) => `- ${text}`)].join('\n').trim();
  const quotes = weighQuotes(
    document,
    [...claim.quotes, ...points.flatMap((point) => point.quotes)],
    { answer: full },
  );
  const { evidence } = quotes;
  const placesOf = (some: AnswerClaim['quotes']): Evidence[] => {
    const own = weighQuotes(document, some, { answer: full }).found;
    return evidence.filter((quote) => own.some((other) => isSamePlace(quote, other)));
  };
  const trace = (text: string, sources: Evidence[]): string[] => [
    ...describeFaults(traceFigures(document, { text, calculations, evidence: sources, given })),
    // With no quote, only a report of silence is kept, and that names nobody as anything.
    ...(sources.length > 0
      ? describeNames(untracedNames(document, { text, evidence: sources, given }))
      : []),
  ];

  const isAbsent = claim.status === 'absent';
  const silence = reportedAbsence(full, question);
  const answer = isAbsent && evidence.length === 0 ? silence : full;
  const overreach = answer === full ? [] : [NO_QUOTE_BEYOND_SILENCE];
  const bearing = isAbsent && evidence.length === 0 ? findBearing(subject, question) : undefined;
  const pointFaults = points.flatMap(({ text, quotes: own }) =>
    placesOf(own).length === 0
      ? [`The point “${text}” has no quote of its own.`]
      : trace(text, placesOf([...own, ...claim.quotes])),
  );
  // Only the first kind of fault is told: a figure in a refused quote is that quote's fault.
  const objections = [
    describeQuoteFaults(quotes, !isAbsent),
    isAbsent && full !== '' && silence === '' ? [SILENCE_SHOWS_NOTHING] : [],
    bearing ? [`The contract is not silent on it. Quote what it says, such as: “${bearing}”`] : [],
    [...new Set([...trace(full, evidence), ...pointFaults])],
    isAbsent || isOnSubject(subject, evidence, { given, answer }) ? [] : [OFF_THE_SUBJECT],
  ].find((faults) => faults.length > 0);

  const refusals = [...claim.trace.refusals, ...quotes.refusals, ...quotes.fragments];
  const checked = { ...claim, answer, quotes: evidence, trace: { ...claim.trace, refusals } };
  const result = gateAnswer(question, checked, { document, usage });
  if (objections) {
    const withheld = { status: 'unverified', answer: '', reason: objections.join(' ') } as const;
    return { result: { ...result, ...withheld, calculations: [] }, objections };
  }
  const figures = traceFigures(document, { text: answer, calculations, evidence, given });
  const hasSoundCaveat =
    caveat &&
    describeFaults(traceFigures(document, { text: caveat, calculations, evidence, given }))
      .length === 0;
  const warnings = [
    ...result.warnings,
    ...describeGivenFigures(figures),
    ...overreach,
    ...(hasSoundCaveat ? [`The model adds, unchecked: ${caveat}`] : []),
  ];
  const list: AnswerList = {
    lead: claim.answer,
    points: points.map(({ text, quotes: own }) => ({
      text,
      evidence: placesOf(own).map((quote) => evidence.indexOf(quote)),
    })),
  };
  const shown = { answer, calculations: figures.calculations, warnings };
  return {
    result: { ...result, ...shown, ...(points.length > 0 && { list }) },
    objections: overreach,
  };
}
