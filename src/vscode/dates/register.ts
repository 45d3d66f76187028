import { basename, sep } from 'node:path';
import * as vscode from 'vscode';
import { showDate } from '../../facts/calendar';
import { folderDeadlines, type Deadlines } from '../../portfolio/deadlines';
import type { LeaseDate } from '../../review/dates/calendar-file';
import { baseName, citationWithFile } from '../../runtime/wording';
import { signalOf } from '../cancellation';
import { workspaceFolderOf } from '../locations';
import { placeOfQuote } from '../marks';
import { pickFolder } from '../pick-folder';
import { Tree } from '../tree';
import type { Workbench } from '../workbench';
import { exportCalendar } from './prompts';

const VIEW = 'clauselight.deadlines';
const LAYER = 'deadline';

/** A date, or a line on what could not be read. */
type Entry = LeaseDate | string;

/** The coming dates of every lease in a folder, soonest first. */
export function register(workbench: Workbench): void {
  const { context, documents, service, viewers } = workbench;
  let shown: (Deadlines & { folder: string }) | undefined;
  const tree = new Tree<Entry>(VIEW, {
    getChildren: () => (shown ? [...shown.problems, ...shown.dates, ...shown.notes] : []),
    getTreeItem: itemOf,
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
    const options = {
      location: vscode.ProgressLocation.Notification,
      title: 'Working out the dates',
      cancellable: true,
    };
    const deadlines = await vscode.window.withProgress(options, (progress, token) =>
      folderDeadlines(service, folder, {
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
    await show({ folder, dates, problems: shorten(problems), notes: shorten(notes) });
    await vscode.commands.executeCommand(`${VIEW}.focus`);
  });
  workbench.command(
    'clauselight.exportDeadlines',
    () => shown && exportCalendar(documents, shown.dates, basename(shown.folder)),
  );
  workbench.command('clauselight.closeDeadlines', () => show(undefined));
  workbench.command(
    'clauselight.showDeadline',
    async ({ lease, title, evidence: [quote] }: LeaseDate) => {
      const viewer = await viewers.show(vscode.Uri.file(quote.document ?? lease), {
        preserveFocus: true,
      });
      // The file may have changed since the list was made.
      const { document } = await documents.open(viewer.uri);
      const isThere = document.text.startsWith(quote.text, quote.startInFile);
      viewer.setMarks(
        LAYER,
        isThere ? [{ id: LAYER, tone: 'quote', label: title, ...placeOfQuote(quote) }] : [],
      );
      viewer.reveal(LAYER, LAYER);
    },
  );
}

function itemOf(entry: Entry): vscode.TreeItem {
  if (typeof entry === 'string') {
    const iconPath = new vscode.ThemeIcon('warning');
    return Object.assign(new vscode.TreeItem(entry), { tooltip: entry, iconPath });
  }
  const { date, kind, title, lease, entered, reason, calculations, evidence, noticeRules } = entry;
  const service = noticeRules.map(
    (rule) => `The notice may have to go earlier: see ${citationWithFile(rule)}.`,
  );
  const label = `${date === null ? 'No date' : showDate(date)}: ${title}`;
  return Object.assign(new vscode.TreeItem(label), {
    description: baseName(lease) + (entered ? ' · from a date that you entered' : ''),
    tooltip: [
      title,
      baseName(lease),
      reason,
      ...calculations,
      ...evidence.map(citationWithFile),
      ...service,
    ]
      .filter(Boolean)
      .join('\n'),
    iconPath: new vscode.ThemeIcon(
      date === null ? 'question' : kind.endsWith('-notice') ? 'bell' : 'calendar',
    ),
    command: { command: 'clauselight.showDeadline', title: 'Show on the page', arguments: [entry] },
  });
}
