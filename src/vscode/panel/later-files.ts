import * as vscode from 'vscode';
import { fileNameOf, isSameFile } from '../locations';
import type { ReviewView } from './messages';
import type { PanelParts } from './parts';
import type { Review } from './review';

/**
 * The later files that a lease is read with. Files found beside it are only offered: none joins it,
 * and so none goes to a model, until the user says so.
 */
export class LaterFiles implements vscode.Disposable {
  /** All of the lease's later files that its folder holds, oldest first. */
  private found: vscode.Uri[] = [];
  private readonly controller = new AbortController();

  constructor(
    private readonly parts: PanelParts,
    private readonly review: Review,
    private readonly changed: () => void,
  ) {}

  view(): Pick<ReviewView, 'later' | 'offered'> {
    return { later: this.review.later.map(fileNameOf), offered: this.offered().map(fileNameOf) };
  }

  accept(): void {
    const { later } = this.review;
    const offered = this.offered();
    const wanted = this.found.filter((uri) => isAmong(uri, [...later, ...offered]));
    this.keep([...wanted, ...later.filter((uri) => !isAmong(uri, wanted))]);
  }

  decline(): void {
    this.keep(this.review.later, this.offered());
  }

  readAlone(): void {
    this.keep([], [...this.review.later, ...this.offered()]);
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
    this.controller.abort();
  }

  private offered(): vscode.Uri[] {
    const { declined = [] } = this.parts.memory.of(this.review.uri);
    return this.found.filter(
      (uri) => !isAmong(uri, this.review.later) && !declined.includes(uri.toString()),
    );
  }

  private keep(later: vscode.Uri[], declining: vscode.Uri[] = []): void {
    const { memory } = this.parts;
    const declined = new Set([
      ...(memory.of(this.review.uri).declined ?? []),
      ...declining.map(String),
    ]);
    memory.update(this.review.uri, { later: later.map(String), declined: [...declined] });
    this.changed();
  }
}

function isAmong(uri: vscode.Uri, others: vscode.Uri[]): boolean {
  return others.some((other) => isSameFile(uri, other));
}
