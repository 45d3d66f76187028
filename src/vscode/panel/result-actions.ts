import * as vscode from 'vscode';
import { isBundled } from '../../input/files';
import type { Place } from '../../input/problem';
import { fileNameOf } from '../locations';
import type { ResultTarget } from '../workbench';
import { citeResult } from './citations';
import { labelOf } from './headlines';
import type { ResultAction, ResultView } from './messages';
import type { LeaseReview } from './review';

const STATUS_MILLISECONDS = 3000;

/** The result with this id, as other features' commands take it. */
export function targetOf(
  { uri, later, conversation, check, terms }: LeaseReview,
  id: string,
): ResultTarget | undefined {
  const answered = [...conversation.exchanges, ...(terms?.lines ?? [])];
  const answer = answered.find((each) => each.id === id)?.answer;
  if (answer) return { uri, later, answer };
  const row = check?.rows().find(({ rule }) => rule.id === id);
  return row?.verdict && { uri, later, verdict: row.verdict, rule: row.rule };
}

export async function actOn(
  target: ResultTarget,
  view: ResultView,
  action: Exclude<ResultAction, 'again' | 'askModel'>,
): Promise<void> {
  if (action === 'copy') return copy(citeTarget(target, view));
  if (action !== 'openRule') await vscode.commands.executeCommand(`clauselight.${action}`, target);
  else if ('rule' in target) await openRuleFile(target.rule.file);
}

export async function copy(text: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage('$(check) Copied with its citation', STATUS_MILLISECONDS);
}

export async function openRuleFile(file: string, place?: Place): Promise<void> {
  const start = new vscode.Position((place?.line ?? 1) - 1, (place?.column ?? 1) - 1);
  await vscode.window.showTextDocument(vscode.Uri.file(file), {
    viewColumn: vscode.ViewColumn.Beside,
    selection: new vscode.Range(start, start),
  });
  // The next update would replace it, and the user's edits with it.
  if (isBundled(file))
    await vscode.commands.executeCommand('workbench.action.files.setActiveEditorReadonlyInSession');
}

function citeTarget(target: ResultTarget, view: ResultView): string {
  const names = [target.uri, ...(target.later ?? [])].map(fileNameOf);
  if ('answer' in target) return citeResult(target.answer.question, target.answer, view, names);
  return citeResult(
    `${target.rule.title}: ${labelOf(target.verdict)}`,
    target.verdict,
    view,
    names,
  );
}
