import * as vscode from 'vscode';
import { fileOf } from '../../portfolio/entries';
import { correctGrouping, type GroupingChoice } from '../../portfolio/families/corrections';
import type { LiveGrid } from '../../portfolio/live-grid';
import { pickOne } from '../prompts';

type Choice = vscode.QuickPickItem & { placing?: GroupingChoice };

/** Asks which lease the file of that name belongs to, and keeps the answer. */
export async function regroup({ review, found }: LiveGrid, name: string): Promise<void> {
  const { entries, files, questions } = found;
  const path = entries.flatMap((entry) => entry.files).find((each) => each.name === name)?.path;
  const byPath = new Map(files.map((file) => [file.path, file]));
  const file = byPath.get(path ?? '');
  if (!file) return;
  const likely = questions.filter((each) => each.file === file).flatMap(({ leases }) => leases);
  const under = entries
    .filter((entry) => entry.path !== path)
    .map((entry) => ({
      label: `$(file) ${entry.name}`,
      description: fileOf(entry, {}).title,
      placing: byPath.get(entry.path),
    }));
  const isLikely = ({ placing }: Choice): boolean => likely.some((lease) => lease === placing);
  const picked = await pickOne<Choice>(
    [
      ...under.filter(isLikely),
      { label: '$(circle-slash) None: read it on its own', placing: 'alone' },
      {
        label: '$(discard) Go by what it says',
        description: 'forget my correction',
        placing: 'by-its-words',
      },
      { label: 'Other leases', kind: vscode.QuickPickItemKind.Separator },
      ...under.filter((choice) => !isLikely(choice)),
    ],
    { title: `Which lease does ${name} belong to?`, matchOnDescription: true },
  );
  if (picked?.placing) await correctGrouping(review.workspace, file, picked.placing);
}
