import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import * as vscode from 'vscode';
import { NO_CASES, placeDocument, withCase } from '../../eval/task/add-case';
import { buildTask } from '../../eval/task/build';
import { CASES_FILE, parseCases } from '../../eval/task/cases-file';
import { copySampleTask } from '../../eval/task/sample';
import { loadTask } from '../../eval/task/task';
import { InputError } from '../../runtime/errors';
import { count } from '../../runtime/wording';
import { writeAtomically } from '../../store/atomic';
import { asPlainText } from '../command';
import { fileNameOf, folderToKeep } from '../locations';
import { rangeOf } from '../problems';
import { askForText, pickOne } from '../prompts';
import type { ResultTarget, Workbench } from '../workbench';
import type { TaskDiagnostics } from './diagnostics';
import type { SuiteSource } from './open-suite';
import type { CommandTarget } from './tree';
import { findSources, nameOf, pickSource } from './sources';

/** The commands that write a task's files. */
export class Authoring {
  constructor(
    private readonly workbench: Workbench,
    private readonly diagnostics: TaskDiagnostics,
  ) {}

  async newTask(): Promise<void> {
    const folder = await askForFolder('It starts as a copy of a sample task over three leases.');
    if (!folder) return;
    await copySampleTask(folder);
    await vscode.window.showTextDocument(casesFileIn(folder));
    await vscode.commands.executeCommand('clauselight.showEvals');
  }

  async build(target: CommandTarget): Promise<void> {
    const uri =
      target instanceof vscode.Uri ? target : vscode.window.activeTextEditor?.document.uri;
    const isTask = uri && fileNameOf(uri) === CASES_FILE;
    const folder = isTask ? dirname(uri.fsPath) : await this.pickTaskToBuild();
    if (!folder) return;
    await (await vscode.window.showTextDocument(casesFileIn(folder))).document.save();
    const { built, cases } = await buildTask(await loadTask(folder), this.diagnostics.read);
    if (!built) {
      await vscode.commands.executeCommand('workbench.actions.view.problems');
      throw new InputError(basename(folder), 'the build was refused, and nothing was changed.');
    }
    const message = `Built ${count(cases.length, 'case')} for the trap harness.`;
    void vscode.window.showInformationMessage(message);
  }

  async addCase(target: ResultTarget): Promise<void> {
    if (!('answer' in target) || !folderToKeep('An eval case')) return;
    if (!(await this.mayQuoteInTheClear([target.uri, ...(target.later ?? [])]))) return;
    const { question, status, evidence } = target.answer;
    const answer = await askForText({
      title: 'The right answer to this question',
      prompt: asPlainText(question),
      value: target.answer.answer,
      validateInput: (text) => (text.trim() ? undefined : 'A case needs an answer.'),
    });
    const folder = answer && (await this.pickTaskToAddTo());
    if (!answer || !folder) return;

    const file = casesFileIn(folder);
    const document = await placeDocument(folder, target.uri.fsPath);
    if (!existsSync(file.fsPath)) await writeAtomically(file.fsPath, NO_CASES);
    const editor = await vscode.window.showTextDocument(file, {
      viewColumn: vscode.ViewColumn.Beside,
    });
    // Of a search result's passages, only the best is likely to be the deciding one.
    const quotes = (status === 'passages' ? evidence.slice(0, 1) : evidence).map(
      ({ text }) => text,
    );
    const before = editor.document.getText();
    const { text, at } = withCase(before, {
      question,
      answer: answer.trim(),
      document,
      evidence: quotes,
    });
    const whole = new vscode.Range(
      new vscode.Position(0, 0),
      editor.document.positionAt(before.length),
    );
    await editor.edit((edit) => edit.replace(whole, text));
    await editor.document.save();

    const matchers = rangeOf(parseCases(text).placeOf(['cases', at, 'matchers']));
    editor.selection = new vscode.Selection(matchers.start, matchers.start);
    editor.revealRange(matchers, vscode.TextEditorRevealType.InCenter);
    void vscode.window.showInformationMessage(
      'The case is added. Check its matcher and its evidence.',
    );
  }

  private async mayQuoteInTheClear(files: vscode.Uri[]): Promise<boolean> {
    if (!files.some((uri) => this.workbench.documents.passwordOf(uri))) return true;
    const answer = await vscode.window.showWarningMessage(
      'This document is locked, and the case will hold its quotes unencrypted.',
      { modal: true },
      'Add the Case',
    );
    return answer !== undefined;
  }

  private async tasks(): Promise<SuiteSource[]> {
    return (await findSources(this.workbench.context)).filter(({ kind }) => kind === 'task');
  }

  private async pickTaskToBuild(): Promise<string | undefined> {
    const tasks = await this.tasks();
    if (tasks.length > 0) return (await pickSource(tasks, 'Build which task?'))?.folder;
    throw new InputError('This workspace', 'it holds no task. Run "Clauselight: New Task".');
  }

  private async pickTaskToAddTo(): Promise<string | undefined> {
    const note = 'The PDF is copied into it, unless it is there already.';
    const tasks = (await this.tasks()).map((task) => ({
      label: nameOf(task),
      folder: task.folder,
    }));
    if (tasks.length === 0) return askForFolder(note);
    const items = [...tasks, { label: 'A new task…', folder: undefined }];
    const picked = await pickOne(items, {
      title: 'Add the case to which task?',
      placeHolder: note,
    });
    return picked && (picked.folder ?? (await askForFolder(note)));
  }
}

function casesFileIn(folder: string): vscode.Uri {
  return vscode.Uri.file(join(folder, CASES_FILE));
}

async function askForFolder(prompt: string): Promise<string | undefined> {
  const workspace = folderToKeep('A task');
  if (!workspace) return undefined;
  const title = 'A folder for the new task';
  const name = await askForText({
    title,
    prompt,
    value: 'task',
  });
  return name?.trim() ? resolve(workspace, name.trim()) : undefined;
}
