import type { Issue } from '../../drafting/redline/issue';
import type { IssueDecision, SavedIssues } from './decisions';

export interface ShownIssue extends Issue {
  /** "Not met", "Missing". */
  kindLabel: string;
  decision: IssueDecision;
  /** The draft's words, with what the wording would strike out and put in. */
  preview: { text: string; change?: 'deleted' | 'inserted' }[];
  /** What the last redline did about it. */
  outcome?: string;
}

export interface IssuesState {
  draft: string;
  playbook: string;
  activity?: string;
  problem?: string;
  warning?: string;
  list?: {
    /** Changes when the issues are listed again. */
    version: number;
    summary: string;
    cost: string;
    canRedline: boolean;
    issues: ShownIssue[];
  };
  /** The rule whose issue is lit. */
  current?: string;
  saved: SavedIssues;
}

export type ToIssues = { type: 'state'; state: IssuesState } | { type: 'scrollTo'; rule: string };

export type FromIssues =
  | { type: 'ready' | 'list' | 'stop' | 'redline' | 'export' }
  | { type: 'decide'; rule: string; decision: IssueDecision }
  | { type: 'show'; rule: string; quote: number };
