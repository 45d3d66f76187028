import type { CellSummary } from '../../portfolio/cell';
import type { CellPlace } from '../../portfolio/live-grid';
import type { Result } from '../../portfolio/outcome';
import type { Review } from '../../portfolio/review';
import type { SignOffView } from '../../portfolio/sign-offs/view';

export interface ColumnView {
  id: string;
  title: string;
  kind: 'rule' | 'question';
  /** The rule's requirement, or the question. */
  text: string;
  /** Where its pack applies. */
  scope: string;
}

export interface CellView {
  outcome: CellSummary['outcome'];
  /** The answer, or the outcome in words. */
  headline: string;
  /** Where the first quote stands, or why there is none. */
  support: string;
  hasWarnings: boolean;
  signOff?: { state: SignOffView['state']; label: string };
  sortValue?: number;
  /** Where each quote stands, in a row of several files. */
  quotes: { file: string; place: string }[];
  /** Its sign-off's note and its comments, for the filter. */
  notes?: string;
  hasComments?: boolean;
}

export interface RowView {
  name: string;
  /** The lease, and then its later files. */
  files: { name: string; title: string }[];
  missing: string[];
  /** In the order of the columns. */
  cells: CellView[];
}

export type { CellPlace };

export interface CellDetails extends CellPlace {
  said: CellSummary;
  /** The engine's own result, which an override may have set aside. */
  result: Result | undefined;
  engineHeadline: string;
  signOff: SignOffView | undefined;
  /** Every sign-off that the cell has had, oldest first. */
  history: string[];
  comments: string[];
  namesFiles: boolean;
}

export interface Status {
  engine: string;
  /** What is under way. `fillsGaps` says that it will come to every cell that has no result. */
  activity: { label: string; done: number; total: number; fillsGaps: boolean } | undefined;
  /** Cells that have no current result, or an error. */
  outstanding: number;
  /** Cells that the offline engine left to a reader, or to a model. */
  undecided: number;
  problems: string[];
  /** Files that were not read, and need not be. */
  notes: string[];
  /** Each asks which lease a file belongs to. */
  questions: { text: string; file: string }[];
  /** Whether a lease is shown without amendments that the folder holds. */
  isReadApart: boolean;
}

export type ToGrid =
  | { type: 'grid'; review: Review; title: string; columns: ColumnView[]; rows: RowView[] }
  | { type: 'rows'; rows: RowView[] }
  | { type: 'status'; status: Status }
  | { type: 'details'; details: CellDetails };

export type CellAction =
  'confirm' | 'override' | 'withdraw' | 'comment' | 'run-again' | 'keep-example';
export type ColumnAction = 'menu' | 'edit';
type GridAction =
  'run' | 'stop' | 'add-columns' | 'pick-model' | 'ask-model' | 'read-together' | 'export';

export type FromGrid =
  | { type: GridAction }
  /** `inView` names the rows that are on the screen, or that were when it was last shown. */
  | { type: 'ready' | 'scroll'; inView: string[] }
  | { type: 'regroup'; file: string }
  | { type: 'add-question'; question: string }
  | { type: 'select'; place: CellPlace }
  | { type: 'cell'; action: CellAction; place: CellPlace }
  | { type: 'open'; place: CellPlace; quote?: number; file?: string }
  | { type: 'column'; action: ColumnAction; columnId: string };
