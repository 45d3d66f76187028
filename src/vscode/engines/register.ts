import * as vscode from 'vscode';
import type { Workbench } from '../workbench';
import type { UserEngines } from './engines';
import { pickModel } from './pick-model';
import { chosenAddress, saveModel } from './settings';

export function registerEngineCommands(workbench: Workbench, engines: UserEngines): void {
  workbench.command('clauselight.pickModel', async () => {
    const model = await pickModel(engines.model);
    if (model !== undefined) await saveModel(model);
  });

  workbench.command('clauselight.setKey', async () => {
    const address = chosenAddress();
    if (await engines.askForKey(address)) {
      void vscode.window.showInformationMessage(`The key for ${address} is saved.`);
    }
  });

  workbench.command('clauselight.clearKey', async () => {
    const address = chosenAddress();
    await engines.forget(address);
    void vscode.window.showInformationMessage(
      `The key for ${address} is removed. You will be asked before text goes there again.`,
    );
  });
}
