import * as vscode from 'vscode';
import { logged } from '../../runtime/log';
import { isSameFile } from '../locations';

/** A file that began to open before the editors were known may get its tab this much later. */
const STARTING_MILLISECONDS = 10_000;

/**
 * In its first seconds, a new profile knows of no custom editor, and opens a PDF as text. Such a tab
 * is opened again, in whichever editor the user's settings give it.
 */
export function reopenPdfsShownAsText(): vscode.Disposable {
  const reopened = new Set<string>();
  const mend = async (tab: vscode.Tab): Promise<void> => {
    const { input, group, isActive, isDirty, isPreview: preview } = tab;
    if (!(input instanceof vscode.TabInputText) || !/\.pdf$/i.test(input.uri.path)) return;
    if (isDirty) return;
    if (group.tabs.some((other) => isSameFile(input.uri, customEditorFileOf(other)))) {
      await vscode.window.tabGroups.close(tab, true);
      return;
    }
    const { viewColumn } = group;
    const key = `${viewColumn} ${input.uri.toString()}`;
    if (reopened.has(key)) return;
    reopened.add(key);
    const options = { viewColumn, preview, background: !isActive, preserveFocus: !group.isActive };
    await vscode.commands.executeCommand('vscode.open', input.uri, options);
    mendAll();
  };
  const mendAll = (): void => {
    for (const tab of vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs)) {
      mend(tab).catch(logged('reopen a PDF that was shown as text'));
    }
  };
  mendAll();
  const listener = vscode.window.tabGroups.onDidChangeTabs(({ opened }) => opened[0] && mendAll());
  setTimeout(() => void listener.dispose(), STARTING_MILLISECONDS).unref();
  return listener;
}

function customEditorFileOf({ input }: vscode.Tab): vscode.Uri | undefined {
  return input instanceof vscode.TabInputCustom ? input.uri : undefined;
}
