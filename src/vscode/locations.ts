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
