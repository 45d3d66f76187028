import * as vscode from 'vscode';
import type { Workbench } from '../workbench';

const { One, Two, Three, Four, Five, Six, Seven, Eight, Nine } = vscode.ViewColumn;
const COLUMNS = [One, Two, Three, Four, Five, Six, Seven, Eight, Nine];

export function columnNextTo(
  column: vscode.ViewColumn | undefined,
  step: 1 | -1,
): vscode.ViewColumn {
  return COLUMNS[COLUMNS.indexOf(column ?? One) + step] ?? vscode.ViewColumn.Beside;
}

export function isSame(a: vscode.Uri, b: vscode.Uri | undefined): boolean {
  return a.toString() === b?.toString();
}

export function showRule(uri: vscode.Uri, selection?: vscode.Range): Thenable<vscode.TextEditor> {
  const shown = vscode.window.visibleTextEditors.find(({ document }) => isSame(document.uri, uri));
  return vscode.window.showTextDocument(uri, {
    viewColumn: shown?.viewColumn,
    selection,
    preview: false,
  });
}

export async function showBeside(
  { viewers }: Workbench,
  uri: vscode.Uri,
  rule: vscode.TextEditor,
): Promise<void> {
  const ruleColumn = rule.viewColumn;
  await viewers.show(uri, { viewColumn: vscode.ViewColumn.Beside, preview: false });
  // A tab that was already open in the rule's own group would cover the rule.
  if (vscode.window.tabGroups.activeTabGroup.viewColumn === ruleColumn) {
    await vscode.commands.executeCommand('workbench.action.moveEditorToRightGroup');
  }
}
