import { resolve } from 'node:path';
import * as vscode from 'vscode';
import { bindDocuments, type NamedDocument } from '../../document/bind';
import type { Document } from '../../document/document';
import type { Family } from '../../service/family';
import type { Service } from '../../service/service';
import { asPlainText } from '../command';
import { fileNameOf, workspaceFolderOf } from '../locations';
import type { Documents } from '../workbench';
import { watchFile } from './pdf-file';
import { ReadAttempt, type OpenFile } from './reading';
import type { ReadingStatus } from './status';

/** A document that no tab shows is kept this long, as one is often about to. */
const LINGER_MILLISECONDS = 20_000;
/** A reading that no tab shows gets a notification once it has taken this long. */
const NOTIFY_AFTER_MILLISECONDS = 1000;

interface Entry {
  uri: vscode.Uri;
  watcher: vscode.Disposable;
  reading?: ReadAttempt;
  /** How many tabs and panels show the document, and so its progress. */
  holders: number;
}

/** The documents in memory: one reading for each, until its file changes or its tab closes. */
export class OpenDocuments implements Documents, vscode.Disposable {
  private readonly entries = new Map<string, Entry>();
  private readonly passwords = new Map<string, string>();
  /** Readings that were cancelled because their file changed. */
  private readonly overtaken = new WeakSet<ReadAttempt>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly statusChanged = new vscode.EventEmitter<vscode.Uri>();

  readonly onDidChange = this.changed.event;
  readonly onDidChangeStatus = this.statusChanged.event;

  constructor(private readonly service: Service) {}

  open(uri: vscode.Uri): Promise<OpenFile> {
    const entry = this.entryOf(uri);
    const { reading } = entry;
    const isUsable = reading?.status.state === 'reading' || reading?.status.state === 'ready';
    const attempt = isUsable ? reading : this.read(entry);
    // A cancellation is shown to nobody, so a command that waits for the file would end in silence.
    return attempt.result.catch((error: unknown) => {
      if (this.overtaken.has(attempt)) return this.open(uri);
      throw error;
    });
  }

  async familyOf(lease: vscode.Uri, later: vscode.Uri[] = []): Promise<Family> {
    const [first, ...rest] = await this.openAll(lease, later);
    return { files: [first.file, ...rest.map(({ file }) => file)], vocabulary: this.vocabulary() };
  }

  async bind(lease: vscode.Uri, later: vscode.Uri[] = []): Promise<Document> {
    const [first, ...rest] = await this.openAll(lease, later);
    const named = ({ file, document }: OpenFile): NamedDocument => ({ name: file.name, document });
    return bindDocuments([named(first), ...rest.map(named)]);
  }

  /** Starts to read the document, and keeps it in memory until the result is disposed of. */
  hold(uri: vscode.Uri): vscode.Disposable {
    const entry = this.entryOf(uri);
    if (entry.holders++ === 0) this.retry(uri);
    return new vscode.Disposable(() => --entry.holders === 0 && this.forget(entry));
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

  partialOf(uri: vscode.Uri): Document | undefined {
    return this.entries.get(uri.toString())?.reading?.partial;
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
  }

  private openAll(lease: vscode.Uri, later: vscode.Uri[]): Promise<[OpenFile, ...OpenFile[]]> {
    return Promise.all([this.open(lease), ...later.map((uri) => this.open(uri))]);
  }

  private entryOf(uri: vscode.Uri): Entry {
    const known = this.entries.get(uri.toString());
    if (known) return known;
    const entry: Entry = {
      uri,
      holders: 0,
      watcher: watchFile(uri, () => {
        this.readAgain(entry);
        this.changed.fire(uri);
      }),
    };
    this.entries.set(uri.toString(), entry);
    return entry;
  }

  private read(entry: Entry): ReadAttempt {
    const { uri } = entry;
    const reading: ReadAttempt = new ReadAttempt({
      uri,
      service: this.service,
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
      if (entry.holders === 0 && reading.status.state === 'reading') this.notify(uri, reading);
    }, NOTIFY_AFTER_MILLISECONDS);
    return reading;
  }

  private readAgain(entry: Entry): void {
    if (entry.reading) this.overtaken.add(entry.reading);
    entry.reading?.cancel();
    if (entry.holders > 0) this.read(entry);
    else this.forget(entry);
  }

  private notify(uri: vscode.Uri, reading: ReadAttempt): void {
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
      if (entry.holders === 0 && entry.reading?.status.state !== 'reading') this.forget(entry);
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
