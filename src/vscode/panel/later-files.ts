import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { isDocumentName } from '../../document/formats';
import {
  describeQuestion,
  type FileFamily,
  type OpenQuestion,
} from '../../portfolio/families/family';
import { logged } from '../../runtime/log';
import { baseName } from '../../runtime/wording';
import { dateStyleOf, noteInStyle } from '../date-style';
import { watchFolder } from '../documents/pdf-file';
import { fileNameOf, isSameFile, workspaceFolderOf } from '../locations';
import type { FamilyView } from './messages';
import type { PanelParts } from './parts';
import type { LeaseReview } from './review';

/**
 * The later files that a lease is read with. Files found beside it are only offered: none joins it,
 * and so none goes to a model, until the user says so.
 */
export class LaterFiles implements vscode.Disposable {
  /** The family that the folder puts the file in. */
  private found: FileFamily | undefined;
  private watcher: vscode.Disposable | undefined;
  private looking = new AbortController();

  constructor(
    private readonly parts: PanelParts,
    private readonly review: LeaseReview,
    private readonly changed: () => void,
  ) {}

  /** Looks through the folder, now and whenever a document there changes. */
  start(): void {
    if (this.watcher || this.review.uri.scheme !== 'file') return;
    const look = (): void => void this.look().catch(logged("look for a lease's later files"));
    this.watcher = watchFolder(this.review.uri, isDocumentName, look);
    look();
  }

  view(): FamilyView {
    const { later = [], missing = [] } = this.found ?? {};
    const doubt = this.doubt();
    const offered = this.offered();
    return {
      later: this.review.later.map(fileNameOf),
      offered: offered.map(fileNameOf),
      lease: offered.length > 0 && !this.isLease() ? fileNameOf(this.lease()) : undefined,
      missing: later.length > 0 ? missing.map((each) => this.inStyle(each)) : [],
      doubt: doubt && describeQuestion(doubt, baseName),
    };
  }

  accept(): void {
    const { memory } = this.parts;
    const lease = this.lease();
    const chosen = (memory.of(lease).later ?? []).map((uri) => vscode.Uri.parse(uri));
    const wanted = this.laterFound().filter((uri) =>
      isAmong(uri, [this.review.uri, ...chosen, ...this.offered()]),
    );
    const later = [...wanted, ...chosen.filter((uri) => !isAmong(uri, wanted))];
    memory.update(lease, { later: later.map(String) });
    this.changed();
  }

  decline(): void {
    this.keep(this.review.later, this.offered());
  }

  readAlone(): void {
    this.keep([], [...this.review.later, ...this.offered()]);
  }

  belongs(): Promise<void> {
    return this.settleDoubt(true);
  }

  standsAlone(): Promise<void> {
    return this.settleDoubt(false);
  }

  async pick(): Promise<void> {
    const { uri, later } = this.review;
    const picked = await vscode.window.showOpenDialog({
      title: `Read ${fileNameOf(uri)} with its later files`,
      defaultUri: vscode.Uri.joinPath(uri, '..'),
      filters: { Contracts: ['pdf', 'docx'] },
      canSelectMany: true,
    });
    if (picked) this.keep([...later, ...picked.filter((each) => !isAmong(each, [uri, ...later]))]);
  }

  dispose(): void {
    this.looking.abort();
    this.watcher?.dispose();
  }

  private async look(): Promise<void> {
    this.looking.abort();
    const { signal } = (this.looking = new AbortController());
    const { familyOf } = await import('../../portfolio/families/find-families');
    const found = await familyOf(this.review.uri.fsPath, {
      workspace: this.workspace(),
      passwordOf: (path) => this.parts.documents.passwordOf(vscode.Uri.file(path)),
      trustFailures: true,
      signal,
    });
    if (signal.aborted) return;
    this.found = found;
    this.changed();
  }

  /** The first open question that yes or no can answer: it is about this lease, or has only one. */
  private doubt(): OpenQuestion | undefined {
    const isOpen = ({ path }: { path: string }): boolean => path === this.review.uri.fsPath;
    return this.found?.questions.flatMap(({ leases, ...question }) => {
      const meant = isOpen(question.file) ? leases : leases.filter(isOpen);
      return meant.length === 1 ? { ...question, leases: meant } : [];
    })[0];
  }

  /** The answer is kept as a correction of the grouping, which reviews follow too. */
  private async settleDoubt(belongs: boolean): Promise<void> {
    const { file, leases: [lease] = [] } = this.doubt() ?? {};
    if (!file || !lease) return;
    const { correctGrouping } = await import('../../portfolio/families/corrections');
    await correctGrouping(this.workspace(), file, belongs ? lease : 'alone');
    await this.look();
  }

  private inStyle(note: string): string {
    return noteInStyle(note, dateStyleOf(this.review.document?.text ?? ''));
  }

  private workspace(): string {
    return workspaceFolderOf(this.review.uri) ?? dirname(this.review.uri.fsPath);
  }

  private lease(): vscode.Uri {
    const lease = this.found?.lease;
    return lease && this.review.later.length === 0 ? vscode.Uri.file(lease.path) : this.review.uri;
  }

  private isLease(): boolean {
    return isSameFile(this.review.uri, this.lease());
  }

  private laterFound(): vscode.Uri[] {
    return this.found?.lease ? this.found.later.map(({ path }) => vscode.Uri.file(path)) : [];
  }

  /** The rest of the family: for a later file that was opened by itself, that takes in its lease. */
  private offered(): vscode.Uri[] {
    const { declined = [] } = this.parts.memory.of(this.review.uri);
    return [this.lease(), ...this.laterFound()].filter(
      (uri) => !isAmong(uri, this.review.files) && !declined.includes(uri.toString()),
    );
  }

  private keep(later: vscode.Uri[], declining: vscode.Uri[] = []): void {
    const { memory } = this.parts;
    const { declined = [] } = memory.of(this.review.uri);
    memory.update(this.review.uri, {
      later: later.map(String),
      declined: [...new Set([...declined, ...declining.map(String)])],
    });
    this.changed();
  }
}

function isAmong(uri: vscode.Uri, others: vscode.Uri[]): boolean {
  return others.some((other) => isSameFile(uri, other));
}
