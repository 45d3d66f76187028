import * as vscode from 'vscode';
import { SERVERS } from '../../model/connection';
import { OFFLINE } from '../../review/engine';
import { InputError } from '../../runtime/errors';

/** Reads the user's own value alone, so that no workspace can redirect the key or the text. */
function userSetting(name: string): string {
  const value = vscode.workspace.getConfiguration('clauselight').inspect(name)?.globalValue;
  return typeof value === 'string' ? value.trim() : '';
}

export function chosenModel(): string {
  const model = userSetting('model');
  return !model || model.toLowerCase() === OFFLINE ? OFFLINE : model;
}

export async function saveModel(model: string): Promise<void> {
  const settings = vscode.workspace.getConfiguration('clauselight');
  await settings.update('model', model, vscode.ConfigurationTarget.Global);
}

/** Always explicit: the SDK would otherwise take an address from the environment, unannounced. */
export function chosenAddress(): string {
  const address = userSetting('baseUrl') || SERVERS.messages.address;
  const url = URL.parse(address);
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    const problem = `"${address}" is not an address. Give one such as ${SERVERS.messages.address}.`;
    throw new InputError('The setting clauselight.baseUrl', problem);
  }
  return url.href.replace(/\/+$/, '');
}
