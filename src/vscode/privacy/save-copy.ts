import { existsSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import * as vscode from 'vscode';
import { describePictured, WHAT_PASSING_MEANS } from '../../privacy/labels';
import { redact } from '../../privacy/privacy';
import type { ReadFile } from '../../privacy/read-file';
import { codeOf, InputError, messageOf } from '../../runtime/errors';
import { signalOf } from '../cancellation';
import { asPlainText } from '../command';
import { fileNameOf } from '../locations';
import { regionsOf, type Redaction } from './session';

/** Asks where, and writes the copy. Gives `undefined` where there is none. */
export async function saveCopy(
  file: ReadFile,
  redaction: Redaction,
): Promise<vscode.Uri | undefined> {
  const target = await askWhere(redaction.viewer.uri);
  if (!target) return undefined;
  const out = target.fsPath;
  // The dialog has asked before it gives a file that exists.
  const order = {
    regions: regionsOf(redaction),
    quotes: redaction.quotes,
    out,
    replaces: existsSync(out),
  };
  try {
    const { pictured } = await vscode.window.withProgress(
      {
        location: vscode.ProgressLocation.Notification,
        title: 'Redacting, and checking the copy',
        cancellable: true,
      },
      (_progress, token) => redact(file, order, { signal: signalOf(token) }),
    );
    const saved = `Saved ${fileNameOf(target)}. ${WHAT_PASSING_MEANS}`;
    void vscode.window.showInformationMessage(asPlainText(saved));
    if (pictured.length > 0) void vscode.window.showWarningMessage(describePictured(pictured));
    return target;
  } catch (error) {
    if (codeOf(error) !== 'guard-refused') throw error;
    await vscode.window.showErrorMessage('No copy was written.', {
      modal: true,
      detail: messageOf(error),
    });
    return undefined;
  }
}

async function askWhere(original: vscode.Uri): Promise<vscode.Uri | undefined> {
  const { dir, name } = parse(original.fsPath);
  const target = await vscode.window.showSaveDialog({
    title: 'Save the redacted copy',
    defaultUri: vscode.Uri.file(join(dir, `${name}-redacted.pdf`)),
    filters: { PDF: ['pdf'] },
  });
  if (!target) return undefined;
  if (target.scheme !== 'file')
    throw new InputError(fileNameOf(target), 'a copy can be saved only on a disk.');
  if (isSameFile(original.fsPath, target.fsPath)) {
    throw new InputError(
      fileNameOf(target),
      'this is the original, which is never changed. Choose another name.',
    );
  }
  return target;
}

/** By its place on the disk, because a link or another letter case names it too. */
function isSameFile(a: string, b: string): boolean {
  const [one, other] = [a, b].map((path) =>
    statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  return !!one && one.dev === other?.dev && one.ino === other.ino;
}
