import * as vscode from 'vscode';
import { LIMITS, refuseLargeFile } from '../../input/limits';
import type { Parsed } from '../../input/problem';
import { isPackFile, isRuleFile } from '../../rules/files';
import type { FileKind } from '../../rules/key-help';
import type { Rule } from '../../rules/rule';
import { messageOf } from '../../runtime/errors';

export const YAML_FILES: vscode.DocumentSelector = { language: 'yaml', scheme: 'file' };

/** Gives `undefined` for any other file. This is all the work that other YAML costs. */
export async function kindOf(file: vscode.TextDocument): Promise<FileKind | undefined> {
  if (!vscode.languages.match(YAML_FILES, file)) return undefined;
  if (isPackFile(file.fileName)) return 'pack';
  return (await isRuleFile(file.fileName, file.getText())) ? 'rule' : undefined;
}

/** The rule as it stands in the editor, saved or not. */
export async function parseOpenRule(file: vscode.TextDocument): Promise<Parsed<Rule>> {
  const { parseRule } = await import('../../rules/rule');
  return parseOpenFile(file, (text) => parseRule(file.fileName, text));
}

export function parseOpenFile<T>(
  file: vscode.TextDocument,
  parse: (text: string) => Parsed<T>,
): Parsed<T> {
  const text = file.getText();
  try {
    refuseLargeFile(file.fileName, Buffer.byteLength(text), LIMITS.yamlBytes);
  } catch (error) {
    const start = { line: 1, column: 1, length: 1 };
    return {
      value: undefined,
      problems: [{ ...start, message: messageOf(error) }],
      placeOf: () => start,
    };
  }
  return parse(text);
}

const TYPING_PAUSE_MILLISECONDS = 150;

/** Calls `listener` for a YAML file when it is opened, and whenever its author pauses in typing. */
export function onYamlSettled(listener: (file: vscode.TextDocument) => void): vscode.Disposable {
  const timers = new Map<vscode.TextDocument, NodeJS.Timeout>();
  const schedule = (file: vscode.TextDocument): void => {
    if (!vscode.languages.match(YAML_FILES, file)) return;
    clearTimeout(timers.get(file));
    const settle = (): void => {
      timers.delete(file);
      if (!file.isClosed) listener(file);
    };
    timers.set(file, setTimeout(settle, TYPING_PAUSE_MILLISECONDS));
  };
  vscode.workspace.textDocuments.forEach(schedule);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(schedule),
    vscode.workspace.onDidChangeTextDocument(({ document }) => schedule(document)),
    new vscode.Disposable(() => timers.forEach((timer) => clearTimeout(timer))),
  );
}
