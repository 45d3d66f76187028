import * as vscode from 'vscode';
import type { Clause, Document } from '../../document/document';
import type { OpenDocuments } from '../documents/open-documents';
import { pickOne } from '../prompts';
import { outlineOf, type OutlineNode } from './outline';
import type { Editors } from './editors';

/** The active PDF's clauses, as a tree in the side bar. */
export class OutlineTree implements vscode.TreeDataProvider<OutlineNode> {
  private readonly changed = new vscode.EventEmitter<undefined>();
  private readonly listeners: vscode.Disposable;

  readonly onDidChangeTreeData = this.changed.event;

  constructor(
    private readonly documents: OpenDocuments,
    private readonly viewers: Editors,
  ) {
    this.listeners = vscode.Disposable.from(
      viewers.onDidChangeActive(() => this.changed.fire(undefined)),
      documents.onDidChangeStatus((uri) => {
        if (documents.statusOf(uri).state !== 'reading') this.changed.fire(undefined);
      }),
    );
  }

  dispose(): void {
    this.listeners.dispose();
  }

  async getChildren(parent?: OutlineNode): Promise<OutlineNode[]> {
    if (parent) return parent.children;
    const uri = this.viewers.active?.uri;
    if (!uri || this.documents.statusOf(uri).state !== 'ready') return [];
    return outlineOf((await this.documents.open(uri)).document);
  }

  getTreeItem({ clause, label, page, opening, children }: OutlineNode): vscode.TreeItem {
    const { Collapsed, None } = vscode.TreeItemCollapsibleState;
    const item = new vscode.TreeItem(label, children.length > 0 ? Collapsed : None);
    item.description = `page ${page}`;
    item.tooltip = opening;
    item.command = {
      command: 'clauselight.goToClause',
      title: 'Go to Clause',
      arguments: [clause],
    };
    return item;
  }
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
