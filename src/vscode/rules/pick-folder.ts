import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import { count } from '../../runtime/wording';
import { findDocuments } from '../pick-document';
import { pickOne } from '../prompts';

/** Offers the workspace's folders that hold documents, and any other. */
export async function pickFolder(): Promise<string | undefined> {
  const paths = (await findDocuments()).map(({ fsPath }) => fsPath);
  const items = [...Map.groupBy(paths, (path) => dirname(path))].map(([folder, inside]) => ({
    label: basename(folder),
    description: count(inside.length, 'document'),
    detail: vscode.workspace.asRelativePath(folder),
    folder,
  }));
  const another = {
    label: '$(folder-opened) Another folder…',
    alwaysShow: true,
    folder: undefined,
  };
  const picked = await pickOne([...items, another], {
    title: 'Preview on a folder',
    placeHolder: 'The rule is tried offline on every document in it or below it',
  });
  if (!picked || picked.folder) return picked?.folder;
  const options = { canSelectFolders: true, canSelectFiles: false };
  return (await vscode.window.showOpenDialog(options))?.[0]?.fsPath;
}
