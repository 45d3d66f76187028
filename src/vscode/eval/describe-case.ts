import type { Document, Span } from '../../document/document';
import { rectsOf } from '../../document/places';
import { diagnose, LAYERS } from '../../eval/layer';
import type { Evidence } from '../../evidence/evidence';
import { emptyTrace } from '../../review/results';
import { restoreResult } from '../../review/stored-results';
import { placeOfQuote, type Mark } from '../marks';
import type { ShownCase } from './messages';
import { isFailing, type CaseState } from './open-suite';

export function describeCase(
  state: CaseState,
  failing: CaseState[],
  document: Document,
): ShownCase {
  const { current, latest } = state;
  const output = latest?.attempt?.output;
  const result = output && 'trace' in output ? restoreResult(document, output) : undefined;
  const { found, missing, layer } = diagnose(
    document,
    current.evidence,
    result?.trace ?? emptyTrace(),
  );
  const fault =
    result && layer && isFailing(state) ? { layer, explanation: LAYERS[layer] } : undefined;
  return {
    id: current.id,
    label: current.label,
    asked: 'rule' in current ? current.rule.requirement : current.question,
    isRule: 'rule' in current,
    expected: current.expected,
    position: failing.indexOf(state) + 1,
    failing: failing.length,
    expectedEvidence: found,
    missingEvidence: missing,
    attempt: latest && { engine: latest.engine, grade: latest.grade, result, fault },
  };
}

/** The page names a mark as this does: its tone, and its place among those of that tone. */
export function marksOf({ expectedEvidence, attempt }: ShownCase): Mark[] {
  const toMarks = (tone: Mark['tone'], name: string, quotes: Evidence[] = []): Mark[] =>
    quotes.map((quote, at) => ({
      id: `${tone}-${at}`,
      tone,
      ...placeOfQuote(quote),
      label: `${name}: ${quote.text}`,
    }));
  return [
    ...toMarks('expected', 'Expected', expectedEvidence),
    ...toMarks('quote', 'Cited', attempt?.result?.evidence),
  ];
}

export function passageMark(document: Document, passage: Span): Mark {
  const rects = rectsOf(document, passage);
  return {
    id: 'passage',
    tone: 'passage',
    rects,
    span: passage,
    label: 'A passage that the engine saw',
  };
}
