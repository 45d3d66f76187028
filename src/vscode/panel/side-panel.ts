import * as vscode from 'vscode';
import { showError } from '../command';
import { dispatch, type Handlers } from '../dispatch';
import { afterFirstLoads } from '../first-loads';
import { onDidChangeSignOffs } from '../grid/sign-offs';
import { isSameFile } from '../locations';
import { untilFocusLands } from '../prompts';
import { loadPage, type WebviewPage } from '../webview-page';
import type { Viewer } from '../workbench';
import type { FromPanel, Tab, ToPanel } from './messages';
import type { PanelParts, PanelSurface } from './parts';
import { focusPanel, reopenIfLeftBlank } from './panel-view';
import { PANEL_LAYER, Presenter } from './presenter';
import type { LeaseReview } from './review';
import { SUPERSEDED_LAYER } from './superseded-marks';

const TAB_KEY = 'panel.tab';

/** The side panel. It shows the review of the lease that the active viewer's file belongs to. */
export class SidePanel implements PanelSurface, vscode.WebviewViewProvider {
  /** Set once the page listens. */
  private page: WebviewPage<ToPanel, FromPanel> | undefined;
  private wantsQuestion = false;
  /** By the lease's URI. Each lasts while one of its files has a tab. */
  private readonly presenters = new Map<string, Presenter>();

  constructor(private readonly parts: PanelParts) {
    const { workbench, viewers } = parts;
    workbench.context.subscriptions.push(
      viewers.onDidChangeActive(() => this.redraw()),
      viewers.onDidOpen((viewer) => this.follow(viewer)),
      workbench.engines.onDidChange(() => this.redraw()),
      onDidChangeSignOffs(() => this.refreshAll()),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => {
        if (!/\.ya?ml$/i.test(uri.path)) return;
        for (const review of this.reviews) review.reloadPack().catch(showError);
      }),
    );
  }

  get tab(): Tab {
    return this.parts.workbench.context.workspaceState.get<Tab>(TAB_KEY, 'ask');
  }

  /** The presenter of the active viewer's lease, made when it is first needed. */
  get presenter(): Presenter | undefined {
    const { viewers, memory } = this.parts;
    if (!viewers.active) return undefined;
    const lease = memory.leaseOf(viewers.active.uri);
    const { later = [] } = memory.of(lease);
    const known = this.presenters.get(lease.toString());
    if (known && known.review.later.join() === later.join()) return known;

    const uris = later.map((uri) => vscode.Uri.parse(uri));
    const presenter = new Presenter(this.parts, this, lease, uris);
    this.presenters.set(lease.toString(), presenter);
    known?.dispose();
    this.dropUnshown();
    return presenter;
  }

  shows(lease: vscode.Uri): boolean {
    return isSameFile(lease, this.presenter?.review.uri);
  }

  get reviews(): LeaseReview[] {
    return [...this.presenters.values()].map(({ review }) => review);
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    reopenIfLeftBlank(view);
    const page = loadPage<ToPanel, FromPanel>(
      view,
      this.parts.workbench.context.extensionUri,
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

  /** A prompt that closes gives it to the editor. VS Code may bring it back only as far as the frame. */
  async takeFocusBack(): Promise<void> {
    await untilFocusLands();
    await this.focus();
    this.post({ type: 'takeFocus' });
  }

  private async focus(): Promise<void> {
    await (this.page ? focusPanel() : afterFirstLoads(focusPanel));
  }

  post(message: ToPanel): void {
    this.page?.post(message);
  }

  redraw(): void {
    if (!this.page) return;
    const { tab, presenter } = this;
    const { workbench } = this.parts;
    this.post({
      type: 'state',
      state: {
        tab,
        model: workbench.engines.model,
        leavesMachine: workbench.engines.leavesMachine,
        review: presenter?.view(),
      },
    });
    if (this.wantsQuestion) this.post({ type: 'focusQuestion' });
    this.wantsQuestion = false;
  }

  private readonly handlers: Handlers<FromPanel> = {
    ready: () => this.redraw(),
    showTab: ({ tab }) => this.showTab(tab),
    command: ({ command }) => vscode.commands.executeCommand(`clauselight.${command}`),
    // It goes to the lease that the page showed, which may have changed while it was on its way.
    review: ({ uri, message }) => {
      const presenter = this.presenters.get(uri);
      if (presenter) return dispatch(presenter.handlers, message);
      if (message.type === 'ask')
        this.post({ type: 'returnQuestion', uri, question: message.question });
      return undefined;
    },
  };

  private follow(viewer: Viewer): void {
    const presenterOf = (): Presenter | undefined =>
      this.presenters.get(this.parts.memory.leaseOf(viewer.uri).toString());
    viewer.onDidClickMark(({ layer, id }) => {
      if (layer === PANEL_LAYER) presenterOf()?.showMark(id).catch(showError);
      if (layer === SUPERSEDED_LAYER) presenterOf()?.showReplacement(id).catch(showError);
    });
    viewer.onDidDispose(() => this.dropUnshown());
    presenterOf()?.draw();
  }

  private dropUnshown(): void {
    const { viewers, memory } = this.parts;
    for (const [uri, presenter] of this.presenters) {
      const isShown = (file: vscode.Uri): boolean =>
        viewers.viewerOf(file) !== undefined && memory.leaseOf(file).toString() === uri;
      if (presenter.review.files.some(isShown)) continue;
      this.presenters.delete(uri);
      presenter.dispose();
    }
  }

  private showTab(tab: Tab): void {
    void this.parts.workbench.context.workspaceState.update(TAB_KEY, tab);
    this.refreshAll();
  }

  private refreshAll(): void {
    for (const presenter of this.presenters.values()) void presenter.refresh();
  }
}
