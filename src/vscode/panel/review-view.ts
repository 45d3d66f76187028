import { basename } from 'node:path';
import { describeReading, unreadPages } from '../../document/describe';
import { describeProblem } from '../../input/problem';
import type { Answer, Verdict } from '../../review/results';
import { findSignOff } from '../grid/sign-offs';
import type { ResultTarget, Workbench } from '../workbench';
import type { Check } from './check';
import type { CheckView, ExchangeView, ResultView, ReviewView, RowView } from './messages';
import type { Review } from './review';
import { FILE_CHANGED } from './surroundings';

export type Results = Pick<ReviewView, 'reading' | 'exchanges' | 'check'>;

export const NO_RESULTS: Results = { reading: undefined, exchanges: [], check: undefined };

/** A review's results as the panel shows them, each with its sign-off. */
export async function viewResults(workbench: Workbench, review: Review): Promise<Results> {
  const { document, check, conversation, viewer } = review;
  if (!document) return NO_RESULTS;
  const signed = (target: ResultTarget | undefined): Promise<Signed> =>
    viewSigned(workbench, target);

  const exchanges = conversation.exchanges.map(
    async ({ id, answer, selection, documentHash }): Promise<ExchangeView> => ({
      id,
      answer,
      selection,
      outdated: documentHash === document.hash ? undefined : FILE_CHANGED,
      ...(await signed({ uri: viewer.uri, answer })),
    }),
  );
  const rows = (check?.rows() ?? []).map(async ({ rule, ...row }): Promise<RowView> => {
    const { id, title, requirement, severity, source } = rule;
    const target = row.verdict && { uri: viewer.uri, verdict: row.verdict, rule };
    return {
      id,
      rule: { title, requirement, severity, source },
      ...row,
      ...(await signed(target)),
    };
  });
  return {
    reading: { line: describeReading(document), isComplete: unreadPages(document).length === 0 },
    exchanges: await Promise.all(exchanges),
    check: check && { ...viewPack(check), rows: await Promise.all(rows) },
  };
}

type Signed = Pick<ResultView, 'signOff' | 'quotes'>;

async function viewSigned(workbench: Workbench, target: ResultTarget | undefined): Promise<Signed> {
  if (!target) return { signOff: undefined, quotes: [] };
  const result: Answer | Verdict = 'answer' in target ? target.answer : target.verdict;
  // Where sign-offs cannot be read, trying to sign one off says why.
  const signOff = await findSignOff(workbench, target).catch(() => undefined);
  return { signOff, quotes: [...result.evidence, ...(signOff?.override?.evidence ?? [])] };
}

function viewPack({ pack, warning }: Check): Omit<CheckView, 'rows'> {
  return {
    title: pack.title,
    scope: pack.scope,
    warning,
    problems: pack.problems.map((problem) => describeProblem(basename(problem.file), problem)),
  };
}
