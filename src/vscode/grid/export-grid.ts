import { basename, join } from 'node:path';
import open from 'open';
import * as vscode from 'vscode';
import { exportReview } from '../../portfolio/exports/export';
import {
  EXPORT_FORMATS,
  FORMAT_NAMES,
  WOULD_REPLACE,
  type ExportFormat,
} from '../../portfolio/exports/formats';
import type { ExportOutcome, ExportRequest } from '../../portfolio/exports/request';
import type { LiveGrid } from '../../portfolio/live-grid';
import { titleOf, type Review } from '../../portfolio/review';
import { usesModel } from '../../review/engine';
import { codeOf, messageOf } from '../../runtime/errors';
import { count } from '../../runtime/wording';
import { signalOf } from '../cancellation';
import { asPlainText, showError } from '../command';
import { pickOne } from '../prompts';
import type { Workbench } from '../workbench';
import { agreeToUnencrypted } from './locked-quotes';

export async function exportGrid(workbench: Workbench, grid: LiveGrid): Promise<void> {
  const { review, found, eachFile, secondModel } = grid;
  const { engines, documents } = workbench;
  const items = FORMAT_NAMES.map((format) => {
    const { title, detail } = EXPORT_FORMATS[format];
    return { format, label: title, description: `.${format}`, detail };
  });
  const picked = await pickOne(items, { title: 'Export the review' });
  const out = picked && (await askWhere(review, picked.format));
  if (!out) return;
  const passwordOf = (path: string): string | undefined =>
    documents.passwordOf(vscode.Uri.file(path));
  const unlocked = found.files.filter(({ path, isLocked }) => isLocked && passwordOf(path));
  const names = unlocked.map(({ path }) => basename(path));
  // A highlighted copy keeps its password.
  if (names.length > 0 && picked.format !== 'pdf' && !(await agreeToUnencrypted('export', names)))
    return;
  const engine = engines.preview();
  const request: ExportRequest = {
    ...{ review, eachFile, engine, format: picked.format, out: out.fsPath },
    second:
      secondModel === undefined || usesModel(engine) ? undefined : engines.preview(secondModel),
    vocabulary: documents.vocabulary(),
    passwords: Object.fromEntries(unlocked.map(({ path }) => [path, passwordOf(path)])),
  };
  const exported = await exportOrAsk(request);
  if (exported) announce(exported, out).catch(showError);
}

/** The save dialog's own question does not say that a fuller export, or someone's edits, would go. */
async function exportOrAsk(request: ExportRequest): Promise<ExportOutcome | undefined> {
  try {
    return await withProgress(request);
  } catch (error) {
    if (codeOf(error) !== WOULD_REPLACE) throw error;
    const options = { modal: true, detail: messageOf(error) };
    const question = `Replace ${basename(request.out)} all the same?`;
    const choice = await vscode.window.showWarningMessage(question, options, 'Replace');
    return choice && withProgress({ ...request, force: true });
  }
}

function askWhere(review: Review, format: ExportFormat): Thenable<vscode.Uri | undefined> {
  const stem = join(review.workspace, `${titleOf(review)} review`);
  if (format === 'pdf') {
    const title = 'Name a folder for the highlighted copies';
    return vscode.window.showSaveDialog({ title, defaultUri: vscode.Uri.file(stem) });
  }
  return vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.file(`${stem}.${format}`),
    filters: { [EXPORT_FORMATS[format].title]: [format] },
  });
}

function withProgress(request: ExportRequest): Thenable<ExportOutcome> {
  const location = vscode.ProgressLocation.Notification;
  return vscode.window.withProgress(
    { location, title: 'Exporting the review', cancellable: true },
    (progress, token) =>
      exportReview(request, {
        signal: signalOf(token),
        onProgress: ({ done, total }) =>
          progress.report({ increment: 100 / total, message: `${done} of ${total}` }),
      }),
  );
}

async function announce({ files, caveats }: ExportOutcome, out: vscode.Uri): Promise<void> {
  const name = basename(out.fsPath);
  const what = files[0] === out.fsPath ? name : `${count(files.length, 'file')} to ${name}`;
  const message = asPlainText([`Exported ${what}.`, ...caveats].join(' '));
  // Other programs cannot open a file on a remote machine.
  const actions = vscode.env.remoteName === undefined && files.length > 0 ? ['Open'] : [];
  const choice = await (caveats.length > 0
    ? vscode.window.showWarningMessage(message, ...actions)
    : vscode.window.showInformationMessage(message, ...actions));
  if (!choice) return;
  // On Windows, VS Code opens no path with a letter outside ASCII (microsoft/vscode#88273).
  await (process.platform === 'win32' ? open(out.fsPath) : vscode.env.openExternal(out));
}
