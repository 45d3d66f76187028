import * as vscode from 'vscode';
import { measureRun } from '../../eval/bench/metrics';
import { tablesOf, type ReportTable } from '../../eval/bench/tables';
import { pdfReader } from '../../eval/pdf-reader';
import { scoreAttempts } from '../../eval/runs/execute';
import { describeCheapest, differences, rankRuns } from '../../eval/runs/leaderboard';
import { describeEngine } from '../../eval/runs/run';
import { PASS_MARK } from '../../eval/score';
import { dispatch, type Handlers } from '../dispatch';
import { afterFirstLoads } from '../first-loads';
import { loadPage, type WebviewPage } from '../webview-page';
import {
  LEADERBOARD_VIEW_TYPE,
  type FromLeaderboardPage,
  type SavedLeaderboard,
  type ToLeaderboardPage,
} from './messages';
import type { OpenSuite } from './open-suite';
import type { SuiteItem } from './suite-item';

type Page = WebviewPage<ToLeaderboardPage, FromLeaderboardPage>;

/** The stored runs of one suite, ranked and plotted. */
export class LeaderboardView {
  private window: { panel: vscode.WebviewPanel; page: Page } | undefined;
  private item: SuiteItem | undefined;
  private bar = PASS_MARK;
  private picked: string[] = [];
  /** Only the newest of several overlapping updates is shown. */
  private updates = 0;

  private readonly handlers: Handlers<FromLeaderboardPage> = {
    ready: () => this.update(this.item),
    showTests: () => vscode.commands.executeCommand('clauselight.showEvals'),
    setBar: ({ bar }) => {
      this.bar = bar;
      return this.update(this.item);
    },
    toggleRun: ({ run }) => {
      const others = this.picked.filter((picked) => picked !== run);
      this.picked = this.picked.includes(run) ? others : [...others.slice(-1), run];
      return this.update(this.item);
    },
  };

  constructor(private readonly extensionUri: vscode.Uri) {}

  async show(item: SuiteItem): Promise<void> {
    if (item !== this.item) this.picked = [];
    this.item = item;
    await afterFirstLoads(() => {
      this.window ??= this.adopt(
        vscode.window.createWebviewPanel(
          LEADERBOARD_VIEW_TYPE,
          'Leaderboard',
          vscode.ViewColumn.Active,
        ),
      );
      this.window.panel.title = `Leaderboard: ${item.root.label}`;
      this.window.panel.reveal();
    });
    await this.update(item);
  }

  /** Takes over a tab from before a reload, unless a newer one is open or its suite has gone. */
  restore(
    panel: vscode.WebviewPanel,
    item: SuiteItem | undefined,
    { bar, picked }: SavedLeaderboard,
  ): void {
    if (this.window || !item) {
      panel.dispose();
      return;
    }
    [this.item, this.bar, this.picked] = [item, bar, picked];
    this.window = this.adopt(panel);
  }

  async update(item: SuiteItem | undefined): Promise<void> {
    if (!item?.open || item !== this.item) return;
    const { open } = item;
    const update = ++this.updates;
    const board = await rankRuns(open.suite, open.runs, this.bar);
    const ticked = this.picked.flatMap((id) => board.ranking.find(({ run }) => run === id) ?? []);
    const [first, second] = ticked;
    const shown = {
      title: item.root.label,
      board,
      verdict: describeCheapest(board),
      problems: open.problems,
      leaks: open.leaks,
      picked: ticked.map(({ run }) => run),
      differences: first && second && differences(first, second),
      tables: await benchTables(open, (ticked.at(-1) ?? board.ranking[0])?.run),
    };
    const saved = { suite: item.root.id, bar: this.bar, picked: shown.picked };
    if (update === this.updates) this.window?.page.post({ type: 'leaderboard', shown, saved });
  }

  private adopt(panel: vscode.WebviewPanel): NonNullable<LeaderboardView['window']> {
    panel.iconPath = new vscode.ThemeIcon('graph-scatter');
    const page: Page = loadPage(panel, this.extensionUri, 'leaderboard');
    page.onMessage((message) => dispatch(this.handlers, message));
    panel.onDidDispose(() => ([this.window, this.item] = [undefined, undefined]));
    return { panel, page };
  }
}

async function benchTables(
  { suite, runs }: OpenSuite,
  id: string | undefined,
): Promise<ReportTable[] | undefined> {
  const run = runs.find((each) => each.id === id);
  if (!run || suite.kind !== 'bench') return undefined;
  const read = pdfReader();
  const card = await scoreAttempts(run, suite.cases, read);
  return tablesOf(describeEngine(run.engine), await measureRun(suite, card, read));
}
