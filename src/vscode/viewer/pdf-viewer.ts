import * as vscode from 'vscode';
import type { Document, Rect, Span } from '../../document/document';
import { rectsOf } from '../../document/places';
import { logged } from '../../runtime/log';
import { dispatch, type Handlers } from '../dispatch';
import { DocumentTab } from '../document-tab';
import { readPdfFile } from '../documents/pdf-file';
import { isSameFile } from '../locations';
import { loadPage } from '../webview-page';
import type { FromViewer, ToViewer } from './messages';
import { findOnPages, wordsOnPage } from './page-text';
import type { TabViewer, ViewerHost } from './tab-viewer';

/** A PDF's tab. Its page draws the file itself, and is sent the words to select and find. */
export class PdfViewer extends DocumentTab<ToViewer> implements TabViewer {
  /** What the page selects and finds in. While a scan is read, that is its pages so far. */
  private shown: Document | undefined;
  private sentPassword: string | undefined;
  private finishDrawing: ((rect: Rect | undefined) => void) | undefined;

  constructor(uri: vscode.Uri, panel: vscode.WebviewPanel, host: ViewerHost) {
    const page = loadPage<ToViewer, FromViewer>(panel, host.extensionUri, 'viewer');
    super(uri, panel, host, page);
    this.resources.push(
      page.onMessage((message) => dispatch(this.handlers, message)),
      host.documents.onDidChange((changed) => isSameFile(changed, uri) && this.sendFile()),
      new vscode.Disposable(() => this.finishDrawing?.(undefined)),
    );
  }

  goTo(span: Span): void {
    // A tab that was opened for this has no text yet.
    this.host.documents
      .open(this.uri)
      .then(
        ({ document }) => this.post({ type: 'goTo', rects: rectsOf(document, span) }),
        logged('go to a passage'),
      );
  }

  drawRectangle(): Promise<Rect | undefined> {
    this.finishDrawing?.(undefined);
    this.panel.reveal();
    this.post({ type: 'draw' });
    return new Promise((resolve) => (this.finishDrawing = resolve));
  }

  private readonly handlers: Handlers<FromViewer> = {
    ...this.tabHandlers,
    moved: ({ position }) => this.host.memory.update(this.uri, { position }),
    needWords: ({ page }) => {
      if (this.shown) this.post({ type: 'words', page, words: wordsOnPage(this.shown, page) });
    },
    find: ({ query }) => {
      if (this.shown) this.post({ type: 'matches', query, ...findOnPages(this.shown, query) });
    },
    drew: ({ rect }) => this.finishDrawing?.(rect),
  };

  protected override onReady(): void {
    this.shown = undefined;
    const { position } = this.host.memory.of(this.uri);
    if (position) this.post({ type: 'position', position });
    void this.sendFile();
  }

  protected onStatus(): void {
    if (this.host.documents.passwordOf(this.uri) !== this.sentPassword) void this.sendFile();
    const shown = this.document ?? this.host.documents.partialOf(this.uri);
    if (shown !== this.shown) this.post({ type: 'text', text: shown?.text ?? '' });
    this.shown = shown;
  }

  private async sendFile(): Promise<void> {
    if (!this.isListening) return;
    const password = this.host.documents.passwordOf(this.uri);
    this.sentPassword = password;
    // The reading fails for the same cause, and its status tells the user.
    const bytes = await readPdfFile(this.uri).catch(() => undefined);
    if (bytes) this.post({ type: 'file', bytes, password });
  }
}
