import * as vscode from 'vscode';
import { OFFLINE } from '../../review/engine';

type ModelItem = vscode.QuickPickItem & { model?: string };

export async function pickModel(current: string): Promise<string | undefined> {
  const items: ModelItem[] = [
    { label: 'Offline', model: OFFLINE, detail: 'Free. Nothing leaves this machine.' },
    { label: 'Another model…', detail: 'Any model of a server that speaks the Messages API.' },
  ];
  const picked = await vscode.window.showQuickPick(items, {
    title: 'Pick the engine for questions and rules',
    placeHolder: `Now: ${current}`,
  });
  return picked && (picked.model ?? (await askForModelId()));
}

async function askForModelId(): Promise<string | undefined> {
  const id = await vscode.window.showInputBox({
    title: "The model's id",
    validateInput: (text) => (/^\S+$/.test(text.trim()) ? undefined : 'An id has no spaces.'),
  });
  return id?.trim();
}
