import * as vscode from 'vscode';
import { showError } from '../command';
import { dispatch, type Handlers } from '../dispatch';
import type { OpenDocuments } from '../documents/open-documents';
import { onDidChangeSignOffs } from '../grid/sign-offs';
import type { PdfEditors } from '../viewer/pdf-editors';
import type { PdfViewer } from '../viewer/pdf-viewer';
import { loadPage, type WebviewPage } from '../webview-page';
import type { Workbench } from '../workbench';
import type { FromPanel, Tab, ToPanel } from './messages';
import { Presenter, type PanelSurface } from './presenter';
import type { Review } from './review';

export const PANEL_ID = 'clauselight.panel';
const TAB_KEY = 'panel.tab';

/** The side panel. It shows the review of whichever PDF was last active. */
export class SidePanel implements PanelSurface, vscode.WebviewViewProvider {
  /** Set once the page listens. */
  private page: WebviewPage<ToPanel, FromPanel> | undefined;
  private wantsQuestion = false;
  private readonly presenters = new Map<PdfViewer, Presenter>();

  constructor(
    private readonly workbench: Workbench,
    private readonly documents: OpenDocuments,
    private readonly viewers: PdfEditors,
  ) {
    workbench.context.subscriptions.push(
      viewers.onDidChangeActive(() => this.redraw()),
      workbench.engines.onDidChange(() => this.redraw()),
      onDidChangeSignOffs(() => this.refreshAll()),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => {
        if (!/\.ya?ml$/i.test(uri.path)) return;
        for (const review of this.reviews) review.reloadPack().catch(showError);
      }),
    );
  }

  get tab(): Tab {
    return this.workbench.context.workspaceState.get(TAB_KEY) === 'check' ? 'check' : 'ask';
  }

  /** The presenter of the active PDF, made when it is first needed. */
  get presenter(): Presenter | undefined {
    const viewer = this.viewers.active;
    if (viewer && !this.presenters.has(viewer)) {
      this.presenters.set(viewer, new Presenter(this.workbench, this.documents, viewer, this));
      viewer.onDidDispose(() => this.presenters.delete(viewer));
    }
    return viewer && this.presenters.get(viewer);
  }

  get reviews(): Review[] {
    return [...this.presenters.values()].map(({ review }) => review);
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    const page = loadPage<ToPanel, FromPanel>(
      view.webview,
      this.workbench.context.extensionUri,
      'panel',
    );
    page.onMessage((message) => {
      this.page = page;
      void dispatch(this.handlers, message);
    });
    view.onDidDispose(() => (this.page = undefined));
  }

  /** Brings the panel forward. On the Ask tab, the caret goes into the question box. */
  async reveal(tab: Tab): Promise<void> {
    this.showTab(tab);
    await this.focus();
    this.wantsQuestion = tab === 'ask';
    this.redraw();
  }

  async focus(): Promise<void> {
    await vscode.commands.executeCommand(`${PANEL_ID}.focus`);
  }

  post(message: ToPanel): void {
    this.page?.post(message);
  }

  redraw(): void {
    if (!this.page) return;
    const { tab, presenter, workbench } = this;
    this.post({
      type: 'state',
      state: { tab, model: workbench.engines.model, review: presenter?.view() },
    });
    if (this.wantsQuestion) this.post({ type: 'focusQuestion' });
    this.wantsQuestion = false;
  }

  private readonly handlers: Handlers<FromPanel> = {
    ready: () => this.redraw(),
    showTab: ({ tab }) => this.showTab(tab),
    command: ({ command }) => vscode.commands.executeCommand(`clauselight.${command}`),
    review: ({ message }) => this.presenter && dispatch(this.presenter.handlers, message),
  };

  private showTab(tab: Tab): void {
    void this.workbench.context.workspaceState.update(TAB_KEY, tab);
    this.refreshAll();
  }

  private refreshAll(): void {
    for (const presenter of this.presenters.values()) void presenter.refresh();
  }
}
