import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { installedPath } from '../../runtime/installation';
import { workspaceFolderOf } from '../locations';

/** A folder: an office lease and its later files. */
export const SAMPLE_FAMILY = 'amended-lease';

/** The folder of samples that `npm start` made, where that folder is the workspace. */
export function sampleWorkspace(): string | undefined {
  const folder = workspaceFolderOf();
  return folder && existsSync(join(folder, '.clauselight-sample')) ? folder : undefined;
}

/** The path of a copy outside the installation, so that its history and sign-offs outlive an update. */
export async function copyOfSample(
  context: vscode.ExtensionContext,
  name: string,
): Promise<string> {
  const copy = join(sampleWorkspace() ?? join(context.globalStorageUri.fsPath, 'samples'), name);
  await cp(installedPath('media', 'samples', name), copy, { recursive: true, force: false });
  return copy;
}

export async function sampleLease(context: vscode.ExtensionContext): Promise<vscode.Uri> {
  return vscode.Uri.file(await copyOfSample(context, 'flat-tenancy.pdf'));
}
