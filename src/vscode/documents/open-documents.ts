import { resolve } from 'node:path';
import * as vscode from 'vscode';
import type { IndexedDocument } from '../../search/passage';
import { asPlainText } from '../command';
import { fileNameOf, workspaceFolderOf } from '../locations';
import type { Documents } from '../workbench';
import { watchFile } from './pdf-file';
import { Reading } from './reading';
import type { ReadingStatus } from './status';

/** A document that no tab shows is kept this long, as one is often about to. */
const LINGER_MILLISECONDS = 20_000;
/** A reading that no tab shows gets a notification once it has taken this long. */
const NOTIFY_AFTER_MILLISECONDS = 1000;

interface Entry {
  uri: vscode.Uri;
  watcher: vscode.Disposable;
  reading?: Reading;
  /** Whether a tab shows the document, and so its progress. */
  held: boolean;
}

/** The documents in memory: one reading for each, until its file changes or its tab closes. */
export class OpenDocuments implements Documents, vscode.Disposable {
  private readonly entries = new Map<string, Entry>();
  private readonly passwords = new Map<string, string>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly statusChanged = new vscode.EventEmitter<vscode.Uri>();
  private readonly settingsListener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('clauselight.vocabulary')) this.readAllAgain();
  });
  private readonly saveListener = vscode.workspace.onDidSaveTextDocument(({ uri }) => {
    if (this.vocabulary().includes(uri.fsPath)) this.readAllAgain();
  });

  readonly onDidChange = this.changed.event;
  readonly onDidChangeStatus = this.statusChanged.event;

  open(uri: vscode.Uri): Promise<IndexedDocument> {
    const entry = this.entryOf(uri);
    const { reading } = entry;
    const isUsable = reading?.status.state === 'reading' || reading?.status.state === 'ready';
    return (isUsable ? reading : this.read(entry)).result;
  }

  /** Starts to read the document, and keeps it in memory until the result is disposed of. */
  hold(uri: vscode.Uri): vscode.Disposable {
    const entry = this.entryOf(uri);
    entry.held = true;
    this.retry(uri);
    return new vscode.Disposable(() => this.forget(entry));
  }

  /** Reads the document unless it is read or being read. The status tells how that ends. */
  retry(uri: vscode.Uri): void {
    this.open(uri).catch(() => undefined);
  }

  cancel(uri: vscode.Uri): void {
    this.entries.get(uri.toString())?.reading?.cancel();
  }

  statusOf(uri: vscode.Uri): ReadingStatus {
    return this.entries.get(uri.toString())?.reading?.status ?? { state: 'cancelled' };
  }

  passwordOf(uri: vscode.Uri): string | undefined {
    return this.passwords.get(uri.toString());
  }

  vocabulary(): string[] {
    const setting = vscode.workspace.getConfiguration('clauselight').get<unknown>('vocabulary');
    const paths = [setting].flat().filter((path) => typeof path === 'string');
    return paths.filter(Boolean).map((path) => resolve(workspaceFolderOf() ?? '', path));
  }

  dispose(): void {
    for (const entry of this.entries.values()) this.forget(entry);
    this.settingsListener.dispose();
    this.saveListener.dispose();
  }

  private entryOf(uri: vscode.Uri): Entry {
    const known = this.entries.get(uri.toString());
    if (known) return known;
    const entry: Entry = {
      uri,
      held: false,
      watcher: watchFile(uri, () => {
        this.readAgain(entry);
        this.changed.fire(uri);
      }),
    };
    this.entries.set(uri.toString(), entry);
    return entry;
  }

  private read(entry: Entry): Reading {
    const { uri } = entry;
    const reading: Reading = new Reading({
      uri,
      vocabulary: this.vocabulary(),
      passwords: this.passwords,
      onStatus: () => {
        if (entry.reading !== reading) return;
        this.statusChanged.fire(uri);
        if (reading.status.state !== 'reading') this.forgetLater(entry);
      },
    });
    entry.reading = reading;
    this.statusChanged.fire(uri);
    setTimeout(() => {
      if (!entry.held && reading.status.state === 'reading') this.notify(uri, reading);
    }, NOTIFY_AFTER_MILLISECONDS);
    return reading;
  }

  private readAgain(entry: Entry): void {
    entry.reading?.cancel();
    if (entry.held) this.read(entry);
    else this.forget(entry);
  }

  private readAllAgain(): void {
    for (const entry of this.entries.values()) this.readAgain(entry);
  }

  private notify(uri: vscode.Uri, reading: Reading): void {
    const title = asPlainText(fileNameOf(uri));
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    void vscode.window.withProgress(options, async (progress, token) => {
      const report = (): void => {
        const { status } = reading;
        if (status.state !== 'reading') return;
        progress.report({ message: `${status.activity} ${status.progress ?? ''}` });
      };
      report();
      const listener = this.onDidChangeStatus(report);
      token.onCancellationRequested(() => reading.cancel());
      await reading.result.catch(() => undefined);
      listener.dispose();
    });
  }

  private forgetLater(entry: Entry): void {
    setTimeout(() => {
      if (!entry.held && entry.reading?.status.state !== 'reading') this.forget(entry);
    }, LINGER_MILLISECONDS).unref();
  }

  private forget(entry: Entry): void {
    entry.reading?.cancel();
    entry.reading = undefined;
    entry.watcher.dispose();
    const key = entry.uri.toString();
    if (this.entries.get(key) === entry) this.entries.delete(key);
  }
}
