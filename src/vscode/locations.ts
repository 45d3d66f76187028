import { posix } from 'node:path';
import * as vscode from 'vscode';

export function fileNameOf(uri: vscode.Uri): string {
  return posix.basename(uri.path);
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
