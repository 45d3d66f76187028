import { posix } from 'node:path';
import * as vscode from 'vscode';
import { COPY_SUFFIX } from '../../portfolio/review';
import { count } from '../../runtime/wording';
import { pickOne } from '../prompts';

/** The list is a short cut: any other folder can be browsed to. */
const MAX_FILES_COUNTED = 20_000;

type Choice = vscode.QuickPickItem & { uri?: vscode.Uri };

/** Offers the workspace's folders that hold PDFs, or else the file dialog. */
export async function pickFolder(): Promise<vscode.Uri | undefined> {
  const folders = await foldersWithPdfs();
  if (folders.length > 0) {
    const picked = await pickOne<Choice>(
      [...folders, { label: '$(folder-opened) Another folder…', alwaysShow: true }],
      { title: 'Review a folder', placeHolder: 'A folder of PDFs' },
    );
    if (!picked || picked.uri) return picked?.uri;
  }
  const options = { canSelectFolders: true, canSelectFiles: false, openLabel: 'Review' };
  return (await vscode.window.showOpenDialog(options))?.[0];
}

async function foldersWithPdfs(): Promise<Choice[]> {
  const pdfs = await vscode.workspace.findFiles(
    '**/*.[pP][dD][fF]',
    '**/{node_modules,.*}/**',
    MAX_FILES_COUNTED,
  );
  const holders = pdfs.filter(({ path }) => !path.endsWith(COPY_SUFFIX)).flatMap(foldersAbove);
  return [...Map.groupBy(holders, ({ path }) => path)]
    .sort(([a], [b]) => a.localeCompare(b))
    .flatMap(([, [uri, ...others]]) =>
      uri
        ? { uri, label: `$(folder) ${labelOf(uri)}`, description: count(others.length + 1, 'PDF') }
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
