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
  const seen = new Set<string>();
  const reopen = async (tab: vscode.Tab): Promise<void> => {
    const { input, group, isActive, isPreview: preview } = tab;
    if (!(input instanceof vscode.TabInputText) || !/\.pdf$/i.test(input.uri.path)) return;
    const key = `${group.viewColumn} ${input.uri.toString()}`;
    if (tab.isDirty || seen.has(key)) return;
    seen.add(key);
    const { viewColumn } = group;
    const options = { viewColumn, preview, background: !isActive, preserveFocus: !group.isActive };
    await vscode.commands.executeCommand('vscode.open', input.uri, options);
    const tabs = group.tabs.filter((other) => isSameFile(input.uri, uriOf(other)));
    const asText = tabs.filter((other) => other.input instanceof vscode.TabInputText);
    if (asText.length < tabs.length) await vscode.window.tabGroups.close(asText, true);
  };
  const reopenAll = (tabs: readonly vscode.Tab[]): void => {
    for (const tab of tabs) reopen(tab).catch(logged('reopen a PDF that was shown as text'));
  };
  reopenAll(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs));
  const listener = vscode.window.tabGroups.onDidChangeTabs(({ opened }) => reopenAll(opened));
  setTimeout(() => void listener.dispose(), STARTING_MILLISECONDS).unref();
  return listener;
}

function uriOf({ input }: vscode.Tab): vscode.Uri | undefined {
  const isFile = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom;
  return isFile ? input.uri : undefined;
}
