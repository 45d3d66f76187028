import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { installedPath } from '../../runtime/installation';
import { workspaceFolderOf } from '../locations';

const SAMPLE = 'flat-tenancy.pdf';

/** The sample in the folder that `npm start` made, where that folder is the workspace. */
export function sampleInWorkspace(): vscode.Uri | undefined {
  const folder = workspaceFolderOf();
  if (!folder || !existsSync(join(folder, '.clauselight-sample'))) return undefined;
  return vscode.Uri.file(join(folder, SAMPLE));
}

/** A copy outside the installation, so that its history and sign-offs outlive an update. */
export async function sampleLease(context: vscode.ExtensionContext): Promise<vscode.Uri> {
  const atHand = sampleInWorkspace();
  if (atHand) return atHand;
  const copy = join(context.globalStorageUri.fsPath, 'samples', SAMPLE);
  await cp(installedPath('media', 'samples', SAMPLE), copy, { force: false });
  return vscode.Uri.file(copy);
}
