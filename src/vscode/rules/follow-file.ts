import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { isSameFile } from '../locations';

/** A rename in the editor, and some editors' saves, look like a deletion at first. */
const SETTLE_MILLISECONDS = 500;

interface FileFate {
  onMove: (to: vscode.Uri) => void;
  onLoss: () => void;
  onReturn: () => void;
}

/** Reports when a file or a folder above it is renamed in the editor, or the file goes some other way. */
export function followFile(
  uri: vscode.Uri,
  { onMove, onLoss, onReturn }: FileFate,
): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(
    new vscode.RelativePattern(dirname(uri.fsPath), '*'),
  );
  let timer: NodeJS.Timeout | undefined;
  const look = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => existsSync(uri.fsPath) || onLoss(), SETTLE_MILLISECONDS);
  };
  return vscode.Disposable.from(
    watcher,
    watcher.onDidDelete(look),
    watcher.onDidCreate((created) => isSameFile(created, uri) && onReturn()),
    vscode.workspace.onDidDeleteFiles(look),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      const move = files.find(({ oldUri }) => `${uri.path}/`.startsWith(`${oldUri.path}/`));
      if (!move) return;
      onMove(
        move.newUri.with({ path: move.newUri.path + uri.path.slice(move.oldUri.path.length) }),
      );
    }),
    new vscode.Disposable(() => clearTimeout(timer)),
  );
}
