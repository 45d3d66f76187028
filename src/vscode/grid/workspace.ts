import * as vscode from 'vscode';

/** The folder whose `.clauselight/` keeps the reviews and sign-offs of `uri`. */
export function workspaceOf(uri: vscode.Uri, fallback: string): string {
  const folder = vscode.workspace.getWorkspaceFolder(uri) ?? vscode.workspace.workspaceFolders?.[0];
  return folder?.uri.scheme === 'file' ? folder.uri.fsPath : fallback;
}
