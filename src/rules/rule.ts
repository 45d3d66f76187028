export type Outcome = 'pass' | 'fail' | 'unclear';

/** Plain data: it survives JSON, so it can go to a worker thread. */
export interface Rule {
  id: string;
  title: string;
  requirement: string;
  guidance: string;
  queries: string[];
  severity: 'high' | 'medium' | 'low';
  source?: { name: string; date: string };
  /** The declarative test for the offline engine. */
  test?: unknown;
  examples: RuleExample[];
  /** The file that it was read from. */
  file: string;
  /** Changes when what the rule says does, and not with comments, layout or examples. */
  hash: string;
}

export type RuleExample = { name: string; verdict: Outcome } & (
  | { text: string }
  /** An absolute path. */
  | { pdf: string }
);
