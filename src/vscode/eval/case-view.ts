import * as vscode from 'vscode';
import type { Document } from '../../document/document';
import { dispatch } from '../dispatch';
import { afterFirstLoads } from '../first-loads';
import type { Mark } from '../marks';
import { rangeOf } from '../problems';
import { loadPage, type WebviewPage } from '../webview-page';
import type { Viewer, Workbench } from '../workbench';
import { describeCase, marksOf, passageMark } from './describe-case';
import { CASE_VIEW_TYPE, type FromCasePage, type ShownCase, type ToCasePage } from './messages';
import { isFailing, type CaseState } from './open-suite';
import type { SuiteItem } from './suite-item';

const LAYER = 'eval';
const { One, Two } = vscode.ViewColumn;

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
    if (!(await this.turnTo(item, id))) return;
    await afterFirstLoads(() => {
      this.window ??= this.adopt(vscode.window.createWebviewPanel(CASE_VIEW_TYPE, 'Case', Two));
      this.window.panel.reveal();
    });
    this.post();
  }

  /** Takes over a tab from before a reload, unless a newer one is open or its case has gone. */
  async restore(
    panel: vscode.WebviewPanel,
    item: SuiteItem | undefined,
    id: string,
  ): Promise<void> {
    if (!this.window && item) {
      this.window = this.adopt(panel);
      if (await this.turnTo(item, id)) {
        this.post();
        return;
      }
    }
    panel.dispose();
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

  /** Says whether there is such a case. */
  private async turnTo(item: SuiteItem, id: string): Promise<boolean> {
    const showing = await this.prepare(item, id);
    if (!showing) return false;
    this.showing = showing;
    const marks = marksOf(showing.shown);
    await this.light(marks, marks[0]?.id);
    return true;
  }

  private async prepare(item: SuiteItem, id: string): Promise<Showing | undefined> {
    const cases = item.open?.cases ?? [];
    const state = cases.find(({ current }) => current.id === id);
    if (!state) return undefined;
    const { document } = await this.workbench.documents.open(vscode.Uri.file(state.current.path));
    return { item, state, document, shown: describeCase(state, cases.filter(isFailing), document) };
  }

  private adopt(panel: vscode.WebviewPanel): NonNullable<CaseView['window']> {
    panel.iconPath = new vscode.ThemeIcon('beaker');
    const { extensionUri } = this.workbench.context;
    const page = loadPage<ToCasePage, FromCasePage>(panel, extensionUri, 'case');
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
    const { shown, item } = this.showing;
    this.window.panel.title = shown.id;
    this.window.page.post({ type: 'case', shown, saved: { suite: item.root.id, id: shown.id } });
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
    const caseColumn = this.window?.panel.viewColumn ?? Two;
    const viewer = await this.workbench.viewers.show(
      vscode.Uri.file(this.showing.state.current.path),
      {
        viewColumn: caseColumn === One ? Two : One,
        notIn: caseColumn,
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

async function editCase({ current, place }: CaseState): Promise<void> {
  const file = 'rule' in current ? current.rule.file : place?.file;
  if (!file) return;
  const options = { viewColumn: One, selection: place && rangeOf(place) };
  await vscode.window.showTextDocument(vscode.Uri.file(file), options);
}
