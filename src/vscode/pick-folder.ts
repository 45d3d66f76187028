import { posix } from 'node:path';
import * as vscode from 'vscode';
import { isDocumentName } from '../document/formats';
import { COPY_SUFFIX } from '../portfolio/list-folder';
import { count } from '../runtime/wording';
import { pickOne } from './prompts';

/** The list is a short cut: any other folder can be browsed to. */
const MAX_FILES_COUNTED = 20_000;

type Choice = vscode.QuickPickItem & { uri?: vscode.Uri };

/** Offers the workspace's folders that hold documents, or else the file dialog. */
export async function pickFolder(
  title: string,
  placeHolder = 'A folder of PDF and Word files',
): Promise<vscode.Uri | undefined> {
  const folders = await foldersWithDocuments();
  if (folders.length > 0) {
    const picked = await pickOne<Choice>(
      [...folders, { label: '$(folder-opened) Another folder…', alwaysShow: true }],
      { title, placeHolder },
    );
    if (!picked || picked.uri) return picked?.uri;
  }
  const options = { canSelectFolders: true, canSelectFiles: false, title };
  return (await vscode.window.showOpenDialog(options))?.[0];
}

async function foldersWithDocuments(): Promise<Choice[]> {
  const files = await vscode.workspace.findFiles(
    '**/*.{[pP][dD][fF],[dD][oO][cC][xX]}',
    '**/{node_modules,.*}/**',
    MAX_FILES_COUNTED,
  );
  const holders = files
    .filter(({ path }) => isDocumentName(path) && !path.endsWith(COPY_SUFFIX))
    .flatMap(foldersAbove);
  return [...Map.groupBy(holders, ({ path }) => path)]
    .sort(([a], [b]) => a.localeCompare(b))
    .flatMap(([, [uri, ...others]]) =>
      uri
        ? {
            uri,
            label: `$(folder) ${labelOf(uri)}`,
            description: count(others.length + 1, 'document'),
          }
        : [],
    );
}

/** From the file's own folder up to its workspace folder. */
function foldersAbove(uri: vscode.Uri): vscode.Uri[] {
  const parent = uri.with({ path: posix.dirname(uri.path) });
  const isInWorkspace = parent.path !== uri.path && vscode.workspace.getWorkspaceFolder(parent);
  return isInWorkspace ? [parent, ...foldersAbove(parent)] : [];
}

function labelOf(uri: vscode.Uri): string {
  const root = vscode.workspace.getWorkspaceFolder(uri);
  return root?.uri.path === uri.path ? root.name : vscode.workspace.asRelativePath(uri);
}
