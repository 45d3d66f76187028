import type { StoredAnswer, StoredResult } from '../review/stored-results';
import { describeMisses, judge, type Criteria, type MatcherResult } from './judge/judge';
import type { ErrorLayer } from './layer';
import type { CaseDefinition } from './suite';

/** What a solution other than our engines printed. */
export interface SolutionOutput {
  stdout: string;
  exitCode: number;
}

export interface Grade {
  id: string;
  label: string;
  category: string;
  /** `null` where the case was lost: it never ran, or something other than the engine failed. */
  score: 0 | 1 | null;
  expected: string;
  actual: string;
  /** Why it did not score 1. */
  reason: string;
  matchers: MatcherResult[];
  /** Where an error is laid, once that has been worked out. */
  layer?: ErrorLayer;
}

type CaseScore = Pick<Grade, 'score'> & Partial<Pick<Grade, 'actual' | 'reason' | 'matchers'>>;

export async function gradeCase(
  definition: CaseDefinition,
  output: StoredResult | SolutionOutput | undefined,
): Promise<Grade> {
  const { id, label, category, expected } = definition;
  const { score, actual = '', reason = '', matchers = [] } = await mark(definition, output);
  return { id, label, category, score, expected, actual, reason, matchers };
}

/** What an answer comes to as a solution's output. A search result is not an answer. */
export function stdoutOf({ status, answer }: StoredAnswer): string {
  return status === 'supported' || status === 'absent' ? answer : '';
}

/** A model's own failure scores 0. Any other loses the case. */
export function isLost(result: StoredResult): boolean {
  return 'failure' in result && result.failure.kind !== 'model';
}

async function mark(
  definition: CaseDefinition,
  output: StoredResult | SolutionOutput | undefined,
): Promise<CaseScore> {
  if (!output) return { score: null, reason: 'It has no answer.' };
  if ('failure' in output) {
    return { score: isLost(output) ? null : 0, reason: output.failure.message };
  }
  if ('rule' in definition && 'verdict' in output) {
    if (output.verdict === definition.expected) return { score: 1, actual: output.verdict };
    const reason = `Wanted ${definition.expected}, and got ${output.verdict}.`;
    return { score: 0, actual: output.verdict, reason };
  }
  if ('rule' in definition || 'verdict' in output) {
    return { score: null, reason: 'Its result is of another kind of case.' };
  }
  if ('status' in output) {
    return markAnswer(definition.criteria, stdoutOf(output), NO_ANSWER[output.status]);
  }
  if (output.exitCode !== 0) {
    return { score: 0, reason: `The solution exited with status ${output.exitCode}.` };
  }
  return markAnswer(definition.criteria, output.stdout, NO_ANSWER.supported);
}

const NO_ANSWER = {
  supported: 'The answer is empty.',
  passages: 'The engine offered likely clauses, but no answer.',
  absent: 'The engine found nothing, and gave no answer.',
  unverified: 'The answer was withheld, because a quote or a figure could not be verified.',
};

async function markAnswer(
  criteria: Criteria,
  stdout: string,
  whyEmpty: string,
): Promise<CaseScore> {
  const { score, answer, matchers } = await judge(criteria, stdout);
  const reason = answer ? describeMisses({ matchers }) : whyEmpty;
  return { score, actual: answer, reason, matchers };
}
