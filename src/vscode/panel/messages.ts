import type { Span } from '../../document/document';
import type { Evidence } from '../../evidence/evidence';
import type { SignOffView } from '../../portfolio/sign-offs/view';
import type { Answer, Verdict } from '../../review/results';
import type { Rule } from '../../rules/rule';
import type { ReadingStatus } from '../documents/status';
import type { KeyDate, TermEvent } from '../../review/dates/key-date';
import type { Inconsistency } from '../../review/proofread/proofread';

export type Tab = 'ask' | 'check' | 'abstract' | 'dates';

/** One quote of one result: `quote` counts through its `quotes`. */
export interface QuoteCursor {
  id: string;
  quote: number;
}

/** What an answer and a verdict have in common in the panel. */
export interface ResultView {
  id: string;
  /** Why it may no longer hold: the file or the rule has changed since. */
  outdated: string | undefined;
  signOff: SignOffView | undefined;
  /** The result's evidence, then that of a reviewer's override. */
  quotes: Evidence[];
}

export interface ExchangeView extends ResultView {
  answer: Answer;
  /** Where the answer is not supported: what it is instead. */
  headline: string | undefined;
  selection: string | undefined;
}

export interface AbstractRow {
  id: string;
  title: string;
  /** Undefined until it is read. */
  result: ExchangeView | undefined;
}

export interface DateRow extends KeyDate {
  /** The date for people. Empty where there is none. */
  shown: string;
  isPast: boolean;
}

/** A question that got no answer. */
export interface Unanswered {
  question: string;
  cause: 'stopped' | 'declined' | 'failed';
}

export interface RuleRowView extends ResultView {
  rule: Pick<Rule, 'title' | 'requirement' | 'severity' | 'source'>;
  verdict: Verdict | undefined;
  /** The reviewer's, where the verdict is overridden. Nothing stands where it is out of date. */
  standing: Verdict['verdict'] | undefined;
  /** What the engine is doing, while the rule runs or waits its turn. */
  activity: string | undefined;
}

export interface CheckView {
  title: string;
  scope: string;
  warning: string | undefined;
  /** Whether its last run was stopped before every rule had a verdict. */
  isStopped: boolean;
  /** One line for each problem in a rule file. */
  problems: string[];
  /** Failures first. */
  rows: RuleRowView[];
}

/** Files are given by their names. */
export interface FamilyView {
  /** The later files that the lease is read with. */
  later: string[];
  /** The files of its family that it is not read with, and that the user has not declined. */
  offered: string[];
  /** Where the open file is itself a later file: its lease. */
  lease: string | undefined;
  /** What the files speak of and the folder lacks. */
  missing: string[];
  /** A question about a file that may belong to the lease. */
  doubt: string | undefined;
}

export type FamilyAction = 'accept' | 'decline' | 'readAlone' | 'pick' | 'belongs' | 'standsAlone';

export interface ReviewView {
  /** The lease's. */
  uri: string;
  name: string;
  /** Empty at the top of the workspace. */
  folder: string;
  family: FamilyView;
  status: ReadingStatus;
  /** How the document was read, in one line. */
  reading: { line: string; isComplete: boolean } | undefined;
  /** Why the history could not be loaded or saved. */
  problem: string | undefined;
  exchanges: ExchangeView[];
  pending: { question: string; activity: string } | undefined;
  unanswered: Unanswered[];
  /** The selection that the next question will be about. */
  selection: string | undefined;
  check: CheckView | undefined;
  abstract: AbstractRow[];
  inconsistencies: (Inconsistency & { id: string })[];
  /** Undefined until they are worked out. */
  dates: DateRow[] | undefined;
  cursor: QuoteCursor | undefined;
}

export interface PanelState {
  tab: Tab;
  model: string;
  leavesMachine: boolean;
  review: ReviewView | undefined;
}

export type ToPanel =
  | { type: 'state'; state: PanelState }
  | { type: 'focusQuestion' }
  | { type: 'takeFocus' }
  /** A question that got no answer goes back into its lease's box. */
  | { type: 'returnQuestion'; uri: string; question: string };

export type ResultAction =
  | 'copy'
  | 'again'
  | 'askModel'
  | 'confirm'
  | 'override'
  | 'addEvalCase'
  | 'keepExample'
  | 'openRule';

export type PanelCommand =
  | 'openDocument'
  | 'openSample'
  | 'reviewFolder'
  | 'checkDocument'
  | 'pickModel'
  | 'setKey'
  | 'nextQuote'
  | 'previousQuote';

/** What the user does to the document that the panel shows. */
export type ReviewMessage =
  | { type: 'ask'; question: string; isFollowUp: boolean }
  | { type: 'stopAsking' | 'stopChecking' | 'checkAgain' | 'checkAnyway' | 'dropSelection' }
  | { type: 'cancelReading' | 'retryReading' }
  | { type: 'enterDate'; event: TermEvent }
  | { type: 'exportDates' }
  | { type: 'dismiss'; question: string }
  | { type: 'laterFiles'; action: FamilyAction }
  /** The lease is 0, and its later files follow. */
  | { type: 'showFile'; position: number }
  | { type: 'showQuote'; cursor: QuoteCursor }
  | { type: 'showPassage'; span: Span }
  | { type: 'openProblem'; position: number }
  | { type: 'act'; action: ResultAction; id: string };

export type FromPanel =
  | { type: 'ready' }
  | { type: 'showTab'; tab: Tab }
  | { type: 'command'; command: PanelCommand }
  | { type: 'review'; uri: string; message: ReviewMessage };

/** The parts of a review that rest on its files' text. */
export type Results = Pick<
  ReviewView,
  'reading' | 'exchanges' | 'check' | 'abstract' | 'inconsistencies' | 'dates'
>;
