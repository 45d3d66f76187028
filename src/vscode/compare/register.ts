import * as vscode from 'vscode';
import { isDocumentName } from '../../document/formats';
import { fileNameOf } from '../locations';
import { pickPack } from '../panel/pick-pack';
import { pickOne } from '../prompts';
import { pickDocument } from '../pick-document';
import type { Workbench } from '../workbench';
import { DifferencesView, type ComparedDrafts } from './differences-view';

export function register(workbench: Workbench): void {
  const view = new DifferencesView(workbench);
  workbench.context.subscriptions.push(view);

  workbench.command('clauselight.compare', async (clicked?: unknown, selected?: unknown) => {
    const given = [Array.isArray(selected) ? selected : clicked]
      .flat()
      .filter((each) => each instanceof vscode.Uri)
      .filter(({ path }) => isDocumentName(path));
    const drafts = await chooseDrafts(workbench, given);
    if (drafts) await view.show({ ...drafts, pack: view.drafts?.pack });
  });
  workbench.command('clauselight.compareVerdicts', async () => {
    const { drafts } = view;
    const pack = drafts && (await pickPack(workbench.service, drafts.next));
    if (drafts && pack !== undefined) await view.show({ ...drafts, pack });
  });
  workbench.command('clauselight.closeComparison', () => view.reset(undefined));
}

/** It always asks which draft is the earlier: a file's date or name does not say. */
async function chooseDrafts(
  workbench: Workbench,
  given: vscode.Uri[],
): Promise<ComparedDrafts | undefined> {
  const title = 'Compare two drafts';
  const [first, second] = given;
  if (first && second && given.length === 2) {
    const orders = [
      { old: first, next: second },
      { old: second, next: first },
    ];
    const items = orders.map((drafts) => ({
      label: fileNameOf(drafts.old),
      description: `then ${fileNameOf(drafts.next)}`,
      drafts,
    }));
    return (await pickOne(items, { title, placeHolder: 'Which is the earlier draft?' }))?.drafts;
  }
  const next =
    first ?? (await pickDocument(workbench, { title, placeHolder: 'Pick the later draft' }));
  if (!next) return undefined;
  const placeHolder = `Pick the draft that came before ${fileNameOf(next)}`;
  const old = await pickDocument(workbench, { title, placeHolder, except: next });
  return old && { old, next };
}
