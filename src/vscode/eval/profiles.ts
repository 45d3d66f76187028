import * as vscode from 'vscode';
import { MODELS } from '../../model/prices';
import { OFFLINE, usesModel, type EngineChoice } from '../../review/engine';
import { showError } from '../command';
import type { Engines } from '../workbench';

export type ProfileEngine = Pick<EngineChoice, 'model' | 'wholeDocument'>;

type RunHandler = (engine: ProfileEngine, request: vscode.TestRunRequest) => Promise<void>;

/** A run profile for each engine. The default is offline, so that a stray click costs nothing. */
export function registerProfiles(
  controller: vscode.TestController,
  engines: Engines,
  run: RunHandler,
): vscode.Disposable {
  const offered = new Set<string>();
  const add = (label: string, engine: ProfileEngine): void => {
    controller.createRunProfile(
      label,
      vscode.TestRunProfileKind.Run,
      (request) => run(engine, request).catch(showError),
      !usesModel(engine),
    );
  };
  const offer = (model: string): void => {
    if (offered.has(model)) return;
    offered.add(model);
    add(model, { model });
    if (usesModel({ model })) add(`${model} (whole document)`, { model, wholeDocument: true });
  };
  [OFFLINE, ...MODELS.map(({ id }) => id), engines.model].forEach(offer);
  return engines.onDidChange(() => offer(engines.model));
}
