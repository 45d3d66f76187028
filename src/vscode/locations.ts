import { posix } from 'node:path';
import * as vscode from 'vscode';

export function fileNameOf(uri: vscode.Uri): string {
  return posix.basename(uri.path);
}

/** What the service calls the file, and so what `Evidence.document` holds. */
export function sourceNameOf(uri: vscode.Uri): string {
  return uri.scheme === 'file' ? uri.fsPath : uri.toString(true);
}

export function isSameFile(a: vscode.Uri, b: vscode.Uri | undefined): boolean {
  return a.toString() === b?.toString();
}

/** What tells two files of one name apart: its folder in the workspace, or else the whole path. */
export function folderLabelOf(uri: vscode.Uri): string {
  const path = vscode.workspace.asRelativePath(uri);
  return path.slice(0, Math.max(0, path.length - fileNameOf(uri).length - 1));
}

/** The workspace folder on disk that holds `uri`, or else the first one. */
export function workspaceFolderOf(uri?: vscode.Uri): string | undefined {
  const holder = uri && vscode.workspace.getWorkspaceFolder(uri);
  const folder = holder ?? vscode.workspace.workspaceFolders?.[0];
  return folder?.uri.scheme === 'file' ? folder.uri.fsPath : undefined;
}

/** In a window with no folder, says that `thing` needs one, and offers to open it. */
export function folderToKeep(thing: string, uri?: vscode.Uri): string | undefined {
  const folder = workspaceFolderOf(uri);
  if (!folder) void offerToOpenFolder(`${thing} is kept in a folder on disk. Open one first.`);
  return folder;
}

async function offerToOpenFolder(message: string): Promise<void> {
  if (await vscode.window.showInformationMessage(message, 'Open Folder…')) {
    await vscode.commands.executeCommand('vscode.openFolder');
  }
}
