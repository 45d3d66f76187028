import { basename, join } from 'node:path';
import * as vscode from 'vscode';
import { exportReview, type Exported, type ExportRequest } from '../../portfolio/exports/export';
import { EXPORT_FORMATS, FORMAT_NAMES, type ExportFormat } from '../../portfolio/exports/formats';
import type { LiveGrid } from '../../portfolio/live-grid';
import { listEntries, titleOf, type Review } from '../../portfolio/review';
import { count } from '../../runtime/wording';
import { signalOf } from '../cancellation';
import { asPlainText } from '../command';
import { pickOne } from '../prompts';
import type { Workbench } from '../workbench';

export async function exportGrid(workbench: Workbench, { review }: LiveGrid): Promise<void> {
  const { engines, documents } = workbench;
  const items = FORMAT_NAMES.map((format) => {
    const { title, detail } = EXPORT_FORMATS[format];
    return { format, label: title, description: `.${format}`, detail };
  });
  const picked = await pickOne(items, { title: 'Export the review' });
  const out = picked && (await askWhere(review, picked.format));
  if (!out) return;
  const passwords = (await listEntries(review)).map(
    ({ path }) => [path, documents.passwordOf(vscode.Uri.file(path))] as const,
  );
  const exported = await withProgress({
    review,
    format: picked.format,
    out: out.fsPath,
    engine: engines.preview(),
    vocabulary: documents.vocabulary(),
    passwords: Object.fromEntries(passwords),
  });
  void announce(exported, out);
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

function withProgress(request: ExportRequest): Thenable<Exported> {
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

async function announce({ files, caveats }: Exported, out: vscode.Uri): Promise<void> {
  const name = basename(out.fsPath);
  const what = files[0] === out.fsPath ? name : `${count(files.length, 'file')} to ${name}`;
  const message = asPlainText([`Exported ${what}.`, ...caveats].join(' '));
  // Other programs cannot open a file on a remote machine.
  const actions = vscode.env.remoteName === undefined && files.length > 0 ? ['Open'] : [];
  const choice = await (caveats.length > 0
    ? vscode.window.showWarningMessage(message, ...actions)
    : vscode.window.showInformationMessage(message, ...actions));
  if (choice) await vscode.env.openExternal(out);
}
