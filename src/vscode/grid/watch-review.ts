import * as vscode from 'vscode';
import type { Review } from '../../portfolio/review';
import type { Workbench } from '../workbench';

/** A save, or a folder being copied in, comes as many events. */
const SETTLE_MILLISECONDS = 300;

/** Calls `onChange` when a review's documents, columns or engine may have changed. */
export function watchReview(
  { engines }: Workbench,
  { workspace, folder }: Review,
  onChange: () => void,
): vscode.Disposable {
  let timer: NodeJS.Timeout | undefined;
  const changed = (): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MILLISECONDS);
  };
  const watch = (base: string, pattern: string): vscode.Disposable => {
    const files = new vscode.RelativePattern(base, pattern);
    const watcher = vscode.workspace.createFileSystemWatcher(files);
    // Every result is a file under .clauselight, which may be inside the folder.
    const notice = ({ path }: vscode.Uri): void => {
      if (!/\/\.(git|clauselight(?!\/(?:reviews|groupings)\/))\b/.test(path)) changed();
    };
    const events = [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete];
    return vscode.Disposable.from(watcher, ...events.map((event) => event(notice)));
  };
  return vscode.Disposable.from(
    // Not only PDFs: a folder of them is moved or deleted with one event, for the folder.
    watch(folder, '**/*'),
    watch(
      workspace,
      '{**/*.yaml,**/*.yml,.clauselight/reviews/*.json,.clauselight/groupings/*.json}',
    ),
    vscode.workspace.onDidSaveTextDocument(changed),
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration('clauselight.vocabulary') && changed(),
    ),
    vscode.window.onDidChangeWindowState(({ focused }) => focused && changed()),
    engines.onDidChange(changed),
    { dispose: () => clearTimeout(timer) },
  );
}
