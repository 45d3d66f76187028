import * as vscode from 'vscode';
import { loadColumns } from '../../portfolio/columns';
import { isBundled } from '../../input/files';
import { addColumns, referenceTo, type NewColumns } from '../../portfolio/edit-plan';
import { bundledQuestionSets } from '../../portfolio/question-set';
import { emptyPlan, type Plan } from '../../portfolio/review';
import { listPacks, type Pack } from '../../rules/pack';
import { count } from '../../runtime/wording';
import { pickOne } from '../prompts';

interface Choice extends vscode.QuickPickItem {
  additions?: () => Promise<NewColumns | undefined> | NewColumns;
}

/** Asks for a pack of rules or a set of questions, and gives the edit that adds its columns. */
export async function pickColumns(workspace: string): Promise<(plan: Plan) => Plan> {
  const picked = await pickOne(await choices(workspace), {
    title: 'Add columns to the review',
    placeHolder: 'A pack of rules, or a set of questions',
    matchOnDescription: true,
  });
  const additions = await picked?.additions?.();
  if (!additions) throw new vscode.CancellationError();
  const alone = addColumns(emptyPlan({ workspace, folder: workspace }), additions);
  const { columns, problems } = await loadColumns(alone, workspace);
  if (columns.length === 0) throw new Error(problems.join('\n') || 'That holds no rules.');
  // Adding a pack or set again brings back the columns that were removed from it.
  const isAdded = (id: string): boolean => columns.some(({ topic }) => topic.id === id);
  return (plan) => ({
    ...addColumns(plan, additions),
    removed: plan.removed.filter((id) => !isAdded(id)),
  });
}

async function choices(workspace: string): Promise<Choice[]> {
  const separator = (label: string): Choice => ({
    label,
    kind: vscode.QuickPickItemKind.Separator,
  });
  const sets = (await bundledQuestionSets()).map(({ name, title, questions }) => ({
    label: `$(question) ${title}`,
    description: count(questions.length, 'question'),
    additions: () => ({ questionSets: [name] }),
  }));
  return [
    separator('Rules'),
    ...(await listPacks(workspace)).map((pack) => packChoice(workspace, pack)),
    {
      label: '$(folder-opened) Another folder of rules…',
      additions: () =>
        browse(workspace, 'rules', { canSelectFolders: true, canSelectFiles: false }),
    },
    separator('Questions'),
    ...sets,
    {
      label: '$(go-to-file) Another file of questions…',
      additions: () => browse(workspace, 'questionSets', { filters: { YAML: ['yaml', 'yml'] } }),
    },
  ];
}

function packChoice(workspace: string, { name, title, folder, scope, rules }: Pack): Choice {
  const reference = isBundled(folder) ? name : referenceTo(workspace, folder);
  return {
    label: `$(law) ${title}`,
    description: `${reference} · ${count(rules.length, 'rule')}`,
    detail: scope,
    additions: () => ({ rules: [reference] }),
  };
}

async function browse(
  workspace: string,
  kind: 'rules' | 'questionSets',
  options: vscode.OpenDialogOptions,
): Promise<NewColumns | undefined> {
  const defaultUri = vscode.Uri.file(workspace);
  const [uri] = (await vscode.window.showOpenDialog({ ...options, defaultUri })) ?? [];
  return uri && { [kind]: [referenceTo(workspace, uri.fsPath)] };
}
