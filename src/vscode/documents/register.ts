import * as vscode from 'vscode';
import type { Workbench } from '../workbench';
import { sampleInWorkspace, sampleLease } from './sample';

export function registerDocumentCommands(workbench: Workbench): void {
  workbench.command('clauselight.openSample', async () => {
    await workbench.viewers.show(await sampleLease(workbench.context), { preview: false });
    await vscode.commands.executeCommand('clauselight.ask');
  });

  // Once activation is over, and the commands that it needs are all there.
  if (sampleInWorkspace())
    setImmediate(() => void vscode.commands.executeCommand('clauselight.openSample'));

  workbench.command('clauselight.openDocument', async () => {
    const files = await vscode.window.showOpenDialog({ filters: { PDF: ['pdf'] } });
    if (files?.[0]) await workbench.viewers.show(files[0], { preview: false });
  });
}
