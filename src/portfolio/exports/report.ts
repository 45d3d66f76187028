import { usesModel } from '../../review/engine';
import type { Row, Tally } from '../cell';
import type { Column } from '../columns';
import { count } from '../../runtime/wording';

/** What every export is made from. */
export interface Report {
  title: string;
  workspace: string;
  /** `offline`, or the model's id. */
  engine: string;
  secondModel: string | undefined;
  /** An ISO 8601 time. */
  exportedAt: string;
  /** Where it is written. */
  folder: string;
  columns: Column[];
  /** Documents, rules, questions or sign-offs that could not be read, and so are missing. */
  problems: string[];
  /** It can be gone through once. */
  rows: AsyncIterable<Row>;
  passwordOf: (path: string) => string | undefined;
  onDocumentDone: () => void;
}

export const NOT_LEGAL_ADVICE =
  'This is not legal advice. Each quote was found in the document; what it means is for a lawyer to judge.';

export function engineInProse(engine: string): string {
  return usesModel({ model: engine }) ? `the model ${engine}` : 'Clauselight’s offline engine';
}

/** Which engine decided, and that it is not legal advice. */
export function noticeOf({ engine, secondModel }: Report): string {
  const second = secondModel
    ? ` and, for some that it left undecided, by ${engineInProse(secondModel)}`
    : '';
  return `Decided by ${engineInProse(engine)}${second}, except where a reviewer overrode it. ${NOT_LEGAL_ADVICE}`;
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
  if (tally.of('unchecked') > 0) {
    const amount = count(tally.of('unchecked'), 'sign-off was', 'sign-offs were');
    caveats.push(`${amount} not checked: a document is locked or will not open.`);
  }
  return caveats;
}
