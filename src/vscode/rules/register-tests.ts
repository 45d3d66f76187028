import * as vscode from 'vscode';
import { OFFLINE, type EngineChoice } from '../../review/engine';
import { signalOf } from '../cancellation';
import { showError } from '../command';
import type { Workbench } from '../workbench';
import { chooseModel } from './choose-model';

/** Rules' examples in the Testing view. Nothing is looked for until that view asks. */
export function registerExampleTests(workbench: Workbench): vscode.TestController {
  const { subscriptions } = workbench.context;
  const controller = vscode.tests.createTestController('clauselight.rules', 'Clauselight rules');
  subscriptions.push(controller);

  const discover = async (): Promise<void> =>
    (await import('./example-tests')).discoverRules(controller, workbench.service);
  const forget = async (uri: vscode.Uri): Promise<void> =>
    (await import('./example-tests')).forgetRules(controller, uri);
  controller.refreshHandler = discover;
  controller.resolveHandler = async () => {
    const watcher = vscode.workspace.createFileSystemWatcher('**/*.{yaml,yml}');
    const rediscover = (): void => void discover().catch(showError);
    subscriptions.push(watcher, watcher.onDidCreate(rediscover), watcher.onDidChange(rediscover));
    subscriptions.push(
      watcher.onDidDelete(forget),
      vscode.workspace.onDidDeleteFiles(({ files }) => files.map(forget)),
      vscode.workspace.onDidRenameFiles(({ files }) => files.map(({ oldUri }) => forget(oldUri))),
    );
    await discover();
  };

  const addProfile = (
    label: string,
    choose: () => Promise<EngineChoice | undefined>,
    isDefault: boolean,
  ): void => {
    const run = async (
      request: vscode.TestRunRequest,
      token: vscode.CancellationToken,
    ): Promise<void> => {
      const choice = await choose();
      if (!choice) return;
      const settings = {
        service: workbench.service,
        engine: choice,
        vocabulary: workbench.documents.vocabulary(),
        signal: signalOf(token),
      };
      await (await import('./run-examples')).runExamples(controller, request, settings);
    };
    const kind = vscode.TestRunProfileKind.Run;
    controller.createRunProfile(
      label,
      kind,
      (...given) => run(...given).catch(showError),
      isDefault,
    );
  };
  addProfile('Offline', () => Promise.resolve({ model: OFFLINE }), true);
  addProfile('With your model', () => chooseModel(workbench), false);
  return controller;
}
