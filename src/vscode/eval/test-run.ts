import * as vscode from 'vscode';
import { gradeCase } from '../../eval/grade';
import { pdfReader } from '../../eval/pdf-reader';
import { executeRun, worthResuming, type RunReport } from '../../eval/runs/execute';
import { describeEngine, type Run } from '../../eval/runs/run';
import { lockOfSuite } from '../../eval/runs/run-store';
import { countRight, describeScore } from '../../eval/score';
import { describeUsage } from '../../model/usage';
import { hasKnownPrice, type EngineChoice } from '../../review/engine';
import { messageOf } from '../../runtime/errors';
import { signalOf } from '../cancellation';
import type { Workbench } from '../workbench';
import type { OpenSuite } from './open-suite';
import type { SuiteItem } from './suite-item';

export interface TestRunContext {
  workbench: Workbench;
  request: vscode.TestRunRequest;
  run: vscode.TestRun;
  engine: EngineChoice;
}

/** Runs the cases of one suite that a request names, and reports each as it ends. */
export async function runItem(item: SuiteItem, context: TestRunContext): Promise<void> {
  const { run } = context;
  try {
    const { suite, leaks } = await item.load();
    const password = suite.cases
      .map(({ path }) => context.workbench.documents.passwordOf(vscode.Uri.file(path)))
      .find(Boolean);
    item.lock = await lockOfSuite(suite, password);
    const report = await execute(item, password, context);
    if (!report) return;
    const outcome = describeOutcome(report);
    const lines = [`${item.root.label}: ${outcome}`, describeUsage(report.run.usage)];
    if (leaks) lines.push(leaks);
    if (report.cases.some(({ score }) => score === 0)) lines.push(STEPPING_HINT);
    // The output is a terminal, and a server's message must not steer it.
    run.appendOutput(lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\r\n`).join(''));
  } catch (error) {
    run.errored(item.root, new vscode.TestMessage(messageOf(error)));
    throw error;
  } finally {
    // A fault shows in the suite's row.
    await item.load().catch(() => undefined);
  }
}

const STEPPING_HINT = '"Clauselight: Next Failing Case" (F7) shows each failure on its page.';

async function execute(
  item: SuiteItem,
  password: string | undefined,
  { workbench, request, run, engine }: TestRunContext,
): Promise<RunReport | undefined> {
  const open = await item.load();
  const under = (rows: readonly vscode.TestItem[]): string[] =>
    rows.flatMap((row) => item.casesUnder(row));
  const ids = new Set(under(request.include ?? [item.root]));
  for (const id of under(request.exclude ?? [])) ids.delete(id);
  const { suite, store } = open;
  const only = ids.size < suite.cases.length ? [...ids] : undefined;
  const choice = only ? {} : await offerToResume(open, engine);
  if (ids.size === 0 || !choice) return undefined;

  for (const row of [...ids].flatMap((id) => item.rowOf(id) ?? [])) run.started(row);
  const signal = signalOf(run.token);
  const cap = vscode.workspace.getConfiguration('clauselight').get<number>('evalMaxUsd');
  return executeRun(suite, {
    ...{ engine, store, only, signal, ...choice },
    password,
    read: pdfReader({ signal, password }),
    maxUsd: hasKnownPrice(engine) ? cap : undefined,
    vocabulary: workbench.documents.vocabulary(),
    async onAttempt({ id, output, seconds }) {
      const current = suite.cases.find((each) => each.id === id);
      if (current) item.report(run, await gradeCase(current, output), seconds);
      ids.delete(id);
    },
  }).finally(() => {
    // Left alone, these would not be counted, and a stopped run would show as all passed.
    const message = new vscode.TestMessage('The run ended before this case, so it has no score.');
    for (const row of [...ids].flatMap((id) => item.rowOf(id) ?? [])) run.errored(row, message);
  });
}

/** Gives `undefined` where the user backs out. */
async function offerToResume(
  { suite, runs }: OpenSuite,
  engine: EngineChoice,
): Promise<{ resume?: Run } | undefined> {
  const last = worthResuming(runs, suite, engine);
  if (!last?.failure) return {};
  const answer = await vscode.window.showInformationMessage(
    `The last run by ${describeEngine(engine)} did not finish.`,
    { modal: true, detail: `${last.failure}\n\nResuming does not pay again for what it did.` },
    'Resume',
    'Start Afresh',
  );
  return answer && { resume: answer === 'Resume' ? last : undefined };
}

function describeOutcome({ run, cases }: RunReport): string {
  if (run.failure) return `did not finish, so it has no score. ${run.failure}`;
  if (run.only)
    return `${countRight(cases)} of the ${cases.length} picked. Only a full run has a score.`;
  return describeScore(cases);
}
