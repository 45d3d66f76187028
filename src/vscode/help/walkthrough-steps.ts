import * as vscode from 'vscode';

export function tickWalkthrough(step: 'hasAsked' | 'hasChecked'): void {
  void vscode.commands.executeCommand('setContext', `clauselight.${step}`, true);
}
