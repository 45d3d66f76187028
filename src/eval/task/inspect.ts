import * as z from 'zod';
import { verifyQuote } from '../../evidence/verify';
import { parseJson } from '../../input/json';
import type { KeyPath, Problem } from '../../input/problem';
import { suggest } from '../../input/schema-problems';
import { InputError } from '../../runtime/errors';
import { percent, shorten } from '../../runtime/wording';
import { containedPath } from '../contained';
import { describeMisses, judge } from '../judge/judge';
import { checkLeak, type Leak } from '../judge/leak';
import { keysOfMatcher } from '../judge/matchers';
import { RUNAWAY } from '../judge/patterns';
import type { ReadPdf } from '../pdf-reader';
import { caseSchema } from './cases-file';
import type { Task, TaskCase } from './task';

export interface TaskProblem extends Problem {
  /** An `error` stops a build. */
  severity: 'error' | 'warning' | 'note';
  code: 'invalid' | 'leak' | 'gold-answer' | 'evidence' | 'unknown-key' | 'constant-answer';
}

export interface TaskInspection {
  cases: { id: string; leak: Leak['result']; acknowledged: boolean }[];
  /** In the order of the file. */
  problems: TaskProblem[];
}

/** A problem before it has been given a line and column. */
type Remark = Pick<TaskProblem, 'severity' | 'code' | 'message'> & { path: KeyPath };

const QUOTE_CHARACTERS = 60;
/** Any error comes among a case's first three. */
const MAX_REMARKS_ON_A_CASE = 20;
/** Any task with a yes-or-no question gives something for a guess. Below this, it is only noted. */
const TOLERABLE_GUESSING = 0.1;

/** Everything that a task's author should hear of. */
export async function inspectTask(task: Task, read: ReadPdf): Promise<TaskInspection> {
  const cases: TaskInspection['cases'] = [];
  const remarks = await constantAnswers(task.cases);
  const written = parseJson(task.text, z.object({ cases: z.array(z.unknown()) })).value?.cases;
  for (const taskCase of task.cases) {
    const { id, at } = taskCase;
    const leak = await checkLeak(taskCase.question, taskCase.matchers);
    cases.push({ id, leak: leak.result, acknowledged: Boolean(taskCase._leak_ack?.trim()) });
    const found = [
      ...leakRemarks(taskCase, leak),
      ...(await goldAnswerRemarks(taskCase)),
      ...(await documentRemarks(task.folder, taskCase, read)),
      ...unknownKeys(taskCase, written?.[at]),
    ];
    for (const { path, message, ...remark } of found.slice(0, MAX_REMARKS_ON_A_CASE)) {
      remarks.push({ ...remark, path: ['cases', at, ...path], message: `${id}: ${message}` });
    }
  }
  const problems: TaskProblem[] = [
    ...task.problems.map((problem) => ({ ...problem, ...INVALID })),
    ...remarks.map(({ path, ...remark }) => ({ ...task.placeOf(path), ...remark })),
  ];
  return { cases, problems: problems.sort((a, b) => a.line - b.line) };
}

/** A warning to show beside any score, where a build would be refused for leaks. */
export async function describeLeaks({ cases }: Task): Promise<string | undefined> {
  const ids: string[] = [];
  for (const taskCase of cases) {
    const [remark] = leakRemarks(taskCase, await checkLeak(taskCase.question, taskCase.matchers));
    if (remark?.severity === 'error') ids.push(taskCase.id);
  }
  if (ids.length === 0) return undefined;
  const cause =
    ids.length === 1
      ? 'leaks: its question satisfies its own matchers'
      : 'leak: their questions satisfy their own matchers';
  return `${shorten(ids.join(', '), QUOTE_CHARACTERS)} ${cause}, so a score may be too high.`;
}

const INVALID = { severity: 'error', code: 'invalid' } as const;

function leakRemarks({ _leak_ack }: TaskCase, { result, satisfied }: Leak): Remark[] {
  if (result === 'clean') return [];
  const kinds = satisfied.map(({ kind }) => kind).join(', ');
  const reason = _leak_ack?.trim();
  const finding =
    result === 'fatal'
      ? `leak: the question itself satisfies every content matcher (${kinds}).`
      : `partial overlap: the question itself satisfies ${kinds}.`;
  const advice = result === 'fatal' ? ' Reword it, or say why it must stay in "_leak_ack".' : '';
  const unexcused = result === 'fatal' ? 'error' : 'warning';
  const excused = result === 'fatal' ? 'warning' : 'note';
  const message = finding + (reason ? ` Its _leak_ack says: ${reason}` : advice);
  return [{ severity: reason ? excused : unexcused, code: 'leak', path: ['question'], message }];
}

async function goldAnswerRemarks(taskCase: TaskCase): Promise<Remark[]> {
  const judgement = await judge(taskCase, taskCase.answer);
  if (judgement.score === 1) return [];
  const runaway = judgement.matchers.findIndex(({ reason }) => reason === RUNAWAY);
  if (runaway >= 0) {
    return [{ ...INVALID, path: ['matchers', runaway, 'pattern'], message: `${RUNAWAY}.` }];
  }
  const misses = describeMisses(judgement) || 'it is empty';
  const message = `the gold answer fails its own matchers. ${misses}.`;
  return [{ severity: 'warning', code: 'gold-answer', path: ['answer'], message }];
}

async function documentRemarks(
  folder: string,
  taskCase: TaskCase,
  read: ReadPdf,
): Promise<Remark[]> {
  const path = await containedPath(folder, taskCase.document).catch(keepInputError);
  if (path instanceof InputError)
    return [{ ...INVALID, path: ['document'], message: path.message }];

  const warning = { severity: 'warning', code: 'evidence' } as const;
  const document = await read(path).catch(keepInputError);
  if (document instanceof InputError) {
    const message = `its document could not be read, nor any evidence checked. ${document.message}`;
    return [{ ...warning, path: ['document'], message }];
  }
  return (taskCase.evidence ?? []).flatMap((text, at) => {
    const verification = verifyQuote(document, { text });
    if (verification.verified) return [];
    const lacks = `${taskCase.document} lacks the evidence "${shorten(text, QUOTE_CHARACTERS)}"`;
    return [{ ...warning, path: ['evidence', at], message: `${lacks}: ${verification.cause}` }];
  });
}

function keepInputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

/** A misspelt optional key would otherwise be passed over in silence. */
function unknownKeys({ matchers }: TaskCase, written: unknown): Remark[] {
  const entry = z.looseObject({ matchers: z.array(z.looseObject({})) }).parse(written);
  const check = (object: object, known: string[], path: KeyPath): Remark[] =>
    Object.keys(object)
      .filter((key) => !key.startsWith('_') && !known.includes(key))
      .map((key) => ({
        severity: 'warning',
        code: 'unknown-key',
        path: [...path, key],
        message: `"${key}" has no effect.${suggest(key, known) || ' Start a note with "_".'}`,
      }));
  return [
    ...check(entry, Object.keys(caseSchema.shape), []),
    ...matchers.flatMap((matcher, at) =>
      check(entry.matchers[at] ?? {}, keysOfMatcher(matcher), ['matchers', at]),
    ),
  ];
}

async function constantAnswers(cases: TaskCase[]): Promise<Remark[]> {
  const remarks: Remark[] = [];
  for (const answer of ['yes', 'no']) {
    let right = 0;
    for (const taskCase of cases) right += (await judge(taskCase, answer)).score;
    if (right === 0) continue;
    const message = `Always answering "${answer}" would score ${percent(right / cases.length)} (${right} of ${cases.length}).`;
    const severity = right / cases.length < TOLERABLE_GUESSING ? 'note' : 'warning';
    remarks.push({ severity, code: 'constant-answer', path: ['cases'], message });
  }
  return remarks;
}
