import * as vscode from 'vscode';
import type { Clause, Document } from '../../document/document';
import type { OpenDocuments } from '../documents/open-documents';
import { pickOne } from '../prompts';
import { Tree } from '../tree';
import { outlineOf, type OutlineNode } from './outline';
import type { Editors } from './editors';

/** The active document's clauses, as a tree in the side bar. */
export function showOutline(documents: OpenDocuments, viewers: Editors): vscode.Disposable {
  const getChildren = async (parent?: OutlineNode): Promise<OutlineNode[]> => {
    if (parent) return parent.children;
    const uri = viewers.active?.uri;
    const isRead = uri && documents.statusOf(uri).state === 'ready';
    // Not the view's welcome text, which would take the keyboard with it when the rows come.
    tree.view.message = isRead ? '' : 'The clauses are listed here once the document is read.';
    return isRead ? outlineOf((await documents.open(uri)).document) : [];
  };
  const open = ({ clause }: OutlineNode): unknown =>
    vscode.commands.executeCommand('clauselight.goToClause', clause);
  const rows = { getChildren, getTreeItem: itemOf, open };
  const tree = new Tree('clauselight.outline', rows, { showCollapseAll: true });
  return vscode.Disposable.from(
    tree,
    viewers.onDidChangeActive(() => tree.refresh()),
    documents.onDidChangeStatus((uri) => {
      if (documents.statusOf(uri).state !== 'reading') tree.refresh();
    }),
  );
}

function itemOf({ label, page, opening, children }: OutlineNode): vscode.TreeItem {
  const { Collapsed, None } = vscode.TreeItemCollapsibleState;
  const item = new vscode.TreeItem(label, children.length > 0 ? Collapsed : None);
  item.description = `page ${page}`;
  item.tooltip = opening;
  return item;
}

export async function pickClause(document: Document): Promise<Clause | undefined> {
  const flatten = (entries: OutlineNode[], depth: number): (vscode.QuickPickItem & OutlineNode)[] =>
    entries.flatMap((entry) => [
      { ...entry, label: '\u2003'.repeat(depth) + entry.label, description: `page ${entry.page}` },
      ...flatten(entry.children, depth + 1),
    ]);
  const items = flatten(outlineOf(document), 0).map(({ label, description, clause }) => ({
    label,
    description,
    clause,
  }));
  const options = { placeHolder: "Type a clause's number or heading" };
  return (await pickOne(items, options))?.clause;
}
