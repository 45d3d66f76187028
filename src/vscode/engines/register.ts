import * as vscode from 'vscode';
import { offerEditorModels } from '../../model/connect';
import { parseModelId } from '../../model/connection';
import type { Workbench } from '../workbench';
import { recipientOf } from './consent';
import { editorProvider } from './editor-models';
import type { UserEngines } from './engines';
import { pickModel } from './pick-model';
import { chosenConnection, saveModel } from './settings';

export function registerEngineCommands(workbench: Workbench, engines: UserEngines): void {
  offerEditorModels(editorProvider);

  workbench.command('clauselight.pickModel', async () => {
    const title = 'Pick the engine for questions and rules';
    const model = await pickModel({ title, current: engines.model, offersOffline: true });
    if (model !== undefined) await saveModel(model);
  });

  workbench.command('clauselight.setKey', async () => {
    const connection = chosenConnection(engines.lastModel ?? engines.model);
    if (parseModelId(connection.model).kind === 'editor') {
      void vscode.window.showInformationMessage(`${connection.model} needs no key.`);
    } else if (await engines.askForKey(connection)) {
      void vscode.window.showInformationMessage(`The key for ${recipientOf(connection)} is saved.`);
    }
  });

  workbench.command('clauselight.clearKey', async () => {
    const connection = chosenConnection(engines.lastModel ?? engines.model);
    await engines.forget(connection);
    void vscode.window.showInformationMessage(
      `The key for ${recipientOf(connection)} is removed. You will be asked before text goes there again.`,
    );
  });
}
