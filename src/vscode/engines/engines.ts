import * as vscode from 'vscode';
import { OFFLINE, type EngineChoice } from '../../review/engine';
import { askForText } from '../prompts';
import type { Engines } from '../workbench';
import { obtainConsent, withdrawConsent } from './consent';
import { chosenAddress, chosenModel } from './settings';

/** The engine that the user picked. Each address has its own key and its own consent. */
export class UserEngines implements Engines, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly listener = vscode.workspace.onDidChangeConfiguration((event) => {
    const names = ['clauselight.model', 'clauselight.baseUrl'];
    if (names.some((name) => event.affectsConfiguration(name))) this.changed.fire();
  });

  readonly onDidChange = this.changed.event;

  constructor(private readonly context: vscode.ExtensionContext) {}

  get model(): string {
    return chosenModel();
  }

  preview(model = this.model): EngineChoice {
    return model === OFFLINE ? { model } : { model, baseUrl: chosenAddress() };
  }

  async choose(model = this.model): Promise<EngineChoice | undefined> {
    if (model === OFFLINE) return { model };
    const baseUrl = chosenAddress();
    if (!(await obtainConsent(this.context.globalState, baseUrl))) return undefined;
    const apiKey =
      (await this.context.secrets.get(secretName(baseUrl))) ?? (await this.askForKey(baseUrl));
    return apiKey === undefined ? undefined : { model, baseUrl, apiKey };
  }

  /** Stores the key that the user types. Escape gives `undefined`. */
  async askForKey(address: string): Promise<string | undefined> {
    const typed = await askForText({
      title: `API key for ${address}`,
      prompt: "It is kept in the editor's secret storage, and sent only to this address.",
      password: true,
      validateInput: (key) =>
        /^[!-~]+$/.test(key.trim()) ? undefined : 'Paste the key alone, with no spaces in it.',
    });
    const key = typed?.trim();
    if (key) await this.context.secrets.store(secretName(address), key);
    return key;
  }

  async forget(address: string): Promise<void> {
    await this.context.secrets.delete(secretName(address));
    await withdrawConsent(this.context.globalState, address);
  }

  dispose(): void {
    this.listener.dispose();
  }
}

function secretName(address: string): string {
  return `apiKey.v1 ${address}`;
}
