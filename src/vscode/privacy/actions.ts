import { join, parse } from 'node:path';
import * as vscode from 'vscode';
import type { Rect } from '../../document/document';
import { describePictured } from '../../privacy/labels';
import { auditDocument, proposeRedaction, redact } from '../../privacy/privacy';
import {
  chosenRegion,
  phraseRegions,
  type RedactionChoices,
  type Region,
} from '../../privacy/regions';
import { codeOf, InputError, messageOf } from '../../runtime/errors';
import { hashContent } from '../../store/hash';
import { signalOf } from '../cancellation';
import { asPlainText } from '../command';
import { readPdfFile } from '../documents/pdf-file';
import { fileNameOf } from '../locations';
import { askForText } from '../prompts';
import type { Workbench } from '../workbench';
import type { PrivacyView } from './privacy-view';
import { entriesFor, type Entry, type Session } from './session';

const settings = (): vscode.WorkspaceConfiguration =>
  vscode.workspace.getConfiguration('clauselight.redaction');

function userChoices(): RedactionChoices & { keep: string[] } {
  return { keep: settings().get('keep', []), wordsOnly: settings().get('wordsOnly', false) };
}

/** What the audit and redaction commands do. */
export class PrivacyActions {
  constructor(
    private readonly workbench: Workbench,
    private readonly view: PrivacyView,
  ) {}

  async start(mode: Session['mode'], uri?: vscode.Uri): Promise<void> {
    const { viewers, documents } = this.workbench;
    const viewer = uri instanceof vscode.Uri ? await viewers.show(uri) : viewers.active;
    if (!viewer) throw new Error('Open a PDF first.');
    const { document } = await documents.open(viewer.uri);
    const choices = userChoices();
    const entries = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title: 'Looking for personal data' },
      async () =>
        mode === 'audit'
          ? entriesFor(await auditDocument(document, choices.keep))
          : entriesFor(await proposeRedaction(document, choices), true),
    );
    await this.view.show({ mode, viewer, document, entries, quotes: [] });
  }

  async addSelection(): Promise<void> {
    const { text, rects } = await this.selection();
    this.add(chosenRegion('selection', text, rects));
  }

  async addPhrase(): Promise<void> {
    const { document } = this.redaction();
    const regionsOf = (phrase: string): Region[] =>
      phraseRegions(document, { ...userChoices(), remove: [phrase] });
    const phrase = await askForText({
      title: 'Remove a name or phrase',
      prompt: 'It is removed wherever it stands, in any letter case.',
      validateInput: (text) =>
        text && regionsOf(text).length === 0 ? 'These words are not in the document.' : undefined,
    });
    if (phrase) this.add(regionsOf(phrase));
  }

  async addRectangle(): Promise<void> {
    const rect = await this.redaction().viewer.drawRectangle();
    if (rect) this.add(chosenRegion('rectangle', '', [rect]));
  }

  async keepSelection(): Promise<void> {
    const { text } = await this.selection();
    this.redaction().quotes.push(text);
    this.view.refresh();
  }

  async keepContact({ item }: Entry): Promise<void> {
    await settings().update(
      'keep',
      [...userChoices().keep, item.text],
      vscode.ConfigurationTarget.Global,
    );
    const { session } = this.view;
    if (!session) return;
    session.entries = session.entries.filter(
      (entry) => entry.item.kind !== item.kind || entry.item.text !== item.text,
    );
    this.view.refresh();
  }

  async saveCopy(): Promise<void> {
    const { viewer, document, entries, quotes } = this.redaction();
    const { dir, name } = parse(viewer.uri.fsPath);
    const target = await vscode.window.showSaveDialog({
      title: 'Save the redacted copy',
      defaultUri: vscode.Uri.file(join(dir, `${name}-redacted.pdf`)),
      filters: { PDF: ['pdf'] },
    });
    if (!target) return;
    if (target.scheme !== 'file')
      throw new InputError(fileNameOf(target), 'a copy can be saved only on a disk.');

    const bytes = await readPdfFile(viewer.uri);
    const file = {
      name: fileNameOf(viewer.uri),
      bytes,
      password: this.workbench.documents.passwordOf(viewer.uri),
      document,
    };
    if (hashContent(bytes) !== document.hash)
      throw new InputError(file.name, 'it has changed on disk. Start the redaction again.');
    const regions = entries.filter(({ ticked }) => ticked).map(({ item }) => item);
    let pictured: number[];
    try {
      ({ pictured } = await vscode.window.withProgress(
        {
          location: vscode.ProgressLocation.Notification,
          title: 'Redacting, and checking the copy',
          cancellable: true,
        },
        (_progress, token) =>
          redact(file, { regions, quotes, out: target.fsPath }, { signal: signalOf(token) }),
      ));
    } catch (error) {
      if (codeOf(error) !== 'guard-refused') throw error;
      await vscode.window.showErrorMessage('No copy was written.', {
        modal: true,
        detail: messageOf(error),
      });
      return;
    }
    await this.view.close();
    await this.workbench.viewers.show(target, { preview: false });
    const passed = `The guard passed ${fileNameOf(target)}. Look through it before you share it.`;
    void vscode.window.showInformationMessage(asPlainText(passed));
    if (pictured.length > 0) void vscode.window.showWarningMessage(describePictured(pictured));
  }

  private redaction(): Session {
    const { session } = this.view;
    if (session?.mode !== 'redaction') throw new Error('Run "Redact This Document" first.');
    return session;
  }

  private async selection(): Promise<{ text: string; rects: Rect[] }> {
    const selection = await this.redaction().viewer.selection();
    if (!selection) throw new Error('Select some words on the page first.');
    return selection;
  }

  private add(regions: Region[]): void {
    const entries = entriesFor(regions, true);
    this.redaction().entries.push(...entries);
    this.view.refresh();
    if (entries[0]) this.view.select(entries[0]);
  }
}
