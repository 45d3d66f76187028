import { basename } from 'node:path';
import { describeReading, unreadPages } from '../../document/describe';
import { describeProblem } from '../../input/problem';
import { findSignOff } from '../grid/sign-offs';
import type { ResultTarget, Workbench } from '../workbench';
import type { Check, Row } from './check';
import type { CheckView, ExchangeView, ResultView, ReviewView, RowView } from './messages';
import type { Review } from './review';
import { FILE_CHANGED } from './surroundings';

const STANDING_ORDER = ['fail', 'error', 'unclear', undefined, 'pass'];
const SEVERITY_ORDER = ['high', 'medium', 'low'];

export type Results = Pick<ReviewView, 'reading' | 'exchanges' | 'check'>;
type Signed = Pick<ResultView, 'signOff' | 'quotes'>;
/** Finds a result's sign-off, and the quotes that it adds. */
type LookUp = (result: Unplaced<ResultTarget>) => Promise<Signed>;
type Unplaced<Target> = Target extends unknown ? Omit<Target, 'uri'> : never;

export const NO_RESULTS: Results = { reading: undefined, exchanges: [], check: undefined };

/** A review's results as the panel shows them, each with its sign-off. */
export async function viewResults(workbench: Workbench, review: Review): Promise<Results> {
  const { document, check, conversation, viewer } = review;
  if (!document) return NO_RESULTS;
  const lookUp: LookUp = async (result) => {
    const { evidence } = 'answer' in result ? result.answer : result.verdict;
    // Where sign-offs cannot be read, trying to sign one off says why.
    const signOff = await findSignOff(workbench, { uri: viewer.uri, ...result }).catch(
      () => undefined,
    );
    return { signOff, quotes: [...evidence, ...(signOff?.override?.evidence ?? [])] };
  };

  const exchanges = conversation.exchanges.map(
    async ({ id, answer, selection, documentHash }): Promise<ExchangeView> => ({
      id,
      answer,
      selection,
      outdated: documentHash === document.hash ? undefined : FILE_CHANGED,
      ...(await lookUp({ answer })),
    }),
  );
  return {
    reading: { line: describeReading(document), isComplete: unreadPages(document).length === 0 },
    exchanges: await Promise.all(exchanges),
    check: check && (await viewCheck(check, lookUp)),
  };
}

async function viewCheck(check: Check, lookUp: LookUp): Promise<CheckView> {
  const { title, scope, problems } = check.pack;
  const rows = await Promise.all(check.rows().map((row) => viewRow(row, lookUp)));
  return {
    title,
    scope,
    warning: check.warning,
    problems: problems.map((problem) => describeProblem(basename(problem.file), problem)),
    rows: rows.sort((a, b) => rankOf(a) - rankOf(b)),
  };
}

async function viewRow({ rule, ...row }: Row, lookUp: LookUp): Promise<RowView> {
  const { id, title, requirement, severity, source } = rule;
  const { verdict, outdated } = row;
  const signed = verdict ? await lookUp({ verdict, rule }) : { signOff: undefined, quotes: [] };
  const override = signed.signOff?.override?.outcome;
  const isVerdict = override === 'pass' || override === 'fail' || override === 'unclear';
  const standing = isVerdict ? override : outdated ? undefined : verdict?.verdict;
  return { id, rule: { title, requirement, severity, source }, standing, ...row, ...signed };
}

/** Failures first, and the gravest of those first. */
function rankOf({ standing, rule }: RowView): number {
  return (
    STANDING_ORDER.indexOf(standing) * SEVERITY_ORDER.length + SEVERITY_ORDER.indexOf(rule.severity)
  );
}
