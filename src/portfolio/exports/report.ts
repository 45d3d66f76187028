import { OFFLINE } from '../../review/engine';
import type { Row, Tally } from '../cell';
import type { Column } from '../columns';
import { count } from '../../runtime/wording';

/** What every export is made from. */
export interface Report {
  title: string;
  /** `offline`, or the model's id. */
  engine: string;
  /** An ISO 8601 time. */
  exportedAt: string;
  columns: Column[];
  /** Rules, questions or sign-offs that could not be read, and so are missing. */
  problems: string[];
  /** It can be gone through once. */
  rows: AsyncIterable<Row>;
  passwordOf: (path: string) => string | undefined;
  onDocumentDone: () => void;
}

export const NOT_LEGAL_ADVICE =
  'This is not legal advice. Each quote was found in the document; what it means is for a lawyer to judge.';

export function engineInProse(engine: string): string {
  return engine === OFFLINE ? 'Clauselight’s offline engine' : `the model ${engine}`;
}

/** Which engine decided, and that it is not legal advice. */
export function noticeOf({ engine }: Report): string {
  return `Decided by ${engineInProse(engine)}, except where a reviewer overrode it. ${NOT_LEGAL_ADVICE}`;
}

export function describeTime(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;
}

/** What a reader must know before relying on an export. */
export function caveatsOf({ problems }: Pick<Report, 'problems'>, tally: Tally): string[] {
  const caveats = [...problems];
  if (tally.unfinished > 0) {
    const cells = `${tally.unfinished} of ${count(tally.cells, 'cell')}`;
    caveats.unshift(`This review is incomplete: there is no result for ${cells}.`);
  }
  if (tally.of('stale') > 0) {
    const amount = count(tally.of('stale'), 'sign-off is', 'sign-offs are');
    caveats.push(`${amount} stale: what was signed off has changed since.`);
  }
  return caveats;
}
