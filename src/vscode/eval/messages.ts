import type { ReportTable } from '../../eval/bench/tables';
import type { Grade } from '../../eval/grade';
import type { ErrorLayer } from '../../eval/layer';
import type { CaseDifference, Leaderboard } from '../../eval/runs/leaderboard';
import type { Evidence } from '../../evidence/evidence';
import type { Answer, Trace, Verdict } from '../../review/results';

export const CASE_VIEW_TYPE = 'clauselight.evalCase';
export const LEADERBOARD_VIEW_TYPE = 'clauselight.leaderboard';

/** From these, each tab is opened again after a reload. `suite` is the id of the suite's row. */
export interface SavedCase {
  suite: string;
  id: string;
}

export interface SavedLeaderboard {
  suite: string;
  bar: number;
  picked: string[];
}

export interface ShownCase {
  id: string;
  label: string;
  /** The question, or the rule's requirement. */
  asked: string;
  isRule: boolean;
  expected: string;
  /** Its place among the failing cases, from 1, or 0 where it is not failing. */
  position: number;
  failing: number;
  expectedEvidence: Evidence[];
  missingEvidence: string[];
  /** Missing where the case has not been run. `result` is missing for answers made elsewhere. */
  attempt?: {
    engine: string;
    grade: Grade;
    result?: Answer | Verdict;
    fault?: { layer: ErrorLayer; explanation: string };
  };
}

export type ToCasePage =
  { type: 'case'; shown: ShownCase; saved: SavedCase } | { type: 'currentMark'; id: string };

export type FromCasePage =
  | { type: 'ready' | 'next' | 'previous' | 'edit' }
  | { type: 'revealMark'; id: string }
  | { type: 'revealPassage'; passage: Trace['passages'][number] };

export interface ShownLeaderboard {
  title: string;
  board: Leaderboard;
  verdict: string;
  /** Stored runs that could not be read. */
  problems: string[];
  /** A warning, where a question gives its own answer away. */
  leaks?: string;
  /** The one or two runs that the user ticked. */
  picked: string[];
  differences?: CaseDifference[];
  /** A benchmark's figures, for the run that was ticked last or else the best. */
  tables?: ReportTable[];
}

export interface ToLeaderboardPage {
  type: 'leaderboard';
  shown: ShownLeaderboard;
  saved: SavedLeaderboard;
}

export type FromLeaderboardPage =
  | { type: 'ready' | 'showTests' }
  | { type: 'setBar'; bar: number }
  | { type: 'toggleRun'; run: string };
