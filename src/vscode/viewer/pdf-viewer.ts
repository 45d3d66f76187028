import * as vscode from 'vscode';
import type { Document, Rect, Span } from '../../document/document';
import { rectsOf, textOf, wholeWords } from '../../document/places';
import type { Quote } from '../../evidence/evidence';
import { logged } from '../../runtime/log';
import { dispatch, type Handlers } from '../dispatch';
import type { OpenDocuments } from '../documents/open-documents';
import { readPdfFile } from '../documents/pdf-file';
import type { Mark } from '../marks';
import { loadPage, type WebviewPage } from '../webview-page';
import type { FromViewer, MarkKey, ToViewer, ViewerAction } from './messages';
import { findOnPages, wordsOnPage } from './page-text';
import type { TabViewer, ViewerHost } from './tab-viewer';

/** One tab. It holds what its page shows, as the page may load later, or load again. */
export class PdfViewer implements TabViewer {
  private readonly page: WebviewPage<ToViewer, FromViewer>;
  private readonly documents: OpenDocuments;
  private readonly layers = new Map<string, Mark[]>();
  private readonly markClicked = new vscode.EventEmitter<MarkKey>();
  private readonly disposed = new vscode.EventEmitter<void>();
  /** What to tell the page once it listens; `undefined` from then on. */
  private waiting: ToViewer[] | undefined = [];
  private document: Document | undefined;
  private selected: Span | undefined;
  private sentPassword: string | undefined;
  private isClosed = false;
  private readonly loading = Promise.withResolvers<undefined>();
  private finishDrawing: ((rect: Rect | undefined) => void) | undefined;

  readonly onDidClickMark = this.markClicked.event;
  readonly onDidDispose = this.disposed.event;
  readonly loaded = this.loading.promise;

  constructor(
    readonly uri: vscode.Uri,
    readonly panel: vscode.WebviewPanel,
    private readonly host: ViewerHost,
  ) {
    const { extensionUri, documents } = host;
    this.documents = documents;
    this.page = loadPage(panel.webview, extensionUri, 'viewer');
    const ifThisFile = (run: () => Promise<void>) => (changed: vscode.Uri) => {
      if (changed.toString() === uri.toString()) void run();
    };
    const resources = vscode.Disposable.from(
      this.page.onMessage((message) => dispatch(this.handlers, message)),
      documents.onDidChange(ifThisFile(() => this.sendFile())),
      documents.onDidChangeStatus(ifThisFile(() => this.sendStatus())),
      documents.hold(uri),
    );
    panel.onDidDispose(() => {
      this.isClosed = true;
      this.loading.resolve(undefined);
      resources.dispose();
      this.document = undefined;
      this.finishDrawing?.(undefined);
      this.disposed.fire();
    });
  }

  setMarks(layer: string, marks: Mark[]): void {
    this.layers.set(layer, marks);
    if (!this.waiting) this.page.post({ type: 'marks', layer, marks });
  }

  reveal(layer: string, id: string, { quietly = false } = {}): void {
    if (!quietly) this.bringForward();
    this.post({ type: 'reveal', mark: { layer, id } });
  }

  goTo(span: Span): void {
    this.bringForward();
    // A tab that was opened for this has no text yet.
    this.documents
      .open(this.uri)
      .then(
        ({ document }) => this.post({ type: 'goTo', rects: rectsOf(document, span) }),
        logged('go to a passage'),
      );
  }

  act(action: ViewerAction): void {
    this.panel.reveal();
    this.post({ type: 'action', action });
  }

  selection(): Promise<(Quote & { start: number; rects: Rect[] }) | undefined> {
    const { document, selected } = this;
    const span = document && selected && wholeWords(document.text, selected);
    if (!document || !span) return Promise.resolve(undefined);
    const text = textOf(document, span);
    return Promise.resolve({ text, start: span.start, rects: rectsOf(document, span) });
  }

  drawRectangle(): Promise<Rect | undefined> {
    this.finishDrawing?.(undefined);
    this.panel.reveal();
    this.post({ type: 'draw' });
    return new Promise((resolve) => (this.finishDrawing = resolve));
  }

  private bringForward(): void {
    if (!this.isClosed && !this.panel.visible) this.panel.reveal(undefined, true);
  }

  private post(message: ToViewer): void {
    if (this.waiting) this.waiting.push(message);
    else this.page.post(message);
  }

  private readonly handlers: Handlers<FromViewer> = {
    ready: () => {
      this.loading.resolve(undefined);
      this.sendEverything();
    },
    moved: ({ position }) => this.host.memory.update(this.uri, { position }),
    needWords: ({ page }) => {
      if (this.document)
        this.post({ type: 'words', page, words: wordsOnPage(this.document, page) });
    },
    find: ({ query }) => {
      if (this.document)
        this.post({ type: 'matches', query, ...findOnPages(this.document, query) });
    },
    selected: ({ span }) => (this.selected = span),
    clickedMark: ({ mark }) => this.markClicked.fire(mark),
    drew: ({ rect }) => this.finishDrawing?.(rect),
    cancelReading: () => this.documents.cancel(this.uri),
    retryReading: () => this.documents.retry(this.uri),
    command: ({ command }) => this.host.runCommand(this, command),
  };

  private sendEverything(): void {
    const waiting = this.waiting ?? [];
    this.waiting = undefined;
    this.document = undefined;
    const { position } = this.host.memory.of(this.uri);
    if (position) this.post({ type: 'position', position });
    void this.sendFile();
    void this.sendStatus();
    for (const [layer, marks] of this.layers) this.post({ type: 'marks', layer, marks });
    for (const message of waiting) this.post(message);
  }

  private async sendFile(): Promise<void> {
    if (this.waiting) return;
    const password = this.documents.passwordOf(this.uri);
    this.sentPassword = password;
    // The reading fails for the same cause, and its status tells the user.
    const bytes = await readPdfFile(this.uri).catch(() => undefined);
    if (bytes) this.post({ type: 'file', bytes, password });
  }

  private async sendStatus(): Promise<void> {
    if (this.waiting) return;
    const status = this.documents.statusOf(this.uri);
    this.post({ type: 'status', status });
    if (this.documents.passwordOf(this.uri) !== this.sentPassword) void this.sendFile();
    if (status.state === 'ready') this.sendText((await this.documents.open(this.uri)).document);
    else this.sendText(undefined);
  }

  private sendText(document: Document | undefined): void {
    if (document === this.document) return;
    this.document = document;
    this.selected = undefined;
    this.post({ type: 'text', text: document?.text ?? '' });
  }
}
