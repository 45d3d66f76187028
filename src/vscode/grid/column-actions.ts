import { join, relative } from 'node:path';
import * as vscode from 'vscode';
import { isBundled } from '../../input/files';
import type { Column, ColumnSource } from '../../portfolio/columns';
import {
  copyForEditing,
  referenceTo,
  removeColumn,
  replaceSource,
  rewordQuestion,
} from '../../portfolio/edit-plan';
import type { Plan, Review } from '../../portfolio/review';
import { asPlainText } from '../command';
import { askForText, pickOne } from '../prompts';
import type { ColumnAction } from './messages';

export interface ColumnHost {
  readonly review: Review;
  editPlan(edit: (plan: Plan) => Plan): Promise<void>;
  runColumn(column: Column): Promise<void>;
}

export function actOnColumn(host: ColumnHost, column: Column, action: ColumnAction): Promise<void> {
  return action === 'edit' ? edit(host, column) : showMenu(host, column);
}

async function showMenu(host: ColumnHost, column: Column): Promise<void> {
  const { source, topic, title } = column;
  const items: (vscode.QuickPickItem & { act: () => Promise<void> })[] = [
    { label: `$(edit) Edit the ${topic.kind}`, act: () => edit(host, column) },
    { label: '$(refresh) Run this column again', act: () => host.runColumn(column) },
    {
      label: '$(trash) Remove this column',
      description: 'its sign-offs are kept',
      act: () => host.editPlan((plan) => removeColumn(plan, column)),
    },
  ];
  if (source) {
    items.push({
      label: `$(clear-all) Remove all of “${source.title}”`,
      act: () => host.editPlan((plan) => replaceSource(plan, source.reference)),
    });
  }
  const picked = await pickOne(items, { title });
  await picked?.act();
}

async function edit(host: ColumnHost, column: Column): Promise<void> {
  const { source, topic, rule } = column;
  if (!source) {
    const question = await askForText({ title: 'The question', value: topic.text });
    if (question?.trim()) await host.editPlan((plan) => rewordQuestion(plan, topic.id, question));
    return;
  }
  const path = isBundled(source.path) ? await adopt(host, source, column) : source.path;
  const file = rule ? join(path, relative(source.path, rule.file)) : path;
  await vscode.window.showTextDocument(vscode.Uri.file(file), {
    viewColumn: vscode.ViewColumn.Beside,
  });
}

/** Has the review use the workspace's own copy of a bundled pack or set. */
async function adopt(host: ColumnHost, source: ColumnSource, { topic }: Column): Promise<string> {
  const { workspace } = host.review;
  const copy = await copyForEditing(workspace, source, topic.kind);
  const reference = referenceTo(workspace, copy);
  await host.editPlan((plan) => replaceSource(plan, source.reference, reference));
  const news = `This review now uses your own copy of “${source.title}”, in ${reference}.`;
  void vscode.window.showInformationMessage(asPlainText(news));
  return copy;
}
