import type { Evidence, Quote } from '../../evidence/evidence';
import type { Rule } from '../../rules/rule';
import type { ClausePlace } from './placement';

/** Where new wording goes. A quote is verified again before anything is changed. */
export type EditTarget =
  { action: 'replace'; quote: Quote } | ({ action: 'insert'; heading: string } & ClausePlace);

/** A rule that the draft does not meet, and what to ask for. */
export interface Issue extends Pick<Rule, 'title' | 'severity' | 'requirement'> {
  /** The rule's id. */
  rule: string;
  /** `missing` is a protection that must be present, and is not. */
  kind: 'fail' | 'missing' | 'unclear' | 'error';
  reason: string;
  evidence: Evidence[];
  calculations: string[];
  warnings: string[];
  whyItMatters: string;
  /** In the draft's own terms. Empty where the playbook has none. */
  wording: string;
  target?: EditTarget;
  /** Whether the wording may go into the draft without a lawyer's having chosen that. */
  isEditSafe: boolean;
  /** For the other side. */
  comment: string;
  /** What stays with us. */
  internal: { note: string; fallbacks: string[] };
}

/** Whether it is known to be wrong with the draft, and so goes to the other side by default. */
export function isToRaise({ kind }: Pick<Issue, 'kind'>): boolean {
  return kind === 'fail' || kind === 'missing';
}
