import * as vscode from 'vscode';
import * as z from 'zod';
import { parseModelId, SERVERS, type Connection, type ServerKind } from '../../model/connection';
import { givenPrice } from '../../model/prices';
import { OFFLINE } from '../../review/engine';
import { InputError } from '../../runtime/errors';

/** Those that change which engine runs, or what it costs. */
export const ENGINE_SETTINGS = ['model', 'baseUrl', 'servers', 'prices'];

const text = z.string().trim().catch('');
const dollars = z.number().nonnegative();
const prices = z.record(z.string(), z.object({ input: dollars, output: dollars })).default({});
const servers = z.record(z.string(), z.string().trim()).default({});

/** Reads the user's own value alone, so that no workspace can redirect the key or the text. */
function userSetting<T>(name: string, schema: z.ZodType<T>): T {
  const value = vscode.workspace.getConfiguration('clauselight').inspect(name)?.globalValue;
  const read = schema.safeParse(value);
  if (read.success) return read.data;
  throw new InputError(
    `The setting clauselight.${name}`,
    'it is not in the form that Settings describes.',
  );
}

export function chosenModel(): string {
  const model = userSetting('model', text);
  return !model || model.toLowerCase() === OFFLINE ? OFFLINE : model;
}

export async function saveModel(model: string): Promise<void> {
  const settings = vscode.workspace.getConfiguration('clauselight');
  await settings.update('model', model, vscode.ConfigurationTarget.Global);
}

/** Whether Pick Model may ask this server for its models. An empty address says not to. */
export function isLookedFor(kind: ServerKind): boolean {
  return userSetting('servers', servers)[kind] !== '';
}

/** Always explicit: an SDK would otherwise take an address from the environment, unannounced. */
export function chosenAddress(kind: ServerKind): string {
  const usual = SERVERS[kind].address;
  if (kind === 'editor') return usual;
  const name = kind === 'messages' ? 'baseUrl' : 'servers';
  const given = kind === 'messages' ? userSetting(name, text) : userSetting(name, servers)[kind];
  const address = given || usual;
  const url = URL.parse(address);
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    const problem = `"${address}" is not an address. Give one such as ${usual}.`;
    throw new InputError(`The setting clauselight.${name}`, problem);
  }
  return url.href.replace(/\/+$/, '');
}

/** How a model is reached, but for its key. */
export function chosenConnection(model: string): Connection {
  const price = userSetting('prices', prices)[model];
  return {
    model,
    baseUrl: chosenAddress(parseModelId(model).kind),
    workspaceId: userSetting('workspaceId', text) || undefined,
    price: price && givenPrice(price.input, price.output),
    contextTokens: userSetting('contextTokens', z.int().nonnegative().nullish()) || undefined,
  };
}
