import * as vscode from 'vscode';
import { registerCommand } from './command';

interface TreeRows<Row> extends Pick<vscode.TreeDataProvider<Row>, 'getChildren' | 'getParent'> {
  getTreeItem: (row: Row) => vscode.TreeItem;
  /** For each click or Enter on a row, selected or not. A group that starts open only folds. */
  open: (row: Row) => unknown;
}

/** One of the side bar's trees. */
export class Tree<Row> implements vscode.Disposable {
  readonly view: vscode.TreeView<Row>;
  private readonly changed = new vscode.EventEmitter<undefined>();
  private readonly opening: vscode.Disposable;
  private wasRead = false;

  constructor(
    private readonly id: string,
    rows: TreeRows<Row>,
    { showCollapseAll = false } = {},
  ) {
    const command = `${id}.openRow`;
    const treeDataProvider: vscode.TreeDataProvider<Row> = {
      ...rows,
      onDidChangeTreeData: this.changed.event,
      getChildren: (row) => {
        this.wasRead = true;
        return rows.getChildren(row);
      },
      getTreeItem: (row) => {
        const item = rows.getTreeItem(row);
        if (item.collapsibleState !== vscode.TreeItemCollapsibleState.Expanded)
          item.command = { command, title: 'Open', arguments: [row] };
        return item;
      },
    };
    this.opening = registerCommand(command, rows.open);
    this.view = vscode.window.createTreeView(id, { treeDataProvider, showCollapseAll });
  }

  /**
   * VS Code passes a change on a moment later. One that arrives during its first reading of the tree
   * leaves the groups without rows for good, so a tree that it has not read yet announces none.
   */
  refresh(): void {
    if (this.wasRead) this.changed.fire(undefined);
  }

  async focus(): Promise<void> {
    await vscode.commands.executeCommand(`${this.id}.focus`);
  }

  dispose(): void {
    vscode.Disposable.from(this.view, this.changed, this.opening).dispose();
  }
}
