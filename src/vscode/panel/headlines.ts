import type { Answer, Verdict } from '../../review/results';

const HEADLINES: Record<Answer['status'], string | undefined> = {
  supported: undefined,
  passages: 'Search results, not an answer',
  absent: 'Not found in what was searched',
  unverified: 'The answer is withheld',
  error: 'No answer',
};

/** What stands above an answer that is not supported, in the panel and in a copy alike. */
export function headlineOf({ status }: Answer): string | undefined {
  return HEADLINES[status];
}

export function labelOf(verdict: Verdict): string {
  return verdict.verdict === 'unclear' && verdict.why === 'missing' ? 'missing' : verdict.verdict;
}
