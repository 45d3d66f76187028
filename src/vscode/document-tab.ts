import * as vscode from 'vscode';
import type { Document, Rect, Span } from '../document/document';
import { rectsOf, textOf, wholeWords } from '../document/places';
import type { Quote } from '../evidence/evidence';
import type { Handlers } from './dispatch';
import { isSameFile } from './locations';
import type { Mark } from './marks';
import type { FromTab, MarkKey, ToTab, ViewerAction } from './viewer/messages';
import type { ViewerHost } from './viewer/tab-viewer';
import type { WebviewPage } from './webview-page';

/** One tab. It holds what its page shows, as the page may load later, or load again. */
export abstract class DocumentTab<ToPage> {
  protected document: Document | undefined;
  protected readonly resources: vscode.Disposable[];
  private readonly layers = new Map<string, Mark[]>();
  private readonly markClicked = new vscode.EventEmitter<MarkKey>();
  private readonly disposed = new vscode.EventEmitter<void>();
  /** What to tell the page once it listens; `undefined` from then on. */
  private waiting: (ToPage | ToTab)[] | undefined = [];
  private selected: Span | undefined;
  private isClosed = false;

  readonly onDidClickMark = this.markClicked.event;
  readonly onDidDispose = this.disposed.event;

  constructor(
    readonly uri: vscode.Uri,
    readonly panel: vscode.WebviewPanel,
    protected readonly host: ViewerHost,
    private readonly page: Pick<WebviewPage<ToPage | ToTab, never>, 'post'>,
  ) {
    const { documents } = host;
    this.resources = [
      documents.onDidChangeStatus((changed) => {
        if (isSameFile(changed, uri) && this.isListening) void this.sendStatus();
      }),
      documents.hold(uri),
    ];
    panel.onDidDispose(() => {
      this.isClosed = true;
      vscode.Disposable.from(...this.resources).dispose();
      this.document = undefined;
      this.disposed.fire();
    });
  }

  setMarks(layer: string, marks: Mark[]): void {
    this.layers.set(layer, marks);
    if (this.isListening) this.post({ type: 'marks', layer, marks });
  }

  bringForward(): void {
    if (!this.isClosed && !this.panel.visible) this.panel.reveal(undefined, true);
  }

  reveal(layer: string, id: string): void {
    this.post({ type: 'reveal', mark: { layer, id } });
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

  /** The page has loaded, and holds nothing yet. */
  protected onReady?(): void;
  /** The reading has come further. `isNew` says that `document` has changed. */
  protected abstract onStatus(isNew: boolean): void;

  protected get isListening(): boolean {
    return this.waiting === undefined;
  }

  protected post(message: ToPage | ToTab): void {
    if (this.waiting) this.waiting.push(message);
    else this.page.post(message);
  }

  protected readonly tabHandlers: Handlers<FromTab> = {
    ready: () => {
      const waiting = this.waiting ?? [];
      this.waiting = undefined;
      this.document = undefined;
      this.onReady?.();
      void this.sendStatus();
      for (const [layer, marks] of this.layers) this.post({ type: 'marks', layer, marks });
      for (const message of waiting) this.post(message);
    },
    selected: ({ span }) => (this.selected = span),
    clickedMark: ({ mark }) => this.markClicked.fire(mark),
    cancelReading: () => this.host.documents.cancel(this.uri),
    retryReading: () => this.host.documents.retry(this.uri),
    command: ({ command }) => this.host.runCommand(this.uri, command),
  };

  private async sendStatus(): Promise<void> {
    const { documents } = this.host;
    const status = documents.statusOf(this.uri);
    this.post({ type: 'status', status });
    const document =
      status.state === 'ready' ? (await documents.open(this.uri)).document : undefined;
    const isNew = document !== this.document;
    if (isNew) this.selected = undefined;
    this.document = document;
    this.onStatus(isNew);
  }
}
