import * as vscode from 'vscode';
import type { Workbench } from '../workbench';

export function registerDocumentCommands(workbench: Workbench): void {
  const { extensionUri } = workbench.context;

  workbench.command('clauselight.openSample', async () => {
    const sample = vscode.Uri.joinPath(extensionUri, 'media', 'samples', 'flat-tenancy.pdf');
    await workbench.viewers.show(sample, { preview: false });
    await vscode.commands.executeCommand('clauselight.ask');
  });

  workbench.command('clauselight.openDocument', async () => {
    const files = await vscode.window.showOpenDialog({ filters: { PDF: ['pdf'] } });
    if (files?.[0]) await workbench.viewers.show(files[0], { preview: false });
  });
}
