import * as vscode from 'vscode';
import { isSameFile } from '../locations';

const { One, Two, Three, Four, Five, Six, Seven, Eight, Nine } = vscode.ViewColumn;
const COLUMNS = [One, Two, Three, Four, Five, Six, Seven, Eight, Nine];

export function columnNextTo(
  column: vscode.ViewColumn | undefined,
  step: 1 | -1,
): vscode.ViewColumn {
  return COLUMNS[COLUMNS.indexOf(column ?? One) + step] ?? vscode.ViewColumn.Beside;
}

export function showRule(uri: vscode.Uri, selection?: vscode.Range): Thenable<vscode.TextEditor> {
  const shown = vscode.window.visibleTextEditors.find(({ document }) =>
    isSameFile(document.uri, uri),
  );
  return vscode.window.showTextDocument(uri, {
    viewColumn: shown?.viewColumn,
    selection,
    preview: false,
  });
}
