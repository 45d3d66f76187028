import { basename } from 'node:path';
import { describeProblem } from '../../input/problem';
import { logged } from '../../runtime/log';
import { describeFile } from '../../service/file-summary';
import { answerInStyle, dateStyleOf, noteInStyle, type DateStyle } from '../date-style';
import type { OpenDocuments } from '../documents/open-documents';
import type { ReadingStatus } from '../documents/status';
import { findSignOff } from '../grid/sign-offs';
import { fileNameOf } from '../locations';
import type { ResultTarget, Workbench } from '../workbench';
import type { Check, RuleRow } from './check';
import { headlineOf } from './headlines';
import { isAmong } from './lit-quotes';
import type {
  CheckView,
  ExchangeView,
  Results,
  ResultView,
  ReviewView,
  RuleRowView,
} from './messages';
import type { LeaseReview } from './review';
import { whyOutdated } from './review-link';
import { lightFormat } from 'date-fns/lightFormat';
import { showDate } from '../../facts/calendar';
import type { LeaseTerms } from './lease-terms';

const STANDING_ORDER = ['fail', 'error', 'unclear', undefined, 'pass'];
const SEVERITY_ORDER = ['high', 'medium', 'low'];

type TermsView = Pick<ReviewView, 'abstract' | 'inconsistencies' | 'dates'>;
type Signed = Pick<ResultView, 'signOff' | 'quotes'>;
/** Finds a result's sign-off, and the quotes that it adds. */
type LookUp = (result: Unplaced<ResultTarget>) => Promise<Signed>;
type Unplaced<Target> = Target extends unknown ? Omit<Target, 'uri'> : never;

const NO_TERMS: TermsView = { abstract: [], inconsistencies: [], dates: undefined };
export const NO_RESULTS: Results = {
  reading: undefined,
  exchanges: [],
  check: undefined,
  ...NO_TERMS,
};

/** The status of the first file that is not ready. */
export function statusOfAll(documents: OpenDocuments, { files }: LeaseReview): ReadingStatus {
  const waiting = files.find((uri) => documents.statusOf(uri).state !== 'ready');
  const status: ReadingStatus = waiting ? documents.statusOf(waiting) : { state: 'ready' };
  return waiting && files.length > 1 ? { ...status, file: fileNameOf(waiting) } : status;
}

/** A review's results as the panel shows them, each with its sign-off. */
export async function viewResults(workbench: Workbench, review: LeaseReview): Promise<Results> {
  const { document, check, conversation, uri, later } = review;
  if (!document) return NO_RESULTS;
  const style = dateStyleOf(document.text);
  const lookUp: LookUp = async (result) => {
    const { evidence } = 'answer' in result ? result.answer : result.verdict;
    // Where sign-offs cannot be read, trying to sign one off says why.
    const signOff = await findSignOff(workbench, { uri, later, ...result }).catch(
      logged('look for a sign-off'),
    );
    const added = signOff?.override?.evidence.filter((quote) => !isAmong(quote, evidence)) ?? [];
    return {
      signOff: signOff && { ...signOff, summary: noteInStyle(signOff.summary, style) },
      quotes: [...evidence, ...added],
    };
  };

  const exchanges = conversation.exchanges.map(
    async ({ id, answer, selection, ...source }): Promise<ExchangeView> => ({
      id,
      answer: answerInStyle(answer, style),
      selection,
      headline: headlineOf(answer),
      outdated: whyOutdated(source, document),
      ...(await lookUp({ answer })),
    }),
  );
  return {
    reading: await viewReading(workbench, review),
    exchanges: await Promise.all(exchanges),
    check: check && (await viewCheck(check, lookUp)),
    ...(review.terms ? await viewTerms(review.terms, lookUp, style) : NO_TERMS),
  };
}

async function viewTerms(
  { lines, inconsistencies, dates }: LeaseTerms,
  lookUp: LookUp,
  style: DateStyle,
): Promise<TermsView> {
  const abstract = lines.map(async ({ id, title, answer }) => ({
    id,
    title,
    result: answer && {
      id,
      answer: answerInStyle(answer, style),
      headline: headlineOf(answer),
      selection: undefined,
      outdated: undefined,
      ...(await lookUp({ answer })),
    },
  }));
  const today = lightFormat(new Date(), 'yyyy-MM-dd');
  return {
    abstract: await Promise.all(abstract),
    inconsistencies: inconsistencies.map((each, at) => ({
      ...each,
      detail: style(each.detail),
      id: `inconsistency:${at}`,
    })),
    dates: dates?.map((each) => ({
      ...each,
      shown: each.date === null ? '' : style(showDate(each.date)),
      reason: style(each.reason),
      calculations: each.calculations.map(style),
      isPast: each.date !== null && each.date < today,
    })),
  };
}

/** Of several files, only those that were not read plainly are told of. */
async function viewReading(
  { documents }: Workbench,
  { files }: LeaseReview,
): Promise<Results['reading']> {
  const summaries = await Promise.all(
    files.map(async (uri) => describeFile(fileNameOf(uri), (await documents.open(uri)).document)),
  );
  const lines = summaries.flatMap(({ name, reading, isPlain }) => {
    if (files.length === 1) return reading;
    return isPlain ? [] : `${name}: ${reading}`;
  });
  return {
    line: lines.join(' '),
    isComplete: summaries.every(({ unread }) => unread.length === 0),
  };
}

async function viewCheck(check: Check, lookUp: LookUp): Promise<CheckView> {
  const { title, scope, problems } = check.picked.pack;
  const rows = await Promise.all(check.rows().map((row) => viewRow(row, lookUp)));
  return {
    title,
    scope,
    warning: check.picked.warning,
    isStopped: check.isStopped,
    problems: problems.map((problem) => describeProblem(basename(problem.file), problem)),
    rows: rows.sort((a, b) => rankOf(a) - rankOf(b)),
  };
}

async function viewRow({ rule, ...row }: RuleRow, lookUp: LookUp): Promise<RuleRowView> {
  const { id, title, requirement, severity, source } = rule;
  const { verdict, outdated } = row;
  const signed = verdict ? await lookUp({ verdict, rule }) : { signOff: undefined, quotes: [] };
  const override = signed.signOff?.override?.outcome;
  const isVerdict = override === 'pass' || override === 'fail' || override === 'unclear';
  const standing = isVerdict ? override : outdated ? undefined : verdict?.verdict;
  return { id, rule: { title, requirement, severity, source }, standing, ...row, ...signed };
}

/** Failures first, and the gravest of those first. */
function rankOf({ standing, rule }: RuleRowView): number {
  return (
    STANDING_ORDER.indexOf(standing) * SEVERITY_ORDER.length + SEVERITY_ORDER.indexOf(rule.severity)
  );
}
