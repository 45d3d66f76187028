import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { showError } from '../command';
import { findSources, SUITE_FILES } from './sources';
import { idOf, SuiteItem } from './suite-item';

/** What the editor passes to a command: a row of the Testing view, or the file of a tab. */
export type CommandTarget = vscode.TestItem | vscode.Uri | undefined;

const RULES_AND_DOCUMENTS = '**/*.{yaml,yml,pdf,PDF,docx}';

/** The tasks and benchmarks in the Testing view, kept in step with their files. */
export class EvalTree implements vscode.Disposable {
  private readonly items = new Map<string, SuiteItem>();
  private readonly loaded = new vscode.EventEmitter<SuiteItem>();
  private readonly watcher = vscode.workspace.createFileSystemWatcher(SUITE_FILES);
  private readonly inputs = vscode.workspace.createFileSystemWatcher(RULES_AND_DOCUMENTS);
  private discovery: Promise<void> | undefined;

  readonly onDidLoad = this.loaded.event;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly controller: vscode.TestController,
  ) {
    const onFile = (uri: vscode.Uri): void => void this.fileChanged(uri).catch(showError);
    const onInput = (uri: vscode.Uri): void => {
      for (const item of this.items.values()) {
        if (item.source.kind !== 'generated' && item.restsOn(uri)) item.refresh().catch(showError);
      }
    };
    for (const event of ['onDidCreate', 'onDidChange', 'onDidDelete'] as const) {
      this.watcher[event](onFile);
      this.inputs[event](onInput);
    }
  }

  async suites(): Promise<SuiteItem[]> {
    await (this.discovery ??= this.discover());
    return [...this.items.values()];
  }

  async resolve(row: vscode.TestItem | undefined): Promise<void> {
    await this.suites();
    const item = this.itemOf(row);
    if (item && !item.open) await item.refresh();
  }

  async refresh(): Promise<void> {
    await (this.discovery = this.discover());
    for (const item of this.items.values()) if (item.open ?? item.root.error) await item.refresh();
  }

  /** The suite that a row belongs to, or whose folder holds a file. */
  itemOf(target: CommandTarget): SuiteItem | undefined {
    if (!(target instanceof vscode.Uri)) {
      return target?.parent ? this.itemOf(target.parent) : this.items.get(target?.id ?? '');
    }
    return [...this.items.values()].find(({ source }) => source.folder === dirname(target.fsPath));
  }

  dispose(): void {
    this.watcher.dispose();
    this.inputs.dispose();
  }

  private async fileChanged(uri: vscode.Uri): Promise<void> {
    if (!this.discovery || this.itemOf(uri)?.source.kind === 'generated') return;
    const known = this.itemOf(uri);
    await (this.discovery = this.discover());
    if (known === this.itemOf(uri)) await known?.refresh();
  }

  private async discover(): Promise<void> {
    const sources = new Map((await findSources(this.context)).map((each) => [idOf(each), each]));
    for (const id of this.items.keys()) {
      if (sources.has(id)) continue;
      this.items.delete(id);
      this.controller.items.delete(id);
    }
    for (const [id, source] of sources) {
      if (this.items.has(id)) continue;
      const item = new SuiteItem(source, this.controller, (loaded) => this.loaded.fire(loaded));
      this.items.set(id, item);
      this.controller.items.add(item.root);
    }
  }
}
