import * as vscode from 'vscode';
import { LOCAL_KINDS, parseModelId, SERVERS, traitsOf } from '../../model/connection';
import { listLocalModels } from '../../model/local/discover';
import { MODELS, PRICES_DATED, type Model } from '../../model/prices';
import { OFFLINE } from '../../review/engine';
import { unlessAborted } from '../../runtime/abort';
import { logError } from '../../runtime/log';
import { askForText, pickOne } from '../prompts';
import { idOfEditorModel } from './editor-models';
import { chosenAddress, isLookedFor } from './settings';

/** With a `prefix`, the user types the rest of the id. */
type ModelItem = vscode.QuickPickItem & { model?: string; prefix?: string };

const OFFLINE_ITEM = {
  label: 'Offline',
  model: OFFLINE,
  detail: 'Free. Nothing leaves this machine.',
};
const OTHERS: ModelItem[] = [
  {
    label: 'OpenAI, Azure OpenAI or a gateway…',
    prefix: 'openai:',
    detail: 'Any model that speaks Chat Completions. Its address is in clauselight.servers.',
  },
  {
    label: 'Another model…',
    prefix: '',
    detail: 'Any model that speaks the Messages API. Its address is clauselight.baseUrl.',
  },
];
/** A provider that is waiting for a sign-in must not keep the list from opening. */
const PATIENCE_MILLISECONDS = 4000;

export async function pickModel(options: {
  title: string;
  current?: string;
  offersOffline: boolean;
}): Promise<string | undefined> {
  const [local, editors] = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: 'Looking for models' },
    () => Promise.all([localItems(), editorItems()]),
  );
  const items: ModelItem[] = [
    ...(options.offersOffline ? [OFFLINE_ITEM] : []),
    ...group('Local servers', local),
    ...group("The editor's models · no key", editors),
    ...group(`With your key · prices of ${PRICES_DATED}`, [...MODELS.map(itemOf), ...OTHERS]),
  ];
  const picked = await pickOne(items, {
    title: options.title,
    placeHolder: options.current && `Now: ${options.current}`,
    matchOnDescription: true,
  });
  return picked && (picked.model ?? (await askForModelId(picked.prefix ?? '')));
}

function group(label: string, items: ModelItem[]): ModelItem[] {
  return items.length > 0 ? [{ label, kind: vscode.QuickPickItemKind.Separator }, ...items] : [];
}

async function localItems(): Promise<ModelItem[]> {
  const lists = LOCAL_KINDS.filter(isLookedFor).map(async (kind) => {
    const baseUrl = chosenAddress(kind);
    return (await listLocalModels(kind, baseUrl)).map((model) => ({
      model,
      label: parseModelId(model).name,
      description: SERVERS[kind].label,
      detail: traitsOf({ model, baseUrl }).leavesMachine
        ? `Text goes to ${new URL(baseUrl).host}.`
        : 'Free. Text stays on this machine.',
    }));
  });
  return (await Promise.all(lists)).flat();
}

async function editorItems(): Promise<ModelItem[]> {
  try {
    const offered = Promise.resolve(vscode.lm.selectChatModels());
    const chats = await unlessAborted(offered, AbortSignal.timeout(PATIENCE_MILLISECONDS));
    return chats.map((chat) => ({
      model: idOfEditorModel(chat),
      label: chat.name,
      description: chat.vendor,
      detail: 'Text goes to its provider, and counts against your plan there.',
    }));
  } catch (error) {
    logError("list the editor's models", error);
    return [];
  }
}

function itemOf({ id, input, output, note }: Model): ModelItem {
  const price = `$${input.toFixed(2)} in, $${output.toFixed(2)} out, for a million tokens`;
  return { label: id, model: id, detail: note ? `${price}; ${note}.` : `${price}.` };
}

async function askForModelId(prefix: string): Promise<string | undefined> {
  const typed = await askForText({
    title: "The model's id",
    validateInput: (text) => (/^\S+$/.test(text.trim()) ? undefined : 'An id has no spaces.'),
  });
  const id = typed?.trim();
  return id && (id.startsWith(prefix) ? id : prefix + id);
}
