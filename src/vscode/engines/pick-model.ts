import * as vscode from 'vscode';
import { MODELS, PRICES_DATED, type Model } from '../../model/prices';
import { OFFLINE } from '../../review/engine';
import { askForText, pickOne } from '../prompts';

type ModelItem = vscode.QuickPickItem & { model?: string };

export async function pickModel(current: string): Promise<string | undefined> {
  const { Separator } = vscode.QuickPickItemKind;
  const items: ModelItem[] = [
    { label: 'Offline', model: OFFLINE, detail: 'Free. Nothing leaves this machine.' },
    { label: `Passages go to the model · prices of ${PRICES_DATED}`, kind: Separator },
    ...MODELS.map(itemOf),
    { label: 'Another model…', detail: 'Any model of a server that speaks the Messages API.' },
  ];
  const picked = await pickOne(items, {
    title: 'Pick the engine for questions and rules',
    placeHolder: `Now: ${current}`,
  });
  return picked && (picked.model ?? (await askForModelId()));
}

function itemOf({ id, input, output, note }: Model): ModelItem {
  const price = `$${input.toFixed(2)} in, $${output.toFixed(2)} out, for a million tokens`;
  return { label: id, model: id, detail: note ? `${price}; ${note}.` : `${price}.` };
}

async function askForModelId(): Promise<string | undefined> {
  const id = await askForText({
    title: "The model's id",
    validateInput: (text) => (/^\S+$/.test(text.trim()) ? undefined : 'An id has no spaces.'),
  });
  return id?.trim();
}
