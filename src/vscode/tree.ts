import * as vscode from 'vscode';

type TreeRows<Row> = Omit<vscode.TreeDataProvider<Row>, 'onDidChangeTreeData'>;

/** One of the side bar's trees. */
export class Tree<Row> implements vscode.Disposable {
  readonly view: vscode.TreeView<Row>;
  private readonly changed = new vscode.EventEmitter<undefined>();
  private wasRead = false;

  constructor(id: string, rows: TreeRows<Row>, { showCollapseAll = false } = {}) {
    const treeDataProvider: vscode.TreeDataProvider<Row> = {
      ...rows,
      onDidChangeTreeData: this.changed.event,
      getChildren: (row) => {
        this.wasRead = true;
        return rows.getChildren(row);
      },
    };
    this.view = vscode.window.createTreeView(id, { treeDataProvider, showCollapseAll });
  }

  /**
   * VS Code passes a change on a moment later. One that arrives during its first reading of the tree
   * leaves the groups without rows for good, so a tree that it has not read yet announces none.
   */
  refresh(): void {
    if (this.wasRead) this.changed.fire(undefined);
  }

  dispose(): void {
    this.view.dispose();
    this.changed.dispose();
  }
}
