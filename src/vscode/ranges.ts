import * as vscode from 'vscode';
import type { Place } from '../input/problem';

export function rangeOf({ line, column, length }: Place): vscode.Range {
  return new vscode.Range(line - 1, column - 1, line - 1, column - 1 + length);
}
