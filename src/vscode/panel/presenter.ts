import * as vscode from 'vscode';
import type { Span } from '../../document/document';
import { fileAt } from '../../document/places';
import type { Answer } from '../../review/results';
import { showError } from '../command';
import { enterDate, exportCalendar } from '../dates/prompts';
import type { Handlers } from '../dispatch';
import { tickWalkthrough } from '../help/walkthrough-steps';
import {
  folderLabelOf,
  fileNameOf,
  isSameFile,
  sourceNameOf,
  workspaceFolderOf,
} from '../locations';
import type { Viewer } from '../workbench';
import type { Exchange } from './conversation';
import { LaterFiles } from './later-files';
import { litQuotes, markIdOf, stepFrom, type LitQuote } from './lit-quotes';
import type { QuoteCursor, ResultAction, ReviewMessage, ReviewView } from './messages';
import type { PanelParts, PanelSurface } from './parts';
import { actOn, openRuleFile, targetOf } from './result-actions';
import { LeaseReview } from './review';
import { NO_RESULTS, statusOfAll, viewResults } from './review-view';
import { SUPERSEDED_LAYER, SupersededMarks } from './superseded-marks';

export const PANEL_LAYER = 'panel';

/** Keeps one lease's results, the panel and the marks on its files' pages in step. */
export class Presenter implements vscode.Disposable {
  readonly review: LeaseReview;
  private readonly laterFiles: LaterFiles;
  private readonly resources: vscode.Disposable;
  private readonly superseded = new SupersededMarks();
  private results = NO_RESULTS;
  private cursor: QuoteCursor | undefined;
  private refreshed = Promise.resolve();
  private isRefreshQueued = false;
  private isClosed = false;

  constructor(
    private readonly parts: PanelParts,
    private readonly panel: PanelSurface,
    uri: vscode.Uri,
    later: vscode.Uri[],
  ) {
    const { workbench, documents } = parts;
    this.review = new LeaseReview(workbench, uri, later, () => void this.refresh());
    this.laterFiles = new LaterFiles(parts, this.review, () => panel.redraw());
    this.resources = vscode.Disposable.from(
      this.laterFiles,
      ...this.review.files.map((file) => documents.hold(file)),
      // Work on an earlier version would light its quotes in the wrong places.
      documents.onDidChange((changed) => {
        if (!this.reads(changed)) return;
        this.review.stop();
        this.askAbout(undefined);
      }),
      documents.onDidChangeStatus((changed) => this.reads(changed) && void this.refresh()),
    );
    void this.refresh();
  }

  dispose(): void {
    this.isClosed = true;
    this.review.stop();
    this.resources.dispose();
    this.review.terms?.stop();
    for (const viewer of this.viewers()) {
      for (const layer of [PANEL_LAYER, SUPERSEDED_LAYER]) viewer.setMarks(layer, []);
    }
  }

  reads(uri: vscode.Uri): boolean {
    return this.review.files.some((file) => isSameFile(file, uri));
  }

  view(): ReviewView {
    const { uri, conversation, history } = this.review;
    return {
      uri: uri.toString(),
      name: fileNameOf(uri),
      folder: folderLabelOf(uri),
      family: this.laterFiles.view(),
      status: statusOfAll(this.parts.documents, this.review),
      problem: history.problem,
      pending: conversation.pending,
      unanswered: conversation.unanswered,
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
    dismiss: ({ question }) => this.review.conversation.dismiss(question),
    stopAsking: () => this.review.conversation.stop(),
    stopChecking: () => this.review.check?.stop(),
    checkAgain: () => this.review.check && this.check(this.review.check.picked.reference),
    checkAnyway: () => this.review.checkAnyway(),
    dropSelection: () => this.askAbout(undefined),
    cancelReading: () => this.review.files.map((file) => this.parts.documents.cancel(file)),
    retryReading: () => this.review.files.map((file) => this.parts.documents.retry(file)),
    laterFiles: ({ action }) => this.laterFiles[action](),
    showFile: ({ position }) => this.showFile(this.review.files[position]),
    showQuote: ({ cursor }) => this.show(cursor),
    showPassage: ({ span }) => this.showPassage(span),
    openProblem: ({ position }) => {
      const problem = this.review.check?.picked.pack.problems[position];
      return problem && openRuleFile(problem.file, problem);
    },
    enterDate: async ({ event }) => {
      const { uri, terms } = this.review;
      await enterDate(this.parts.documents, uri, event);
      await terms?.readDates(workspaceFolderOf(uri), { again: true });
      await this.panel.takeFocusBack();
    },
    exportDates: () => {
      const lease = fileNameOf(this.review.uri);
      const dates = this.review.terms?.dates?.map((date) => ({ ...date, lease })) ?? [];
      return exportCalendar(this.parts.documents, dates, lease.replace(/\.\w+$/, ''));
    },
    act: ({ action, id }) => this.act(action, id),
  };

  async ask(question: string, isFollowUp: boolean): Promise<Answer | undefined> {
    const showResult = this.expectResult();
    let exchange: Exchange | undefined;
    try {
      exchange = await this.review.conversation.ask(question, isFollowUp);
    } finally {
      const uri = this.review.uri.toString();
      if (!exchange) this.panel.post({ type: 'returnQuestion', uri, question });
    }
    if (exchange) tickWalkthrough('hasAsked');
    await showResult(() => exchange?.id);
    return exchange?.answer;
  }

  askAbout(selection: string | undefined): void {
    this.review.conversation.selection = selection;
    this.panel.redraw();
  }

  async check(reference: string): Promise<void> {
    const showResult = this.expectResult();
    this.cursor = undefined;
    tickWalkthrough('hasChecked');
    await this.review.startCheck(reference);
    const isWanted = (): boolean => this.panel.tab === 'check' && !this.cursor;
    await showResult(() => (isWanted() ? this.quotes()[0]?.cursor.id : undefined));
  }

  async step(direction: 1 | -1): Promise<void> {
    const quotes = this.quotes();
    const latest = this.results.exchanges.at(-1);
    if (quotes.length > 0) await this.show(stepFrom(quotes, this.cursor, direction));
    else if (latest && this.panel.tab === 'ask') await this.show({ id: latest.id, quote: 0 });
  }

  showMark(id: string): Promise<void> {
    return this.show(this.quotes().find((quote) => quote.id === id)?.cursor);
  }

  /** Goes from superseded words to those that replaced them. */
  async showReplacement(id: string): Promise<void> {
    const replacement = this.superseded.follow(id);
    if (!replacement) return;
    const viewer = await this.showFile(this.fileNamed(replacement.file));
    this.draw();
    viewer?.reveal(SUPERSEDED_LAYER, replacement.id);
  }

  draw(): void {
    const layers = { [SUPERSEDED_LAYER]: this.superseded.marks, [PANEL_LAYER]: this.quotes() };
    for (const viewer of this.viewers()) {
      for (const [layer, marks] of Object.entries(layers)) {
        viewer.setMarks(
          layer,
          marks.filter(({ file }) => isSameFile(viewer.uri, this.fileNamed(file))),
        );
      }
    }
    this.panel.redraw();
  }

  private async act(action: ResultAction, id: string): Promise<void> {
    if (action === 'again' || action === 'askModel') return this.runAgain(id, action);
    const target = targetOf(this.review, id);
    const { exchanges, check, abstract } = this.results;
    const terms = abstract.flatMap(({ result }) => result ?? []);
    const view = [...exchanges, ...terms, ...(check?.rows ?? [])].find((each) => each.id === id);
    if (target && view) await actOn(target, view, action);
    // The next result is one key away.
    if (action === 'confirm' || action === 'override') await this.panel.takeFocusBack();
  }

  private async runAgain(id: string, action: 'again' | 'askModel'): Promise<void> {
    const { engines } = this.parts.workbench;
    const engine = action === 'askModel' ? await engines.chooseForUndecided(1) : undefined;
    if (action === 'askModel' && !engine) return;
    const { conversation } = this.review;
    const showResult = this.expectResult();
    // A term is asked again in the conversation, where a model's answer is kept.
    const term = this.review.terms?.lines.find((line) => line.id === id)?.answer;
    if (term) await this.panel.reveal('ask');
    const exchange = term
      ? { answer: term, earlier: [], selection: undefined }
      : conversation.exchanges.find((each) => each.id === id);
    if (!exchange) await this.review.runRuleAgain(id, engine);
    const shown = exchange ? (await conversation.askAgain(exchange, engine))?.id : id;
    await showResult(() => shown);
  }

  /** A result that comes after the user has turned to another tab moves no tab. */
  private expectResult(): (resultId: () => string | undefined) => Promise<void> {
    const activeTab = (): unknown => vscode.window.tabGroups.activeTabGroup.activeTab;
    const tab = activeTab();
    return async (resultId) => {
      await this.refresh();
      const id = resultId();
      const quietly = activeTab() !== tab || !this.panel.shows(this.review.uri);
      if (id !== undefined) await this.show({ id, quote: 0 }, { quietly });
    };
  }

  private async show(cursor: QuoteCursor | undefined, { quietly = false } = {}): Promise<void> {
    if (!cursor || this.isClosed) return;
    this.cursor = cursor;
    this.draw();
    const id = markIdOf(cursor);
    const quote = this.quotes().find((each) => each.id === id);
    if (!quote) return;
    const uri = this.fileNamed(quote.file);
    const open = this.parts.viewers.viewerOf(uri);
    if (!quietly) open?.bringForward();
    const viewer = open ?? (quietly ? undefined : await this.showFile(uri));
    viewer?.reveal(PANEL_LAYER, id);
  }

  private async showPassage({ start, end }: Span): Promise<void> {
    const file = this.review.document && fileAt(this.review.document, start);
    if (!file) return;
    const viewer = await this.showFile(this.fileNamed(file.name));
    viewer?.goTo({ start: start - file.start, end: end - file.start });
  }

  /** In a tab of its own, which cannot take the place of the lease's. */
  private async showFile(uri: vscode.Uri | undefined): Promise<Viewer | undefined> {
    const { viewers } = this.parts;
    const viewColumn = viewers.active?.panel.viewColumn;
    const refocus = (): unknown => this.panel.takeFocusBack();
    return uri && viewers.show(uri, { viewColumn, preview: false, preserveFocus: true, refocus });
  }

  /** Results are hidden while a file is read again: their quotes are not yet verified in it. */
  private async gatherResults(): Promise<void> {
    this.isRefreshQueued = false;
    const isReady = (): boolean =>
      !this.isClosed && statusOfAll(this.parts.documents, this.review).state === 'ready';
    if (isReady()) await this.review.open();
    this.results = isReady() ? await viewResults(this.parts.workbench, this.review) : NO_RESULTS;
    this.superseded.update((isReady() && this.review.terms?.superseded) || []);
    if (isReady()) this.laterFiles.start();
    if (isReady()) this.readTerms().catch(showError);
    if (!this.isClosed) this.draw();
  }

  private async readTerms(): Promise<void> {
    const { terms, uri } = this.review;
    const tab = this.panel.shows(uri) && this.panel.tab;
    await terms?.readSuperseded();
    if (tab === 'abstract') await terms?.readAbstract();
    if (tab === 'dates') await terms?.readDates(workspaceFolderOf(uri));
  }

  private fileNamed(name: string | undefined): vscode.Uri {
    return this.review.later.find((uri) => sourceNameOf(uri) === name) ?? this.review.uri;
  }

  private viewers(): Viewer[] {
    return this.review.files.flatMap((uri) => this.parts.viewers.viewerOf(uri) ?? []);
  }

  private quotes(): LitQuote[] {
    return litQuotes(this.results, this.panel.tab, this.cursor);
  }
}
