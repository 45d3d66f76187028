import { outcomeOf } from '../review/results';
import type { Evidence } from '../evidence/evidence';
import { baseName, citation, describeHistory } from '../runtime/wording';
import type { Column } from './columns';
import { fileOf, type ReviewEntry } from './entries';
import { answerOf, OUTCOME_LABELS, type Result, type ResultOutcome } from './outcome';
import type { SignOffView } from './sign-offs/view';

/** One rule or question on one document. */
export interface Cell {
  column: Column;
  /** Missing where the document and the column, as they are now, have not been run. */
  result: Result | undefined;
  signOff: SignOffView | undefined;
  /** "Ann, 2026-03-02 14:05 UTC: Ask the client." Oldest first. */
  comments?: string[];
}

export interface Row extends ReviewEntry {
  /** Of its files together. */
  documentHash: string | undefined;
  cells: Cell[];
}

/** A citation names its file only where the row has several. */
export function citationIn(
  row: Pick<ReviewEntry, 'files'>,
  place: Pick<Evidence, 'document' | 'clause' | 'page'>,
): string {
  return row.files.length > 1 ? `${fileOf(row, place).name}, ${citation(place)}` : citation(place);
}

/** What a cell says: the reviewer's override where one holds, and otherwise the engine's result. */
export interface CellSummary {
  outcome: ResultOutcome | 'not-run';
  label: string;
  answer: string;
  /** The engine's reason. An override has the reviewer's note instead. */
  reason: string;
  evidence: Evidence[];
  /** How later instruments changed the value, in one line. */
  history?: string;
  calculations: string[];
  warnings: string[];
}

const NOT_RUN: CellSummary = {
  outcome: 'not-run',
  label: 'Not run',
  answer: '',
  reason: 'This has not been run, or its document, rule, question or engine has changed since.',
  evidence: [],
  calculations: [],
  warnings: [],
};

export function statementOf({ result, signOff }: Omit<Cell, 'column'>): CellSummary {
  if (signOff?.override) {
    const label = OUTCOME_LABELS[signOff.override.outcome];
    const warnings = result?.warnings ?? [];
    return { ...signOff.override, label, reason: '', calculations: [], warnings };
  }
  if (!result) return NOT_RUN;
  const { evidence, calculations, warnings } = result;
  const outcome = outcomeOf(result);
  const reason = outcome === 'error' ? withoutPath(result.reason) : result.reason;
  const label = 'why' in result && result.why === 'missing' ? 'Missing' : OUTCOME_LABELS[outcome];
  const history =
    'history' in result && result.history ? describeHistory(result.history) : undefined;
  const answer = answerOf(result);
  return { outcome, label, answer, reason, evidence, history, calculations, warnings };
}

/** Where a file is kept is none of a client's business. */
function withoutPath(message: string): string {
  return message.replace(/^.*?\.(?:pdf|docx)(?=: )/i, baseName);
}

/** The answer, or else the outcome in words. */
export function headlineOf({ outcome, label, answer }: CellSummary): string {
  if (!answer) return label;
  return outcome === 'supported' ? answer : `${label}: ${answer}`;
}

/** What the engine said, whether or not a reviewer has overridden it. */
export function engineHeadline(result: Result | undefined): string {
  return headlineOf(statementOf({ result, signOff: undefined }));
}

export const SIGN_OFF_LABELS: Record<SignOffView['state'], string> = {
  confirmed: 'Confirmed',
  overridden: 'Overridden',
  stale: 'Stale sign-off',
  unchecked: 'Sign-off not checked',
};

/** Counts of cells, by what they say and by their sign-offs. */
export class Tally {
  cells = 0;
  private readonly counts = new Map<string, number>();

  add(cell: Omit<Cell, 'column'>): void {
    this.cells++;
    for (const key of [statementOf(cell).outcome, cell.signOff?.state ?? 'unsigned'] as const) {
      this.counts.set(key, this.of(key) + 1);
    }
  }

  of(key: CellSummary['outcome'] | SignOffView['state'] | 'unsigned'): number {
    return this.counts.get(key) ?? 0;
  }

  /** Cells that have an error, or were not run. */
  get unfinished(): number {
    return this.of('error') + this.of('not-run');
  }

  /** "Fail 3 · Pass 20 · Confirmed 2". */
  describe(): string {
    const labels = { ...OUTCOME_LABELS, 'not-run': NOT_RUN.label, ...SIGN_OFF_LABELS };
    return Object.entries(labels)
      .flatMap(([key, label]) => {
        const amount = this.counts.get(key);
        return amount ? `${label} ${amount.toLocaleString('en')}` : [];
      })
      .join(' · ');
  }
}
