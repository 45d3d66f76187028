import * as vscode from 'vscode';
import * as z from 'zod';
import { showError } from '../command';
import { restorePanels } from '../restore-panel';
import type { ResultTarget, Workbench } from '../workbench';
import type { Evals } from './evals';
import { CASE_VIEW_TYPE, LEADERBOARD_VIEW_TYPE } from './messages';
import { registerProfiles } from './profiles';
import type { CommandTarget } from './tree';

const COMMANDS: Record<string, (evals: Evals, target: never) => unknown> = {
  'clauselight.nextFailingCase': (evals) => evals.step(1),
  'clauselight.previousFailingCase': (evals) => evals.step(-1),
  'clauselight.showCase': (evals, item: vscode.TestItem) => evals.showCase(item),
  'clauselight.showLeaderboard': (evals, target: CommandTarget) => evals.showLeaderboard(target),
  'clauselight.showEvals': (evals) => evals.reveal(),
  'clauselight.newTask': (evals) => evals.authoring.newTask(),
  'clauselight.buildTask': (evals, target: CommandTarget) => evals.authoring.build(target),
  'clauselight.addEvalCase': (evals, target: ResultTarget) => evals.authoring.addCase(target),
};

const CASES_FILES = { scheme: 'file', pattern: '**/gold.cases.json' };

const savedCase = z.object({ suite: z.string(), id: z.string() });
const savedLeaderboard = z.object({
  suite: z.string(),
  bar: z.number(),
  picked: z.array(z.string()),
});

/** Nothing is loaded or searched for until the Testing view, a command or a task's file asks. */
export function register(workbench: Workbench): void {
  const controller = vscode.tests.createTestController('clauselight.evals', 'Clauselight evals');
  let loading: Promise<Evals> | undefined;
  const load = (): Promise<Evals> =>
    (loading ??= import('./evals').then(({ Evals }) => new Evals(workbench, controller)));

  controller.resolveHandler = async (item) => (await load()).tree.resolve(item);
  controller.refreshHandler = async () => (await load()).tree.refresh();
  for (const [id, run] of Object.entries(COMMANDS)) {
    workbench.command(id, async (target: never) => run(await load(), target));
  }
  const inspect = (document: vscode.TextDocument): void => {
    if (vscode.languages.match(CASES_FILES, document) === 0) return;
    load().then((evals) => evals.diagnostics.schedule(document), showError);
  };
  vscode.workspace.textDocuments.forEach(inspect);

  workbench.context.subscriptions.push(
    controller,
    registerProfiles(controller, workbench.engines, async (...run) => (await load()).run(...run)),
    restorePanels(CASE_VIEW_TYPE, savedCase, async (...tab) => (await load()).restoreCase(...tab)),
    restorePanels(LEADERBOARD_VIEW_TYPE, savedLeaderboard, async (...tab) =>
      (await load()).restoreLeaderboard(...tab),
    ),
    vscode.workspace.onDidOpenTextDocument(inspect),
    vscode.workspace.onDidChangeTextDocument(({ document }) => inspect(document)),
  );
}
