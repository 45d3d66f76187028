import { join } from 'node:path';
import * as vscode from 'vscode';
import type { Workbench } from '../workbench';
import { copyOfSample, SAMPLE_FAMILY, sampleLease, sampleWorkspace } from './sample';

const SAMPLE_SHOWN = 'sample.shown';

export function registerDocumentCommands(workbench: Workbench): void {
  workbench.command('clauselight.openSample', async () => {
    await workbench.viewers.show(await sampleLease(workbench.context), { preview: false });
    await vscode.commands.executeCommand('clauselight.ask');
  });

  workbench.command('clauselight.openAmendedSample', async () => {
    const lease = join(await copyOfSample(workbench.context, SAMPLE_FAMILY), 'office-lease.pdf');
    await workbench.viewers.show(vscode.Uri.file(lease), { preview: false });
    await vscode.commands.executeCommand('clauselight.showAbstract');
  });

  // Only the first time: after that, the window brings back whatever the user had open.
  const { workspaceState } = workbench.context;
  if (sampleWorkspace() && !workspaceState.get(SAMPLE_SHOWN)) {
    void workspaceState.update(SAMPLE_SHOWN, true);
    // Once activation is over, and the commands that it needs are all there.
    setImmediate(() => void vscode.commands.executeCommand('clauselight.openSample'));
  }

  workbench.command('clauselight.openDocument', async () => {
    const files = await vscode.window.showOpenDialog({ filters: { Contracts: ['pdf', 'docx'] } });
    if (files?.[0]) await workbench.viewers.show(files[0], { preview: false });
  });
}
