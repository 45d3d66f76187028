import * as vscode from 'vscode';
import { usesModel } from '../../review/engine';
import { afterFirstLoads } from '../first-loads';
import { fileNameOf } from '../locations';
import { pickPack } from '../panel/pick-pack';
import { restorePanels } from '../restore-panel';
import type { Workbench } from '../workbench';
import { savedIssuesSchema, type IssueDecision } from './decisions';
import { IssuesView } from './issues-view';

const VIEW_TYPE = 'clauselight.issues';

export function register(workbench: Workbench): void {
  const views = new Map<string, IssuesView>();
  /** They outlast their tab, so that closing it by mistake loses no wording. */
  const allDecisions = new Map<string, Map<string, IssueDecision>>();
  const keyOf = (uri: vscode.Uri, pack: string): string => `${uri.toString()} ${pack}`;

  const adopt = (
    panel: vscode.WebviewPanel,
    uri: vscode.Uri,
    pack: string,
    saved = new Map<string, IssueDecision>(),
  ): IssuesView => {
    const key = keyOf(uri, pack);
    const decisions = allDecisions.get(key) ?? saved;
    const view = new IssuesView(workbench, panel, { uri, pack, decisions });
    allDecisions.set(key, decisions);
    views.set(key, view);
    panel.onDidDispose(() => views.delete(key));
    return view;
  };

  workbench.command('clauselight.listIssues', async (clicked?: unknown) => {
    const uri = clicked instanceof vscode.Uri ? clicked : workbench.viewers.active?.uri;
    if (!uri) return;
    await workbench.viewers.show(uri, { preview: false });
    const pack = await pickPack(workbench.service, uri);
    if (!pack) return;
    const open = (): vscode.WebviewPanel =>
      vscode.window.createWebviewPanel(
        VIEW_TYPE,
        `Issues: ${fileNameOf(uri)}`,
        vscode.ViewColumn.Beside,
        { retainContextWhenHidden: true },
      );
    const view = await afterFirstLoads(
      () => views.get(keyOf(uri, pack)) ?? adopt(open(), uri, pack),
    );
    view.panel.reveal();
    await view.list();
  });

  workbench.context.subscriptions.push(
    restorePanels(VIEW_TYPE, savedIssuesSchema, async (panel, { uri, pack, decisions }) => {
      const view = adopt(panel, vscode.Uri.parse(uri), pack, new Map(Object.entries(decisions)));
      // A reload must not spend money, or send text, by itself.
      if (!usesModel(workbench.engines)) await view.list();
    }),
  );
}
