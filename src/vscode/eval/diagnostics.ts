import { dirname } from 'node:path';
import * as vscode from 'vscode';
import type { ReadPdf } from '../../eval/pdf-reader';
import { inspectTask, type TaskProblem } from '../../eval/task/inspect';
import { parseTask } from '../../eval/task/task';
import { LIMITS, refuseLargeFile } from '../../input/limits';
import { isCancellation, messageOf } from '../../runtime/errors';
import { toDiagnostic } from '../problems';
import type { Documents } from '../workbench';

const PAUSE_MILLISECONDS = 300;

/** What `task build` would say of a gold.cases.json, shown in it as its author types. */
export class TaskDiagnostics implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection('clauselight.tasks');
  /** The files that are being inspected. One inspection of a file runs at a time. */
  private readonly busy = new Set<vscode.TextDocument>();
  private readonly closing = vscode.workspace.onDidCloseTextDocument(({ uri }) =>
    this.collection.delete(uri),
  );

  constructor(private readonly documents: Documents) {}

  readonly read: ReadPdf = async (path) =>
    (await this.documents.open(vscode.Uri.file(path))).document;

  schedule(document: vscode.TextDocument): void {
    if (this.busy.has(document)) return;
    this.busy.add(document);
    setTimeout(() => void this.inspect(document), PAUSE_MILLISECONDS);
  }

  dispose(): void {
    this.collection.dispose();
    this.closing.dispose();
  }

  private async inspect(document: vscode.TextDocument): Promise<void> {
    const { version } = document;
    const problems = await this.problemsOf(document);
    this.busy.delete(document);
    if (document.isClosed) return;
    if (document.version === version) this.collection.set(document.uri, problems.map(toDiagnostic));
    else this.schedule(document);
  }

  private async problemsOf(document: vscode.TextDocument): Promise<TaskProblem[]> {
    try {
      const text = document.getText();
      refuseLargeFile(document.fileName, text.length, LIMITS.jsonBytes);
      const task = await parseTask(dirname(document.uri.fsPath), text);
      return (await inspectTask(task, this.read)).problems;
    } catch (error) {
      if (isCancellation(error)) return [];
      const start = { line: 1, column: 1, length: 1 };
      return [{ ...start, severity: 'error', code: 'invalid', message: messageOf(error) }];
    }
  }
}
