import * as vscode from 'vscode';
import type { Place, Problem } from '../input/problem';

const SEVERITIES = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  note: vscode.DiagnosticSeverity.Information,
};

export function rangeOf({ line, column, length }: Place): vscode.Range {
  return new vscode.Range(line - 1, column - 1, line - 1, column - 1 + length);
}

export function toDiagnostic(
  problem: Problem & { severity?: keyof typeof SEVERITIES; code?: string },
): vscode.Diagnostic {
  const { message, severity = 'error', code } = problem;
  const diagnostic = new vscode.Diagnostic(rangeOf(problem), message, SEVERITIES[severity]);
  return Object.assign(diagnostic, { source: 'Clauselight', code });
}
