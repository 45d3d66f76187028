import * as vscode from 'vscode';
import type { Document, Rect } from '../../document/document';
import { auditDocument, proposeRedaction } from '../../privacy/privacy';
import type { ReadFile } from '../../privacy/read-file';
import { chosenRegion, phraseRegions, type Region } from '../../privacy/regions';
import { InputError, messageOf } from '../../runtime/errors';
import { shorten } from '../../runtime/wording';
import { hashContent } from '../../store/hash';
import { asPlainText } from '../command';
import { readPdfFile } from '../documents/pdf-file';
import { fileNameOf } from '../locations';
import { askForText } from '../prompts';
import type { Viewer, Workbench } from '../workbench';
import { Decisions } from './decisions';
import type { PrivacyView } from './privacy-view';
import { saveCopy } from './save-copy';
import {
  entriesFor,
  withoutRepeats,
  type ChecklistEntry,
  type Redaction,
  type Session,
} from './session';

const EXCERPT = 60;

const settings = (): vscode.WorkspaceConfiguration =>
  vscode.workspace.getConfiguration('clauselight.redaction');

/** Changes the user's own keep-list, and never copies a workspace's into it. */
async function changeKeepList(change: (entries: string[]) => string[]): Promise<void> {
  const entries = settings().inspect<string[]>('keep')?.globalValue ?? [];
  await settings().update('keep', change(entries), vscode.ConfigurationTarget.Global);
}

/** What the audit and redaction commands do. */
export class PrivacyActions {
  private readonly decisions: Decisions;

  constructor(
    private readonly workbench: Workbench,
    private readonly view: PrivacyView,
  ) {
    const folder = vscode.Uri.joinPath(workbench.context.globalStorageUri, 'redactions');
    this.decisions = new Decisions(folder.fsPath);
    view.onDidTick(() => {
      this.remember().catch((error: unknown) =>
        vscode.window.showErrorMessage(asPlainText(messageOf(error))),
      );
    });
  }

  async start(mode: Session['mode'], uri?: vscode.Uri): Promise<void> {
    const { viewers, documents } = this.workbench;
    const viewer = uri instanceof vscode.Uri ? await viewers.show(uri) : viewers.active;
    if (!viewer) throw new Error('Open a PDF first.');
    const { document } = await documents.open(viewer.uri);
    const session = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title: 'Looking for personal data' },
      () => this.sessionOf(mode, viewer, document),
    );
    await this.view.show(session);
  }

  async startAgain(): Promise<void> {
    const { document, viewer } = this.redaction();
    const answer = await vscode.window.showWarningMessage(
      'Discard what you added to this redaction, and tick everything again?',
      { modal: true },
      'Start Again',
    );
    if (!answer) return;
    await this.decisions.forget(document);
    await this.start('redaction', viewer.uri);
  }

  async addSelection(): Promise<void> {
    const { text, rects } = await this.selection();
    await this.add(chosenRegion('selection', text, rects));
  }

  async addPhrase(): Promise<void> {
    const { document } = this.redaction();
    const phrase = await askForText({
      title: 'Remove a name or phrase',
      prompt: 'It is removed wherever it stands, in any letter case and with or without accents.',
      validateInput: (text) =>
        text && phraseRegions(document, text).length === 0
          ? 'These words are not in the document.'
          : undefined,
    });
    if (phrase) await this.add(phraseRegions(document, phrase));
  }

  async addRectangle(): Promise<void> {
    const rect = await this.redaction().viewer.drawRectangle();
    if (rect) await this.add(chosenRegion('rectangle', '', [rect]));
  }

  async keepSelection(): Promise<void> {
    const { text } = await this.selection();
    this.redaction().quotes.push(text);
    await this.remember();
  }

  async keepContact({ item: { text } }: ChecklistEntry): Promise<void> {
    const lookAgain = async (): Promise<void> => {
      const { session } = this.view;
      if (session) await this.start(session.mode, session.viewer.uri);
    };
    await changeKeepList((entries) => [...entries, text]);
    await lookAgain();
    const message = `"${shorten(text, EXCERPT)}" is now spared in every document.`;
    if (!(await vscode.window.showInformationMessage(asPlainText(message), 'Undo'))) return;
    await changeKeepList((entries) => entries.filter((entry) => entry !== text));
    await lookAgain();
  }

  async saveCopy(): Promise<void> {
    const redaction = this.redaction();
    const copy = await saveCopy(await this.fileOf(redaction.viewer, redaction.document), redaction);
    if (!copy) return;
    await this.view.close();
    await this.workbench.viewers.show(copy, { preview: false });
  }

  private async sessionOf(
    mode: Session['mode'],
    viewer: Viewer,
    document: Document,
  ): Promise<Session> {
    const file = await this.fileOf(viewer, document);
    const keep = settings().get<string[]>('keep', []);
    if (mode === 'audit') {
      return { mode, viewer, document, entries: entriesFor(await auditDocument(file, keep)) };
    }
    const proposed = withoutRepeats(await proposeRedaction(file, { keep }));
    const decided = await this.decisions.applyTo(document, proposed);
    return {
      mode,
      viewer,
      document,
      keep,
      wordsOnly: settings().get('wordsOnly', false),
      ...decided,
    };
  }

  private async fileOf({ uri }: Viewer, document: Document): Promise<ReadFile> {
    const [name, bytes] = [fileNameOf(uri), await readPdfFile(uri)];
    if (hashContent(bytes) !== document.hash)
      throw new InputError(name, 'it has changed on disk. Start again.');
    return { name, bytes, password: this.workbench.documents.passwordOf(uri), document };
  }

  private redaction(): Redaction {
    const { session } = this.view;
    if (session?.mode !== 'redaction') throw new Error('Run "Redact This Document" first.');
    return session;
  }

  private async selection(): Promise<{ text: string; rects: Rect[] }> {
    const selection = await this.redaction().viewer.selection();
    if (!selection) throw new Error('Select some words on the page first.');
    return selection;
  }

  private async add(regions: Region[]): Promise<void> {
    const entries = entriesFor(regions, true);
    this.redaction().entries.push(...entries);
    await this.remember();
    if (entries[0]) this.view.select(entries[0]);
  }

  private async remember(): Promise<void> {
    this.view.refresh();
    await this.decisions.save(this.redaction());
  }
}
