import * as vscode from 'vscode';
import { isCancellation, messageOf } from '../runtime/errors';
import { logError } from '../runtime/log';

export function registerCommand(id: string, run: (...args: never[]) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(id, async (...args: never[]) => {
    try {
      return await run(...args);
    } catch (error) {
      showError(error);
      return undefined;
    }
  });
}

/** Tells the user what went wrong, unless they only cancelled. */
export function showError(error: unknown): void {
  if (isCancellation(error) || error instanceof vscode.CancellationError) return;
  logError('finish a command', error, 'error');
  void vscode.window.showErrorMessage(asPlainText(messageOf(error)));
}

/** A notification turns `[words](command:…)` into a link, and a file's name can hold that. */
export function asPlainText(message: string): string {
  return message.replaceAll('](', '] (');
}
