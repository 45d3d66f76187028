import * as vscode from 'vscode';
import { keyOn, keysFor, type FileKind, type KeyHelp } from '../../rules/key-help';

const TYPING_A_KEY = /^\s*(?:- +)?[\w-]*$/;
const AFTER_KEY: Record<KeyHelp['shape'], string> = { value: ': ', list: ':\n  - ', keys: ':\n  ' };

const linesOf = (file: vscode.TextDocument): string[] => file.getText().split(/\r?\n/);

export function complete(
  file: vscode.TextDocument,
  kind: FileKind,
  { line, character }: vscode.Position,
): vscode.CompletionItem[] {
  const lines = linesOf(file);
  if (TYPING_A_KEY.test(lines[line]?.slice(0, character) ?? '')) {
    const hasColon = lines[line]?.includes(':') ?? false;
    return keysFor(kind, lines, line).map((key, order) => keyItem(key, order, hasColon));
  }
  const choices = keyOn(kind, lines, line)?.choices ?? [];
  return choices.map(
    (word) => new vscode.CompletionItem(word, vscode.CompletionItemKind.EnumMember),
  );
}

function keyItem(key: KeyHelp, order: number, hasColon: boolean): vscode.CompletionItem {
  const label = { label: key.name, description: key.required ? 'required' : undefined };
  const item = new vscode.CompletionItem(label, vscode.CompletionItemKind.Property);
  item.documentation = new vscode.MarkdownString(key.description);
  item.sortText = String(order).padStart(2, '0');
  if (hasColon) return item;
  const choice = key.choices.length > 0 ? `\${1|${key.choices.join(',')}|}` : '';
  item.insertText = new vscode.SnippetString(key.name + AFTER_KEY[key.shape] + choice);
  return item;
}

export function hover(
  file: vscode.TextDocument,
  kind: FileKind,
  position: vscode.Position,
): vscode.Hover | undefined {
  const key = keyOn(kind, linesOf(file), position.line);
  if (!key) return undefined;
  const range = new vscode.Range(
    position.line,
    key.column,
    position.line,
    key.column + key.name.length,
  );
  const choices = key.choices.length > 0 ? `\n\nOne of: ${key.choices.join(', ')}.` : '';
  const text = new vscode.MarkdownString(`**${key.name}**: ${key.description}${choices}`);
  return range.contains(position) ? new vscode.Hover(text, range) : undefined;
}
