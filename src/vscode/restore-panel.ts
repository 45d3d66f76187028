import * as vscode from 'vscode';
import type * as z from 'zod';
import { showError } from './command';

/**
 * Brings a kind of tab back after a window reload, from the state that its page saved. A tab that
 * has nothing left to show is closed. The manifest needs `onWebviewPanel:VIEW_TYPE` too.
 */
export function restorePanels<State>(
  viewType: string,
  schema: z.ZodType<State>,
  restore: (panel: vscode.WebviewPanel, state: State) => Promise<void>,
): vscode.Disposable {
  return vscode.window.registerWebviewPanelSerializer(viewType, {
    deserializeWebviewPanel(panel, saved) {
      const state = schema.safeParse(saved);
      // The page loads only once this has returned, so the restoring is not waited for.
      if (!state.success) panel.dispose();
      else
        restore(panel, state.data).catch((error: unknown) => {
          panel.dispose();
          showError(error);
        });
      return Promise.resolve();
    },
  });
}
