import * as vscode from 'vscode';
import { readBytes } from '../../input/files';
import { LIMITS, refuseLargeFile } from '../../input/limits';
import { fileError } from '../../runtime/errors';
import { fileNameOf } from '../locations';

/** A program that saves a file touches it several times. */
const SETTLE_MILLISECONDS = 300;

/** From disk, or from whichever file system the editor has for `uri`. */
export async function readPdfFile(uri: vscode.Uri): Promise<Uint8Array> {
  if (uri.scheme === 'file') return readBytes(uri.fsPath, LIMITS.pdfBytes);
  try {
    const { size } = await vscode.workspace.fs.stat(uri);
    refuseLargeFile(fileNameOf(uri), size, LIMITS.pdfBytes);
    return new Uint8Array(await vscode.workspace.fs.readFile(uri));
  } catch (error) {
    throw fileError(fileNameOf(uri), error);
  }
}

export function watchFile(uri: vscode.Uri, onChange: () => void): vscode.Disposable {
  // The folder is watched, because a file's own name may read as a pattern: "lease [signed].pdf".
  return watchFolder(uri, (name) => name === fileNameOf(uri), onChange);
}

/** Watches the files beside `uri` whose names are wanted. */
export function watchFolder(
  uri: vscode.Uri,
  isWanted: (name: string) => boolean,
  onChange: () => void,
): vscode.Disposable {
  const folder = new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*');
  const watcher = vscode.workspace.createFileSystemWatcher(folder);
  let timer: NodeJS.Timeout | undefined;
  const onEvent = (changed: vscode.Uri): void => {
    if (!isWanted(fileNameOf(changed))) return;
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MILLISECONDS);
  };
  watcher.onDidChange(onEvent);
  watcher.onDidCreate(onEvent);
  watcher.onDidDelete(onEvent);
  return new vscode.Disposable(() => {
    clearTimeout(timer);
    watcher.dispose();
  });
}
