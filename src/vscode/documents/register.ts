import { join } from 'node:path';
import * as vscode from 'vscode';
import type { Viewer, Workbench } from '../workbench';
import { copyOfSample, SAMPLE_FAMILY, sampleLease, sampleWorkspace } from './sample';

const SAMPLE_SHOWN = 'sample.shown';

export function registerDocumentCommands(workbench: Workbench): void {
  const open = (uri: vscode.Uri): Promise<Viewer> =>
    workbench.viewers.show(uri, { preview: false, viewColumn: columnWithDocument() });

  workbench.command('clauselight.openSample', async () => {
    await open(await sampleLease(workbench.context));
    await vscode.commands.executeCommand('clauselight.ask');
  });

  workbench.command('clauselight.openAmendedSample', async () => {
    const lease = join(await copyOfSample(workbench.context, SAMPLE_FAMILY), 'office-lease.pdf');
    await open(vscode.Uri.file(lease));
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
    if (files?.[0]) await open(files[0]);
  });
}

/** A document joins the one that is showing, and so does not cover the walkthrough. */
function columnWithDocument(): vscode.ViewColumn | undefined {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  return [activeTabGroup, ...all].find(
    ({ activeTab }) => activeTab?.input instanceof vscode.TabInputCustom,
  )?.viewColumn;
}
