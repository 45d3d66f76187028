import { setTimeout as delay } from 'node:timers/promises';
import * as vscode from 'vscode';
import { InputError } from '../../runtime/errors';
import type { OpenDocuments } from '../documents/open-documents';
import { fileNameOf } from '../locations';
import type { ShowOptions, Viewers } from '../workbench';
import { PdfViewer } from './pdf-viewer';

const VIEW_TYPE = 'clauselight.pdf';
const OPENING_MILLISECONDS = 30_000;
const LOADING_MILLISECONDS = 10_000;

/** The custom editor for PDFs, and the tabs that it has open: one for each file. */
export class PdfEditors implements Viewers, vscode.CustomReadonlyEditorProvider, vscode.Disposable {
  /** The most recently active comes last. */
  private viewers: PdfViewer[] = [];
  private readonly opened = new vscode.EventEmitter<PdfViewer>();
  private readonly activeChanged = new vscode.EventEmitter<PdfViewer | undefined>();
  private readonly registration = vscode.window.registerCustomEditorProvider(VIEW_TYPE, this, {
    webviewOptions: { retainContextWhenHidden: true },
  });

  readonly onDidChangeActive = this.activeChanged.event;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly documents: OpenDocuments,
  ) {}

  get active(): PdfViewer | undefined {
    return this.viewers.at(-1);
  }

  async show(uri: vscode.Uri, { notIn, ...options }: ShowOptions = {}): Promise<PdfViewer> {
    // A tab that is open stays in its group: "beside" would otherwise move it on every call.
    const present = columnOf(uri);
    const viewColumn = present === undefined || present === notIn ? options.viewColumn : present;
    await vscode.commands.executeCommand('vscode.openWith', uri, VIEW_TYPE, {
      ...options,
      viewColumn,
    });
    const viewer = this.viewerOf(uri) ?? (await this.whenOpened(uri));
    this.makeActive(viewer);
    // A second webview that loads while VS Code installs the first one's service worker stays blank.
    await Promise.race([viewer.loaded, delay(LOADING_MILLISECONDS, undefined, { ref: false })]);
    return viewer;
  }

  openCustomDocument(uri: vscode.Uri): vscode.CustomDocument {
    return { uri, dispose: () => undefined };
  }

  resolveCustomEditor({ uri }: vscode.CustomDocument, panel: vscode.WebviewPanel): void {
    const viewer = new PdfViewer(uri, panel, this.extensionUri, this.documents);
    this.setViewers(panel.visible ? [...this.viewers, viewer] : [viewer, ...this.viewers]);
    panel.onDidChangeViewState(() => {
      if (panel.active || (panel.visible && !this.active?.panel.visible)) this.makeActive(viewer);
    });
    viewer.onDidDispose(() => this.setViewers(this.viewers.filter((other) => other !== viewer)));
    this.opened.fire(viewer);
  }

  dispose(): void {
    this.registration.dispose();
  }

  private viewerOf(uri: vscode.Uri): PdfViewer | undefined {
    return this.viewers.find((viewer) => viewer.uri.toString() === uri.toString());
  }

  private whenOpened(uri: vscode.Uri): Promise<PdfViewer> {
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

  private makeActive(viewer: PdfViewer): void {
    this.setViewers([...this.viewers.filter((other) => other !== viewer), viewer]);
  }

  private setViewers(viewers: PdfViewer[]): void {
    const before = this.active;
    this.viewers = viewers;
    if (this.active === before) return;
    void vscode.commands.executeCommand('setContext', 'clauselight.hasDocument', !!this.active);
    this.activeChanged.fire(this.active);
  }
}

/** Goes by tabs, not viewers: after a reload, a tab has no viewer until it is first shown. */
function columnOf(uri: vscode.Uri): vscode.ViewColumn | undefined {
  const showsIt = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputCustom &&
    input.viewType === VIEW_TYPE &&
    input.uri.toString() === uri.toString();
  return vscode.window.tabGroups.all.find(({ tabs }) => tabs.some(showsIt))?.viewColumn;
}
