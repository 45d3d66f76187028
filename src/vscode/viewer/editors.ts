import * as vscode from 'vscode';
import { InputError } from '../../runtime/errors';
import { afterFirstLoads } from '../first-loads';
import { fileNameOf, isSameFile } from '../locations';
import type { ShowOptions, Viewers } from '../workbench';
import type { TabViewer, ViewerHost, ViewerKind } from './tab-viewer';

const OPENING_MILLISECONDS = 30_000;

/** Our custom editors, and the tabs that they have open: one for each file. */
export class Editors implements Viewers, vscode.Disposable {
  /** The most recently active comes last. */
  private viewers: TabViewer[] = [];
  private readonly kinds: ViewerKind[] = [];
  private readonly host: ViewerHost;
  private readonly opened = new vscode.EventEmitter<TabViewer>();
  private readonly activeChanged = new vscode.EventEmitter<TabViewer | undefined>();
  private readonly resources = [
    vscode.window.tabGroups.onDidChangeTabs(() => this.followActiveTab()),
    vscode.window.tabGroups.onDidChangeTabGroups(() => this.followActiveTab()),
  ];

  readonly onDidChangeActive = this.activeChanged.event;
  readonly onDidOpen = this.opened.event;

  constructor(parts: Omit<ViewerHost, 'runCommand'>) {
    this.host = {
      ...parts,
      runCommand: (uri, command) => {
        const viewer = this.viewerOf(uri);
        if (viewer) this.setViewers(withLast(this.viewers, viewer));
        return vscode.commands.executeCommand(`clauselight.${command}`);
      },
    };
  }

  get active(): TabViewer | undefined {
    return this.viewers.at(-1);
  }

  /** A kind that is added later is asked first whether it opens a file. */
  add(kind: ViewerKind): void {
    const provider: vscode.CustomReadonlyEditorProvider = {
      openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
      resolveCustomEditor: ({ uri }, panel) => {
        let isClosed = false;
        panel.onDidDispose(() => (isClosed = true));
        // VS Code makes the tab's webview only once this has ended.
        return afterFirstLoads(() => {
          if (!isClosed) this.adopt(kind.create(uri, panel, this.host));
        });
      },
    };
    const options = {
      webviewOptions: { retainContextWhenHidden: true, enableFindWidget: kind.usesFindWidget },
    };
    this.kinds.unshift(kind);
    this.resources.push(
      vscode.window.registerCustomEditorProvider(kind.viewType, provider, options),
    );
  }

  viewerOf(uri: vscode.Uri): TabViewer | undefined {
    return this.viewers.find((viewer) => isSameFile(uri, viewer.uri));
  }

  async show(
    uri: vscode.Uri,
    { notIn, refocus, ...options }: ShowOptions = {},
  ): Promise<TabViewer> {
    // A tab that is open stays in its group: "beside" would otherwise move it on every call.
    const present = this.columnOf(uri);
    const viewColumn = present === undefined || present === notIn ? options.viewColumn : present;
    const viewType = this.kindOf(uri)?.viewType;
    const mayLoseFocus = this.viewers.some(
      (other) =>
        other.panel.visible &&
        !isSameFile(other.uri, uri) &&
        this.kindOf(other.uri)?.usesFindWidget,
    );
    await vscode.commands.executeCommand('vscode.openWith', uri, viewType, {
      ...options,
      viewColumn,
    });
    const viewer = this.viewerOf(uri) ?? (await this.whenOpened(uri));
    const viewers = withLast(this.viewers, viewer);
    if (options.preserveFocus) this.followActiveTab(viewers);
    else this.setViewers(viewers);
    if (mayLoseFocus) await refocus?.();
    return viewer;
  }

  dispose(): void {
    vscode.Disposable.from(...this.resources).dispose();
  }

  private kindOf(uri: vscode.Uri): ViewerKind | undefined {
    return this.kinds.find((kind) => kind.opens(uri));
  }

  private adopt(viewer: TabViewer): void {
    const { panel } = viewer;
    panel.onDidChangeViewState(() => {
      if (panel.active) this.setViewers(withLast(this.viewers, viewer));
      else if (panel.visible && !this.active?.panel.visible)
        this.followActiveTab(withLast(this.viewers, viewer));
    });
    viewer.onDidDispose(() =>
      this.followActiveTab(this.viewers.filter((other) => other !== viewer)),
    );
    this.followActiveTab(panel.visible ? [...this.viewers, viewer] : [viewer, ...this.viewers]);
    this.opened.fire(viewer);
  }

  /** After a reload, viewers come back in any order: only the tabs say which one is active. */
  private followActiveTab(viewers = this.viewers): void {
    const uri = this.documentIn(vscode.window.tabGroups.activeTabGroup.activeTab);
    const active = viewers.find((viewer) => isSameFile(viewer.uri, uri));
    this.setViewers(active ? withLast(viewers, active) : viewers);
  }

  private setViewers(viewers: TabViewer[]): void {
    const before = this.active;
    this.viewers = viewers;
    if (this.active === before) return;
    void vscode.commands.executeCommand('setContext', 'clauselight.hasDocument', !!this.active);
    this.activeChanged.fire(this.active);
  }

  private whenOpened(uri: vscode.Uri): Promise<TabViewer> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        listener.dispose();
        reject(new InputError(fileNameOf(uri), 'the editor did not open it.'));
      }, OPENING_MILLISECONDS);
      const listener = this.opened.event((viewer) => {
        if (viewer !== this.viewerOf(uri)) return;
        clearTimeout(timer);
        listener.dispose();
        resolve(viewer);
      });
    });
  }

  /** Goes by tabs, not viewers: after a reload, a tab has no viewer until it is first shown. */
  private columnOf(uri: vscode.Uri): vscode.ViewColumn | undefined {
    const showsIt = (tab: vscode.Tab): boolean => isSameFile(uri, this.documentIn(tab));
    return vscode.window.tabGroups.all.find(({ tabs }) => tabs.some(showsIt))?.viewColumn;
  }

  private documentIn(tab: vscode.Tab | undefined): vscode.Uri | undefined {
    const input = tab?.input;
    if (!(input instanceof vscode.TabInputCustom)) return undefined;
    return this.kinds.some(({ viewType }) => viewType === input.viewType) ? input.uri : undefined;
  }
}

function withLast(viewers: TabViewer[], last: TabViewer): TabViewer[] {
  return viewers.includes(last) ? [...viewers.filter((other) => other !== last), last] : viewers;
}
