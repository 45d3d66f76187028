import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import { generatedFolder, STANDARD_LEASES } from '../../eval/bench/benchmark';
import { LABELS_FILE } from '../../eval/bench/labels';
import { CASES_FILE } from '../../eval/task/cases-file';
import { workspaceFolderOf } from '../locations';
import { pickOne } from '../prompts';
import type { SuiteSource } from './open-suite';

export const SUITE_FILES = `**/{${CASES_FILE},${LABELS_FILE}}`;

const PASSED_OVER = '**/{node_modules,.*}/**';

/** The workspace's tasks and labelled folders, then the generated benchmark. */
export async function findSources({
  globalStorageUri,
}: vscode.ExtensionContext): Promise<SuiteSource[]> {
  const files = await vscode.workspace.findFiles(SUITE_FILES, PASSED_OVER);
  const found = files
    .filter(({ scheme }) => scheme === 'file')
    .sort((a, b) => a.path.localeCompare(b.path))
    .map((uri): SuiteSource => {
      const folder = dirname(uri.fsPath);
      const kind = basename(uri.fsPath) === CASES_FILE ? 'task' : 'labelled';
      return { kind, folder, workspace: workspaceFolderOf(uri) ?? folder };
    });
  const workspace = workspaceFolderOf() ?? globalStorageUri.fsPath;
  const folder = generatedFolder(workspace, STANDARD_LEASES);
  return [...found, { kind: 'generated', folder, workspace }];
}

export function nameOf({ kind, folder, workspace }: SuiteSource): string {
  if (kind === 'generated') return 'Rule benchmark';
  return folder === workspace ? basename(folder) : vscode.workspace.asRelativePath(folder);
}

/** Asks only where there is a choice. */
export async function pickSource(
  sources: SuiteSource[],
  title: string,
): Promise<SuiteSource | undefined> {
  if (sources.length === 1) return sources[0];
  const items = sources.map((source) => ({ label: nameOf(source), source }));
  return (await pickOne(items, { title }))?.source;
}
