import { join } from 'node:path';
import * as vscode from 'vscode';
import { writeCalendar, type LeaseDate } from '../../review/dates/calendar-file';
import { isoDateSchema, loadEntered, saveEntered } from '../../review/dates/entered';
import type { TermEvent } from '../../review/dates/key-date';
import { baseName, count } from '../../runtime/wording';
import { asPlainText } from '../command';
import { agreeToUnencrypted } from '../grid/locked-quotes';
import { folderToKeep, workspaceFolderOf } from '../locations';
import { askForText } from '../prompts';
import type { Documents } from '../workbench';

/** Asks for the date of an event that the documents leave open, and keeps it for the lease. */
export async function enterDate(
  documents: Documents,
  lease: vscode.Uri,
  event: TermEvent,
): Promise<void> {
  const workspace = folderToKeep('A date that you enter', lease);
  if (workspace === undefined) return;
  const { hash } = (await documents.open(lease)).document;
  const entered = await loadEntered(workspace, hash);
  const typed = await askForText({
    title: `The ${event === 'start' ? 'first' : 'last'} day of the term`,
    prompt: 'As YYYY-MM-DD. Leave it empty to forget the date.',
    value: entered[event],
    validateInput: (text) =>
      !text.trim() || isoDateSchema.safeParse(text.trim()).success
        ? undefined
        : 'Give a date such as 2027-03-01.',
  });
  if (typed === undefined) return;
  await saveEntered(workspace, hash, { ...entered, [event]: typed.trim() || undefined });
}

export async function exportCalendar(
  documents: Documents,
  dates: LeaseDate[],
  name: string,
  from?: string,
): Promise<void> {
  const quoted = new Set(
    dates.flatMap(({ evidence }) => evidence.flatMap(({ document }) => document ?? [])),
  );
  const locked = [...quoted].filter((path) => documents.passwordOf(vscode.Uri.file(path)));
  if (locked.length > 0 && !(await agreeToUnencrypted('export', locked.map(baseName)))) return;
  const target = await vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.file(join(workspaceFolderOf() ?? '', `${name} dates.ics`)),
    filters: { Calendar: ['ics'] },
  });
  if (!target) return;
  const changed = await writeCalendar(target.fsPath, dates, from);
  const undated = dates.filter(({ date }) => date === null).length;
  const left = undated > 0 ? ` Left out, having no date: ${undated}.` : '';
  const message = `Wrote ${count(dates.length - undated, 'event')} to ${baseName(target.fsPath)}.${left}`;
  void vscode.window.showInformationMessage(
    asPlainText([message, ...changed.map((title) => `${title}.`)].join(' ')),
  );
}
