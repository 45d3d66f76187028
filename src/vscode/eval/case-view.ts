import * as vscode from 'vscode';
import type { Document, Span } from '../../document/document';
import { rectsOf } from '../../document/places';
import { diagnose, LAYERS } from '../../eval/layer';
import type { Evidence } from '../../evidence/evidence';
import { emptyTrace } from '../../review/results';
import { restoreResult } from '../../review/stored-results';
import { dispatch } from '../dispatch';
import type { Mark } from '../marks';
import { rangeOf } from '../problems';
import { loadPage, type WebviewPage } from '../webview-page';
import type { Viewer, Workbench } from '../workbench';
import type { FromCasePage, ShownCase, ToCasePage } from './messages';
import { isFailing, type CaseState } from './open-suite';
import type { SuiteItem } from './suite-item';

const LAYER = 'eval';

interface Showing {
  item: SuiteItem;
  state: CaseState;
  document: Document;
  shown: ShownCase;
}

/** One case beside its PDF, with the expected and the cited evidence lit differently. */
export class CaseView {
  private window:
    { panel: vscode.WebviewPanel; page: WebviewPage<ToCasePage, FromCasePage> } | undefined;
  private showing: Showing | undefined;
  private lit: { viewer: Viewer; clicks: vscode.Disposable } | undefined;

  constructor(private readonly workbench: Workbench) {
    const listener = workbench.documents.onDidChange((uri) => {
      if (uri.toString() === this.lit?.viewer.uri.toString()) this.putOut();
    });
    workbench.context.subscriptions.push(listener);
  }

  isShowing(item: SuiteItem, id: string): boolean {
    return this.showing?.item === item && this.showing.state.current.id === id;
  }

  async show(item: SuiteItem, id: string): Promise<void> {
    const showing = await this.prepare(item, id);
    if (!showing) return;
    this.showing = showing;
    const marks = marksOf(showing.shown);
    await this.light(marks, marks[0]?.id);
    this.window ??= this.openWindow();
    this.window.panel.reveal();
    this.post();
  }

  /** The suite was loaded again: a matcher was edited, or a run ended. */
  async update(item: SuiteItem): Promise<void> {
    const before = this.showing;
    if (before?.item !== item) return;
    const showing = await this.prepare(item, before.state.current.id);
    if (this.showing !== before) return;
    if (!showing) {
      this.window?.panel.dispose();
      return;
    }
    this.showing = showing;
    if (showing.document.hash !== before.document.hash) this.putOut();
    this.lit?.viewer.setMarks(LAYER, marksOf(showing.shown));
    this.post();
  }

  private async prepare(item: SuiteItem, id: string): Promise<Showing | undefined> {
    const cases = item.open?.cases ?? [];
    const state = cases.find(({ current }) => current.id === id);
    if (!state) return undefined;
    const { document } = await this.workbench.documents.open(vscode.Uri.file(state.current.path));
    return { item, state, document, shown: describeCase(state, cases.filter(isFailing), document) };
  }

  private openWindow(): NonNullable<CaseView['window']> {
    const panel = vscode.window.createWebviewPanel(
      'clauselight.evalCase',
      'Case',
      vscode.ViewColumn.Two,
    );
    const { extensionUri } = this.workbench.context;
    const page = loadPage<ToCasePage, FromCasePage>(panel.webview, extensionUri, 'case');
    page.onMessage((message) => this.receive(message));
    void vscode.commands.executeCommand('setContext', 'clauselight.showsCase', true);
    panel.onDidDispose(() => {
      this.putOut();
      [this.window, this.showing] = [undefined, undefined];
      void vscode.commands.executeCommand('setContext', 'clauselight.showsCase', false);
    });
    return { panel, page };
  }

  private post(): void {
    if (!this.window || !this.showing) return;
    const { shown } = this.showing;
    this.window.panel.title = shown.id;
    this.window.page.post({ type: 'case', shown });
  }

  private async receive(message: FromCasePage): Promise<void> {
    if (!this.showing) return;
    const { shown, state, document } = this.showing;
    await dispatch<FromCasePage>(
      {
        ready: () => this.post(),
        next: () => vscode.commands.executeCommand('clauselight.nextFailingCase'),
        previous: () => vscode.commands.executeCommand('clauselight.previousFailingCase'),
        edit: () => editCase(state),
        revealMark: ({ id }) => this.light(marksOf(shown), id),
        revealPassage: ({ passage }) =>
          this.light([...marksOf(shown), passageMark(document, passage)], 'passage'),
      },
      message,
    );
  }

  private async light(marks: Mark[], current: string | undefined): Promise<void> {
    if (!this.showing) return;
    const viewer = await this.workbench.viewers.show(
      vscode.Uri.file(this.showing.state.current.path),
      {
        viewColumn: vscode.ViewColumn.One,
        preview: true,
        preserveFocus: true,
      },
    );
    this.putOut();
    const clicks = viewer.onDidClickMark(({ layer, id }) => {
      if (layer === LAYER) this.window?.page.post({ type: 'currentMark', id });
    });
    this.lit = { viewer, clicks };
    viewer.setMarks(LAYER, marks);
    if (current) viewer.reveal(LAYER, current);
  }

  private putOut(): void {
    this.lit?.viewer.setMarks(LAYER, []);
    this.lit?.clicks.dispose();
    this.lit = undefined;
  }
}

function describeCase(state: CaseState, failing: CaseState[], document: Document): ShownCase {
  const { current, latest } = state;
  const output = latest?.attempt.output;
  const result = output && 'trace' in output ? restoreResult(document, output) : undefined;
  const { found, missing, layer } = diagnose(
    document,
    current.evidence,
    result?.trace ?? emptyTrace(),
  );
  const fault =
    result && layer && isFailing(state) ? { layer, explanation: LAYERS[layer] } : undefined;
  return {
    id: current.id,
    label: current.label,
    asked: 'rule' in current ? current.rule.requirement : current.question,
    isRule: 'rule' in current,
    expected: current.expected,
    position: failing.indexOf(state) + 1,
    failing: failing.length,
    expectedEvidence: found,
    missingEvidence: missing,
    attempt: latest && { engine: latest.engine, grade: latest.grade, result, fault },
  };
}

/** The page names a mark as this does: its tone, and its place among those of that tone. */
function marksOf({ expectedEvidence, attempt }: ShownCase): Mark[] {
  const toMarks = (tone: Mark['tone'], name: string, quotes: Evidence[] = []): Mark[] =>
    quotes.map(({ rects, text }, at) => ({
      id: `${tone}-${at}`,
      tone,
      rects,
      label: `${name}: ${text}`,
    }));
  return [
    ...toMarks('expected', 'Expected', expectedEvidence),
    ...toMarks('quote', 'Cited', attempt?.result?.evidence),
  ];
}

function passageMark(document: Document, passage: Span): Mark {
  const rects = rectsOf(document, passage);
  return { id: 'passage', tone: 'passage', rects, label: 'A passage that the engine saw' };
}

async function editCase({ current, place }: CaseState): Promise<void> {
  const file = 'rule' in current ? current.rule.file : place?.file;
  if (!file) return;
  const options = { viewColumn: vscode.ViewColumn.One, selection: place && rangeOf(place) };
  await vscode.window.showTextDocument(vscode.Uri.file(file), options);
}
