import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { createRuleFile, problemWithId, RULES_FOLDER } from '../../rules/new-rule-file';
import { folderToKeep } from '../locations';
import { askForText } from '../prompts';
import { kindOf } from './rule-files';

/** The new rule goes beside the one that is open, or else in the workspace's folder of rules. */
export async function newRule(): Promise<void> {
  const open = vscode.window.activeTextEditor?.document;
  const workspace = folderToKeep('A rule', open?.uri);
  if (!workspace) return;
  const isOwnRule = open && vscode.workspace.getWorkspaceFolder(open.uri) && (await kindOf(open));
  const folder = isOwnRule ? dirname(open.fileName) : join(workspace, RULES_FOLDER);
  const id = await askForText({
    title: `New rule in ${vscode.workspace.asRelativePath(folder)}`,
    prompt: 'A short name for the rule and its file. It starts as an example for you to change.',
    placeHolder: 'returned-payment-fee',
    validateInput: problemWithId,
  });
  if (id === undefined) return;
  await vscode.window.showTextDocument(vscode.Uri.file(await createRuleFile(folder, id)), {
    preview: false,
  });
}
