import * as vscode from 'vscode';
import type { Answer } from '../../review/results';
import { showError } from '../command';
import type { Handlers } from '../dispatch';
import type { OpenDocuments } from '../documents/open-documents';
import { fileNameOf } from '../locations';
import type { PdfViewer } from '../viewer/pdf-viewer';
import type { Workbench } from '../workbench';
import type { Exchange } from './conversation';
import { litQuotes, markIdOf, stepFrom, type LitQuote } from './lit-quotes';
import type { Cursor, ResultAction, ReviewMessage, ReviewView, Tab, ToPanel } from './messages';
import { actOn, openRuleFile, targetOf } from './result-actions';
import { Review } from './review';
import { NO_RESULTS, viewResults } from './review-view';

const LAYER = 'panel';

/** The side panel, as one document's presenter needs it. */
export interface PanelSurface {
  readonly tab: Tab;
  post(message: ToPanel): void;
  redraw(): void;
  focus(): Promise<void>;
}

/** Keeps one document's results, the panel and the marks on its pages in step. */
export class Presenter {
  readonly review: Review;
  private results = NO_RESULTS;
  private cursor: Cursor | undefined;
  private refreshed = Promise.resolve();
  private isRefreshQueued = false;
  private isClosed = false;

  constructor(
    private readonly workbench: Workbench,
    private readonly documents: OpenDocuments,
    private readonly viewer: PdfViewer,
    private readonly panel: PanelSurface,
  ) {
    this.review = new Review(workbench, viewer, () => void this.refresh());
    const resources = vscode.Disposable.from(
      // Work on an earlier version would light its quotes in the wrong places.
      documents.onDidChange((uri) => {
        if (uri.toString() !== viewer.uri.toString()) return;
        this.review.stop();
        this.askAbout(undefined);
      }),
      documents.onDidChangeStatus((uri) => {
        if (uri.toString() === viewer.uri.toString()) void this.refresh();
      }),
      viewer.onDidClickMark(({ layer, id }) => {
        if (layer === LAYER) this.show(this.quotes().find((quote) => quote.id === id)?.cursor);
      }),
    );
    viewer.onDidDispose(() => {
      this.isClosed = true;
      this.review.stop();
      resources.dispose();
    });
    void this.refresh();
  }

  view(): ReviewView {
    const { uri } = this.viewer;
    const { conversation, history } = this.review;
    return {
      uri: uri.toString(),
      name: fileNameOf(uri),
      status: this.documents.statusOf(uri),
      problem: history.problem,
      pending: conversation.pending,
      selection: conversation.selection,
      cursor: this.cursor,
      ...this.results,
    };
  }

  /** Changes that come while one refresh runs share the next. */
  refresh(): Promise<void> {
    if (!this.isRefreshQueued) {
      this.isRefreshQueued = true;
      this.refreshed = this.refreshed.then(() => this.gatherResults()).catch(showError);
    }
    return this.refreshed;
  }

  readonly handlers: Handlers<ReviewMessage> = {
    ask: ({ question, isFollowUp }) => this.ask(question, isFollowUp),
    stopAsking: () => this.review.conversation.stop(),
    stopChecking: () => this.review.check?.stop(),
    checkAgain: () => this.review.check && this.check(this.review.check.reference),
    dropSelection: () => this.askAbout(undefined),
    cancelReading: () => this.documents.cancel(this.viewer.uri),
    retryReading: () => this.documents.retry(this.viewer.uri),
    showQuote: ({ cursor }) => this.show(cursor),
    showPassage: ({ span }) => this.viewer.goTo(span),
    openProblem: ({ position }) => {
      const problem = this.review.check?.pack.problems[position];
      return problem && openRuleFile(problem.file, problem);
    },
    act: ({ action, id }) => this.act(action, id),
  };

  async ask(question: string, isFollowUp: boolean): Promise<Answer | undefined> {
    let exchange: Exchange | undefined;
    try {
      exchange = await this.review.conversation.ask(question, isFollowUp);
    } finally {
      if (!exchange) this.panel.post({ type: 'returnQuestion', question });
    }
    // Ticks the walkthrough's step.
    if (exchange) void vscode.commands.executeCommand('setContext', 'clauselight.hasAsked', true);
    await this.showFirstQuote(exchange?.id);
    return exchange?.answer;
  }

  askAbout(selection: string | undefined): void {
    this.review.conversation.selection = selection;
    this.panel.redraw();
  }

  async check(reference: string): Promise<void> {
    this.cursor = undefined;
    await this.review.startCheck(reference);
    await this.refresh();
    if (this.panel.tab === 'check' && !this.view().cursor) this.step(1);
  }

  step(direction: 1 | -1): void {
    const quotes = this.quotes();
    const latest = this.results.exchanges.at(-1);
    if (quotes.length > 0) this.show(stepFrom(quotes, this.cursor, direction));
    else if (latest && this.panel.tab === 'ask') this.show({ id: latest.id, quote: 0 });
  }

  private async act(action: ResultAction, id: string): Promise<void> {
    const { conversation } = this.review;
    if (action === 'again') {
      const exchange = conversation.exchanges.find((each) => each.id === id);
      if (exchange) return this.showFirstQuote((await conversation.askAgain(exchange))?.id);
      await this.review.runRuleAgain(id);
      return this.showFirstQuote(id);
    }
    const target = targetOf(this.review, id);
    const { exchanges, check } = this.results;
    const view = [...exchanges, ...(check?.rows ?? [])].find((each) => each.id === id);
    if (target && view) await actOn(target, view, action);
    // A prompt that closes gives the focus to the editor, and the next result is one key away.
    if (action === 'confirm' || action === 'override') await this.panel.focus();
  }

  private async showFirstQuote(id: string | undefined): Promise<void> {
    await this.refresh();
    if (id !== undefined) this.show({ id, quote: 0 });
  }

  private show(cursor: Cursor | undefined): void {
    if (!cursor || this.isClosed) return;
    this.cursor = cursor;
    this.draw();
    this.viewer.reveal(LAYER, markIdOf(cursor));
  }

  /** Results are hidden while the file is read again: their quotes are not yet verified in it. */
  private async gatherResults(): Promise<void> {
    this.isRefreshQueued = false;
    const isReady = (): boolean => this.documents.statusOf(this.viewer.uri).state === 'ready';
    if (!this.isClosed && isReady()) await this.review.open();
    this.results = isReady() ? await viewResults(this.workbench, this.review) : NO_RESULTS;
    if (!this.isClosed) this.draw();
  }

  private draw(): void {
    this.viewer.setMarks(LAYER, this.quotes());
    this.panel.redraw();
  }

  private quotes(): LitQuote[] {
    return litQuotes(this.results, this.panel.tab, this.cursor);
  }
}
