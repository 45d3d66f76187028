import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, parse } from 'node:path';
import * as vscode from 'vscode';
import { isWordName } from '../../document/formats';
import { accountName } from '../../runtime/account';
import { refuseExisting } from '../../store/new-file';
import { fileNameOf, workspaceFolderOf } from '../locations';
import { askForText, pickOne } from '../prompts';

/** Asks where a new Word file goes. It offers a name beside the draft that is not taken. */
export async function askForNewFile(
  draft: vscode.Uri,
  suffix: string,
  title: string,
): Promise<string | undefined> {
  const folder =
    draft.scheme === 'file' ? dirname(draft.fsPath) : (workspaceFolderOf() ?? homedir());
  const stem = join(folder, `${parse(fileNameOf(draft)).name}-${suffix}`);
  let free = `${stem}.docx`;
  for (let number = 2; existsSync(free); number++) free = `${stem}-${number}.docx`;
  const picked = await vscode.window.showSaveDialog({
    title,
    defaultUri: vscode.Uri.file(free),
    filters: { Word: ['docx'] },
  });
  if (!picked) return undefined;
  const path = isWordName(picked.fsPath) ? picked.fsPath : `${picked.fsPath}.docx`;
  refuseExisting(path);
  return path;
}

/** The other side will read this name, so an account's name is never used unseen. */
export async function askForAuthor(): Promise<string | undefined> {
  const settings = vscode.workspace.getConfiguration('clauselight');
  const known = settings.get<string>('reviewer')?.trim();
  if (known) return known;
  const typed = await askForText({
    title: 'Your name',
    prompt: 'It stands on the tracked changes and comments, and on your sign-offs.',
    value: accountName(),
    validateInput: (name) => (name.trim() ? undefined : 'Give a name.'),
  });
  if (typed) await settings.update('reviewer', typed.trim(), vscode.ConfigurationTarget.Global);
  return typed?.trim();
}

export async function askWhetherWithNotes(): Promise<boolean | undefined> {
  const items = [
    {
      label: 'Without our notes',
      description: 'the issues, why they matter and what to ask for',
      withNotes: false,
    },
    {
      label: 'With our notes and fallbacks',
      description: 'never for the other side',
      withNotes: true,
    },
  ];
  return (await pickOne(items, { title: 'Export the issues list' }))?.withNotes;
}

export async function confirm(message: string, detail: string): Promise<boolean> {
  return (
    (await vscode.window.showWarningMessage(message, { modal: true, detail }, 'Write It')) !==
    undefined
  );
}
