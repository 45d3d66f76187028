import * as vscode from 'vscode';
import type { Clause } from '../../document/document';
import type { OpenDocuments } from '../documents/open-documents';
import type { Workbench } from '../workbench';
import type { ViewerAction } from './messages';
import { OutlineTree, pickClause } from './outline-tree';
import type { PdfEditors } from './pdf-editors';

const ACTIONS: ViewerAction[] = ['find', 'goToPage', 'zoomIn', 'zoomOut', 'fitWidth'];

export function registerViewer(
  workbench: Workbench,
  documents: OpenDocuments,
  viewers: PdfEditors,
): void {
  for (const action of ACTIONS) {
    workbench.command(`clauselight.${action}`, () => viewers.active?.act(action));
  }

  workbench.command('clauselight.goToClause', async (clicked?: Clause) => {
    const viewer = viewers.active;
    if (!viewer) return;
    const clause = clicked ?? (await pickClause((await documents.open(viewer.uri)).document));
    if (clause) viewer.goTo(clause);
  });

  const treeDataProvider = new OutlineTree(documents, viewers);
  workbench.context.subscriptions.push(
    treeDataProvider,
    vscode.window.createTreeView('clauselight.outline', {
      treeDataProvider,
      showCollapseAll: true,
    }),
  );
}
