import * as vscode from 'vscode';
import type { ViewerPosition } from '../viewer/messages';

const PREFIX = 'file.v1 ';

/** None of it is the document's text. Other files are named by `uri.toString()`. */
export interface RememberedFile {
  position?: ViewerPosition;
  /** The later files that the user chose to read a lease with, oldest first. */
  later?: string[];
  /** Later files that were offered, and declined. */
  declined?: string[];
}

/** What the editor remembers of each file after its tab has closed. It follows a rename. */
export class FileMemory implements vscode.Disposable {
  private readonly listener = vscode.workspace.onDidRenameFiles(({ files }) => {
    for (const { oldUri, newUri } of files) this.move(oldUri.toString(), newUri.toString());
  });

  constructor(private readonly state: vscode.Memento) {}

  of(uri: vscode.Uri): RememberedFile {
    return this.state.get(PREFIX + uri.toString(), {});
  }

  update(uri: vscode.Uri, change: RememberedFile): void {
    void this.state.update(PREFIX + uri.toString(), { ...this.of(uri), ...change });
  }

  /** The lease that a file is read as a part of, or else the file itself. */
  leaseOf(uri: vscode.Uri): vscode.Uri {
    const holder = this.entries().find(([, { later }]) => later?.includes(uri.toString()));
    return holder && !this.of(uri).later?.length ? vscode.Uri.parse(holder[0]) : uri;
  }

  dispose(): void {
    this.listener.dispose();
  }

  private entries(): [uri: string, RememberedFile][] {
    const keys = this.state.keys().filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => [key.slice(PREFIX.length), this.state.get(key, {})]);
  }

  /** `from` is a file or a folder. */
  private move(from: string, to: string): void {
    const moved = (uri: string): string =>
      `${uri}/`.startsWith(`${from}/`) ? to + uri.slice(from.length) : uri;
    for (const [uri, { later, declined, ...rest }] of this.entries()) {
      if ([uri, ...(later ?? []), ...(declined ?? [])].every((each) => moved(each) === each))
        continue;
      void this.state.update(PREFIX + uri, undefined);
      const remembered = { ...rest, later: later?.map(moved), declined: declined?.map(moved) };
      void this.state.update(PREFIX + moved(uri), remembered);
    }
  }
}
