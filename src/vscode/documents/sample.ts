import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { installedPath } from '../../runtime/installation';

const SAMPLE = 'flat-tenancy.pdf';

/** A copy outside the installation, so that its history and sign-offs outlive an update. */
export async function sampleLease(context: vscode.ExtensionContext): Promise<vscode.Uri> {
  const copy = join(context.globalStorageUri.fsPath, 'samples', SAMPLE);
  await cp(installedPath('media', 'samples', SAMPLE), copy, { force: false });
  return vscode.Uri.file(copy);
}
