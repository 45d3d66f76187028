import * as vscode from 'vscode';
import { usesModel, type EngineChoice } from '../../review/engine';
import type { Workbench } from '../workbench';

/** The user's model, picked now if none is yet. Gives `undefined` where the user declines. */
export async function chooseModel({ engines }: Workbench): Promise<EngineChoice | undefined> {
  if (!usesModel(engines)) await vscode.commands.executeCommand('clauselight.pickModel');
  return usesModel(engines) ? engines.choose() : undefined;
}
