import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import { asPlainText, showError } from '../command';
import type { Workbench } from '../workbench';
import { Authoring } from './authoring';
import { CaseView } from './case-view';
import { TaskDiagnostics } from './diagnostics';
import { LeaderboardView } from './leaderboard-view';
import type { SavedCase, SavedLeaderboard } from './messages';
import { isFailing, isUnfinished } from './open-suite';
import type { ProfileEngine } from './profiles';
import { pickSource } from './sources';
import type { SuiteItem } from './suite-item';
import { runItem } from './test-run';
import { EvalTree, type CommandTarget } from './tree';

/** The parts of the eval feature, and the commands that span them. */
export class Evals {
  readonly tree: EvalTree;
  readonly diagnostics: TaskDiagnostics;
  readonly authoring: Authoring;
  private readonly caseView: CaseView;
  private readonly leaderboard: LeaderboardView;
  /** The suite that was last run or shown. */
  private recent: SuiteItem | undefined;
  private stepping: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly workbench: Workbench,
    private readonly controller: vscode.TestController,
  ) {
    this.tree = new EvalTree(workbench.context, controller);
    this.diagnostics = new TaskDiagnostics(workbench.documents);
    this.authoring = new Authoring(workbench, this.diagnostics);
    this.caseView = new CaseView(workbench);
    this.leaderboard = new LeaderboardView(workbench.context.extensionUri);
    this.tree.onDidLoad((item) => {
      this.caseView.update(item).catch(showError);
      this.leaderboard.update(item).catch(showError);
    });
    workbench.context.subscriptions.push(this.tree, this.diagnostics);
  }

  async reveal(): Promise<void> {
    await this.tree.suites();
    await vscode.commands.executeCommand('workbench.view.testing.focus');
  }

  async run(
    { model, wholeDocument }: ProfileEngine,
    request: vscode.TestRunRequest,
  ): Promise<void> {
    const choice = await this.workbench.engines.choose(model);
    if (!choice) return;
    const all = await this.tree.suites();
    const named = request.include?.flatMap((row) => this.tree.itemOf(row) ?? []);
    const items = [...new Set(named ?? all)].filter(({ root }) => !request.exclude?.includes(root));
    const run = this.controller.createTestRun(request, request.profile?.label);
    const context = {
      workbench: this.workbench,
      request,
      run,
      engine: { ...choice, wholeDocument },
    };
    this.recent = items[0];
    for (const item of items) {
      if (!run.token.isCancellationRequested) await runItem(item, context).catch(showError);
    }
    run.end();
  }

  /** Steps take turns, so that two quick presses move two cases. */
  step(direction: 1 | -1): Promise<void> {
    const stepped = this.stepping.then(() => this.showFailingCase(direction));
    this.stepping = stepped.catch(() => undefined);
    return stepped;
  }

  async showCase(row: vscode.TestItem): Promise<void> {
    const item = this.tree.itemOf(row);
    const [id] = item?.casesUnder(row) ?? [];
    if (!item || !id) return;
    this.recent = item;
    await this.caseView.show(item, id);
  }

  async showLeaderboard(target: CommandTarget): Promise<void> {
    const items = await this.tree.suites();
    const sources = items.map(({ source }) => source);
    const picked =
      this.tree.itemOf(target)?.source ?? (await pickSource(sources, 'Leaderboard of'));
    const item = items.find(({ source }) => source === picked);
    if (!item) return;
    await item.load();
    await this.leaderboard.show(item);
  }

  async restoreCase(panel: vscode.WebviewPanel, { suite, id }: SavedCase): Promise<void> {
    const item = await this.reopen(suite);
    this.recent ??= item;
    await this.caseView.restore(panel, item, id);
  }

  async restoreLeaderboard(panel: vscode.WebviewPanel, saved: SavedLeaderboard): Promise<void> {
    this.leaderboard.restore(panel, await this.reopen(saved.suite), saved);
  }

  private async reopen(suite: string): Promise<SuiteItem | undefined> {
    const item = (await this.tree.suites()).find(({ root }) => root.id === suite);
    if (item && !item.open) await item.refresh();
    return item?.open && item;
  }

  private async showFailingCase(direction: 1 | -1): Promise<void> {
    const items = await this.tree.suites();
    const edited = this.tree.itemOf(vscode.window.activeTextEditor?.document.uri);
    const likeliest = edited ?? this.recent;
    const searched = likeliest ? [likeliest] : items;
    for (const item of searched) {
      // A benchmark that was never generated has no runs.
      if (!existsSync(item.source.folder)) continue;
      if (!item.open?.cases.some(isFailing)) await item.refresh();
      const cases = item.open?.cases ?? [];
      const ordered = direction === 1 ? cases : cases.toReversed();
      const shown = ordered.findIndex(({ current }) => this.caseView.isShowing(item, current.id));
      const next = ordered.slice(shown + 1).find(isFailing) ?? ordered.find(isFailing);
      if (!next) continue;
      this.recent = item;
      return this.caseView.show(item, next.current.id);
    }
    void this.explain(searched);
  }

  private async explain(items: SuiteItem[]): Promise<void> {
    const { message, isFault } = whyNoFailingCase(items);
    const show = isFault ? vscode.window.showWarningMessage : vscode.window.showInformationMessage;
    if (await show(asPlainText(message), 'Show Tasks')) await this.reveal();
  }
}

/** "No case is failing" is said only of cases that were judged. */
function whyNoFailingCase(items: SuiteItem[]): { message: string; isFault?: boolean } {
  for (const { root, open } of items) {
    if (typeof root.error === 'string') {
      return { message: `${root.label} cannot be read. ${root.error}`, isFault: true };
    }
    const lost = open?.cases.filter(isUnfinished) ?? [];
    if (!open || lost.length === 0) continue;
    const cause = lost[0]?.latest?.grade.reason ?? '';
    const message = `${root.label}: ${lost.length} of ${open.cases.length} cases did not finish, so they were not judged. ${cause}`;
    return { message, isFault: true };
  }
  const cases = items.flatMap(({ open }) => open?.cases ?? []);
  const waiting = cases.filter(({ latest }) => !latest).length;
  if (waiting === cases.length) return { message: 'No case has been run as it now stands.' };
  if (waiting === 0) return { message: 'No case is failing.' };
  return {
    message: `No case that ran is failing, and ${waiting} of ${cases.length} have not run.`,
  };
}
