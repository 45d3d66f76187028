import * as vscode from 'vscode';
import type { Clause, Document } from '../../document/document';
import { pageAt, textOf } from '../../document/places';
import { shorten } from '../../runtime/wording';
import type { OpenDocuments } from '../documents/open-documents';
import type { PdfEditors } from './pdf-editors';

const LABEL_LENGTH = 70;
const TOOLTIP_LENGTH = 400;

export interface OutlineEntry {
  clause: Clause;
  label: string;
  page: number;
  /** Its first words. */
  opening: string;
  children: OutlineEntry[];
}

/** The clauses that have a number or a heading, nested; or every paragraph, where none has. */
export function outlineOf(document: Document): OutlineEntry[] {
  const isNamed = (clause: Clause): boolean => clause.number !== '' || clause.heading !== '';
  const isListed = document.clauses.some(isNamed) ? isNamed : () => true;
  const roots: OutlineEntry[] = [];
  /** For each clause, the list that the clauses under it go into. */
  const lists: OutlineEntry[][] = [];
  for (const clause of document.clauses) {
    const siblings = lists[clause.parent ?? -1] ?? roots;
    const entry = clause.kind !== 'contents' && isListed(clause) && entryOf(document, clause);
    if (entry) siblings.push(entry);
    lists.push(entry ? entry.children : siblings);
  }
  return roots;
}

function entryOf(document: Document, clause: Clause): OutlineEntry {
  const { start, end, number, heading } = clause;
  const opening = textOf(document, { start, end: Math.min(end, start + TOOLTIP_LENGTH + 1) });
  return {
    clause,
    label: shorten(heading ? `${number} ${heading}` : opening, LABEL_LENGTH),
    page: pageAt(document, start),
    opening: shorten(opening, TOOLTIP_LENGTH),
    children: [],
  };
}

/** The active PDF's clauses, as a tree in the side bar. */
export class OutlineTree implements vscode.TreeDataProvider<OutlineEntry> {
  constructor(
    private readonly documents: OpenDocuments,
    private readonly viewers: PdfEditors,
  ) {}

  readonly onDidChangeTreeData: vscode.Event<undefined> = (listener) =>
    vscode.Disposable.from(
      this.viewers.onDidChangeActive(() => listener(undefined)),
      this.documents.onDidChangeStatus((uri) => {
        if (this.documents.statusOf(uri).state !== 'reading') listener(undefined);
      }),
    );

  async getChildren(parent?: OutlineEntry): Promise<OutlineEntry[]> {
    if (parent) return parent.children;
    const uri = this.viewers.active?.uri;
    if (!uri || this.documents.statusOf(uri).state !== 'ready') return [];
    return outlineOf((await this.documents.open(uri)).document);
  }

  getTreeItem({ clause, label, page, opening, children }: OutlineEntry): vscode.TreeItem {
    const { Collapsed, None } = vscode.TreeItemCollapsibleState;
    return {
      label,
      description: `page ${page}`,
      tooltip: opening,
      collapsibleState: children.length > 0 ? Collapsed : None,
      command: { command: 'clauselight.goToClause', title: 'Go to Clause', arguments: [clause] },
    };
  }
}

export async function pickClause(document: Document): Promise<Clause | undefined> {
  const flatten = (
    entries: OutlineEntry[],
    depth: number,
  ): (vscode.QuickPickItem & OutlineEntry)[] =>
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
  return (await vscode.window.showQuickPick(items, options))?.clause;
}
