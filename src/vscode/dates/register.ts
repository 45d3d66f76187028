import { basename, sep } from 'node:path';
import { lightFormat } from 'date-fns/lightFormat';
import * as vscode from 'vscode';
import { folderDeadlines, type Deadlines } from '../../portfolio/deadlines';
import type { LeaseDate } from '../../review/dates/calendar-file';
import { signalOf } from '../cancellation';
import { workspaceFolderOf } from '../locations';
import { placeOfQuote } from '../marks';
import { pickFolder } from '../pick-folder';
import { Tree } from '../tree';
import type { Workbench } from '../workbench';
import { exportCalendar } from './prompts';
import { rowsOf, type DeadlineRow } from './rows';

const VIEW = 'clauselight.deadlines';
const LAYER = 'deadline';

/** The coming dates of every lease in a folder, soonest first. */
export function register(workbench: Workbench): void {
  const { context, documents, service } = workbench;
  let shown: (Deadlines & { folder: string; from: string }) | undefined;
  const tree: Tree<DeadlineRow> = new Tree(VIEW, {
    getChildren: (row) => row?.children ?? (shown ? rowsOf(shown) : []),
    getTreeItem: (row) => row,
    open: ({ event }) => event && lightDate(workbench, event, () => tree.focus()),
  });
  context.subscriptions.push(tree);
  const show = async (deadlines: typeof shown): Promise<void> => {
    shown = deadlines;
    tree.view.description = shown && basename(shown.folder);
    tree.view.message = shown?.dates.length === 0 ? 'No coming date was found.' : undefined;
    tree.refresh();
    await vscode.commands.executeCommand('setContext', 'clauselight.showsDeadlines', !!shown);
  };

  workbench.command('clauselight.showDeadlines', async (clicked?: unknown) => {
    const uri =
      clicked instanceof vscode.Uri ? clicked : await pickFolder('Show a folder’s deadlines');
    if (!uri) return;
    const folder = uri.fsPath;
    const from = lightFormat(new Date(), 'yyyy-MM-dd');
    const options = {
      location: vscode.ProgressLocation.Notification,
      title: 'Working out the dates',
      cancellable: true,
    };
    const deadlines = await vscode.window.withProgress(options, (progress, token) =>
      folderDeadlines(service, folder, {
        from,
        workspace: workspaceFolderOf(uri) ?? folder,
        passwordOf: (path) => documents.passwordOf(vscode.Uri.file(path)),
        signal: signalOf(token),
        onProgress: ({ done, total }) => progress.report({ message: `${done} of ${total}` }),
      }),
    );
    // A full path would push the cause out of the row.
    const shorten = (lines: string[]): string[] =>
      lines.map((line) => line.replaceAll(folder + sep, ''));
    const { dates, problems, notes } = deadlines;
    await show({ folder, from, dates, problems: shorten(problems), notes: shorten(notes) });
    await tree.focus();
  });
  workbench.command(
    'clauselight.exportDeadlines',
    () => shown && exportCalendar(documents, shown.dates, basename(shown.folder), shown.from),
  );
  workbench.command('clauselight.closeDeadlines', () => show(undefined));
}

async function lightDate(
  { viewers, documents }: Workbench,
  { lease, title, evidence: [quote] }: LeaseDate,
  refocus: () => unknown,
): Promise<void> {
  const viewer = await viewers.show(vscode.Uri.file(quote.document ?? lease), {
    preserveFocus: true,
    refocus,
  });
  // The file may have changed since the list was made.
  const { document } = await documents.open(viewer.uri);
  const isThere = document.text.startsWith(quote.text, quote.startInFile);
  viewer.setMarks(
    LAYER,
    isThere ? [{ id: LAYER, tone: 'quote', label: title, ...placeOfQuote(quote) }] : [],
  );
  viewer.reveal(LAYER, LAYER);
}
