import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import { rectsOf } from '../../document/places';
import { OFFLINE, usesModel } from '../../review/engine';
import { InputError } from '../../runtime/errors';
import { showError } from '../command';
import { afterFirstLoads } from '../first-loads';
import { fileNameOf, isSameFile } from '../locations';
import { loadPage, type WebviewPage } from '../webview-page';
import type { Workbench } from '../workbench';
import { chooseModel } from './choose-model';
import { followFile } from './follow-file';
import { keepExample } from './keep-example';
import { PREVIEW_VIEW_TYPE, type FromPreview, type SavedPreview, type ToPreview } from './messages';
import { pickDocument } from '../pick-document';
import { pickFolder } from '../pick-folder';
import { columnNextTo, showRule } from './preview-layout';
import { PreviewMarks } from './preview-marks';
import { PreviewSession } from './preview-session';
import { rangeOf } from '../problems';
import { kindOf, onYamlSettled } from './rule-files';

const PROMPT = { title: 'Preview on document', placeHolder: 'Pick a document to try the rule on' };

let open: Preview | undefined;

/** There is one preview. Another rule takes it over, on the same document. */
export async function previewRule(workbench: Workbench, ruleUri?: vscode.Uri): Promise<void> {
  const editor = ruleUri ? await showRule(ruleUri) : vscode.window.activeTextEditor;
  if (!editor || (await kindOf(editor.document)) !== 'rule') {
    throw new InputError(
      'Preview',
      'open a rule file first, or start one with "Clauselight: New Rule".',
    );
  }
  const documentUri = open?.documentUri ?? (await pickDocument(workbench, PROMPT));
  if (!documentUri) return;
  await workbench.viewers.show(documentUri, {
    viewColumn: vscode.ViewColumn.Beside,
    notIn: editor.viewColumn,
    preview: false,
  });
  const preview = open ?? (await openBelowDocument(workbench));
  await preview.start(editor.document.uri, documentUri);
  await showRule(editor.document.uri);
}

async function openBelowDocument(workbench: Workbench): Promise<Preview> {
  const column = columnNextTo(vscode.window.tabGroups.activeTabGroup.viewColumn, 1);
  await vscode.commands.executeCommand('workbench.action.newGroupBelow');
  const create = (): vscode.WebviewPanel =>
    vscode.window.createWebviewPanel(PREVIEW_VIEW_TYPE, 'Preview', column);
  return afterFirstLoads(() => (open ??= new Preview(workbench, create())));
}

export async function restorePreview(
  workbench: Workbench,
  panel: vscode.WebviewPanel,
  { rule, document }: SavedPreview,
): Promise<void> {
  // A hidden tab is restored only when it is shown, by when there may be a newer preview.
  if (open) {
    panel.dispose();
    return;
  }
  open = new Preview(workbench, panel);
  await open.start(vscode.Uri.parse(rule), vscode.Uri.parse(document));
}

class Preview {
  private readonly page: WebviewPage<ToPreview, FromPreview>;
  private readonly marks = new PreviewMarks(() => this.draw());
  private session: PreviewSession | undefined;
  private following: vscode.Disposable | undefined;

  constructor(
    private readonly workbench: Workbench,
    private readonly panel: vscode.WebviewPanel,
  ) {
    panel.iconPath = new vscode.ThemeIcon('open-preview');
    this.page = loadPage(panel, workbench.context.extensionUri, 'preview');
    const listeners = vscode.Disposable.from(
      this.marks,
      this.page.onMessage((message) => void this.receive(message).catch(showError)),
      workbench.engines.onDidChange(() => this.draw()),
      workbench.documents.onDidChange((uri) => {
        if (isSameFile(uri, this.documentUri)) void this.session?.turnTo(uri);
      }),
      onYamlSettled((file) => {
        if (isSameFile(file.uri, this.session?.ruleUri)) void this.session?.follow(file);
      }),
    );
    this.panel.onDidDispose(() => {
      this.endSession();
      listeners.dispose();
      if (open === this) open = undefined;
    });
  }

  get documentUri(): vscode.Uri | undefined {
    return this.session?.documentUri;
  }

  async start(ruleUri: vscode.Uri, documentUri: vscode.Uri): Promise<void> {
    if (!this.panel.visible) this.panel.reveal(this.panel.viewColumn, true);
    await this.showDocument(documentUri);
    if (!this.session || !isSameFile(ruleUri, this.session.ruleUri)) {
      this.endSession();
      this.session = new PreviewSession(ruleUri, documentUri, this.workbench, () => this.draw());
      await this.followRule(this.session, ruleUri);
    } else if (!isSameFile(documentUri, this.documentUri)) {
      void this.session.turnTo(documentUri);
    }
  }

  private async followRule(session: PreviewSession, uri: vscode.Uri): Promise<void> {
    session.ruleUri = uri;
    this.panel.title = `Preview of ${fileNameOf(uri)}`;
    const followAgain = (to = uri): void => void this.followRule(session, to).catch(showError);
    this.following?.dispose();
    this.following = followFile(uri, {
      onMove: followAgain,
      onReturn: followAgain,
      onLoss: () => session.loseRule(),
    });
    if (existsSync(uri.fsPath)) void session.follow(await vscode.workspace.openTextDocument(uri));
    else session.loseRule();
  }

  private endSession(): void {
    const { session } = this;
    this.session = undefined;
    this.following?.dispose();
    session?.dispose();
  }

  /** A document that is not open yet goes in the group before the preview's own. */
  private async showDocument(uri: vscode.Uri): Promise<void> {
    const viewColumn = columnNextTo(this.panel.viewColumn, -1);
    this.marks.attach(
      await this.workbench.viewers.show(uri, { viewColumn, preserveFocus: true, preview: false }),
    );
  }

  private draw(): void {
    if (!this.session) return;
    const { view, ruleUri, documentUri } = this.session;
    const { model } = this.workbench.engines;
    this.marks.show(view.verdict);
    this.page.post({
      view: {
        ...view,
        currentQuote: this.marks.current,
        model: usesModel({ model }) ? model : undefined,
      },
      saved: { rule: ruleUri.toString(), document: documentUri.toString() },
    });
  }

  private async receive(message: FromPreview): Promise<void> {
    const { session, workbench } = this;
    if (!session) return;
    switch (message.type) {
      case 'ready':
        break;
      case 'stop': {
        session.stop();
        return;
      }
      case 'run-offline':
        return session.judge({ model: OFFLINE });
      case 'run-model':
        return this.runModel(session);
      case 'pick-document':
        return this.start(
          session.ruleUri,
          (await pickDocument(workbench, PROMPT)) ?? session.documentUri,
        );
      case 'pick-folder': {
        const folder = await pickFolder(
          'Preview on a folder',
          'The rule is tried offline on every document in it or below it',
        );
        if (folder) session.showFolder(folder.fsPath);
        break;
      }
      case 'close-folder':
        session.showFolder(undefined);
        break;
      case 'show-row':
        return this.start(
          session.ruleUri,
          session.folder?.uriOf(message.name) ?? session.documentUri,
        );
      case 'compare-from-here':
        session.compareFromHere();
        break;
      case 'keep-example':
        return this.keepVerdict(session);
      case 'show-problem':
        await showRule(session.ruleUri, rangeOf(message.problem));
        break;
      case 'show-quote':
        await this.showDocument(session.documentUri);
        this.marks.reveal(message.quote);
        break;
      case 'show-passage': {
        const { document } = await workbench.documents.open(session.documentUri);
        await this.showDocument(session.documentUri);
        this.marks.revealPassage(message.passage, rectsOf(document, message.passage));
      }
    }
    this.draw();
  }

  private async keepVerdict(session: PreviewSession): Promise<void> {
    const { rule, view, documentUri: uri } = session;
    const { verdict } = view;
    if (!rule || !verdict || verdict.verdict === 'error' || view.outdated) return;
    const file = await keepExample(this.workbench, { uri, rule, verdict }, verdict.verdict);
    if (file && !isSameFile(file, session.ruleUri)) await this.followRule(session, file);
  }

  private async runModel(session: PreviewSession): Promise<void> {
    const choice = await chooseModel(this.workbench);
    if (choice) await session.judge(choice);
  }
}
