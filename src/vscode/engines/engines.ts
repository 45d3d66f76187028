import * as vscode from 'vscode';
import { traitsOf, type Connection } from '../../model/connection';
import { usesModel, type EngineChoice } from '../../review/engine';
import { describeEstimate, estimateCost } from '../../review/runner/estimate';
import { count } from '../../runtime/wording';
import { askForText } from '../prompts';
import type { Engines } from '../workbench';
import { obtainConsent, recipientOf, withdrawConsent } from './consent';
import { pickModel } from './pick-model';
import { chosenConnection, chosenModel, ENGINE_SETTINGS } from './settings';

const SECOND_MODEL = 'secondModel.v1';
const [ASK, ANOTHER] = ['Ask', 'Pick Another Model'];

/** The engine that the user picked. Each address has its own key and its own consent. */
export class UserEngines implements Engines, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly listener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (ENGINE_SETTINGS.some((name) => event.affectsConfiguration(`clauselight.${name}`)))
      this.changed.fire();
  });

  readonly onDidChange = this.changed.event;

  constructor(private readonly context: vscode.ExtensionContext) {}

  get model(): string {
    return chosenModel();
  }

  get leavesMachine(): boolean {
    try {
      return usesModel(this) && traitsOf(this.preview()).leavesMachine;
    } catch {
      // A faulty setting is reported when the model is asked.
      return true;
    }
  }

  /** The picked model, or else the one that was last asked about an undecided result. */
  get lastModel(): string | undefined {
    return usesModel(this) ? this.model : this.context.globalState.get<string>(SECOND_MODEL);
  }

  preview(model = this.model): EngineChoice {
    return usesModel({ model }) ? chosenConnection(model) : { model };
  }

  async choose(model = this.model): Promise<EngineChoice | undefined> {
    const choice = this.preview(model);
    if (!usesModel(choice)) return choice;
    const { leavesMachine, needsKey } = traitsOf(choice);
    if (leavesMachine && !(await obtainConsent(this.context.globalState, choice))) return undefined;
    const stored = await this.context.secrets.get(secretName(choice));
    const apiKey = stored ?? (needsKey ? await this.askForKey(choice) : undefined);
    return needsKey && apiKey === undefined ? undefined : { ...choice, apiKey };
  }

  async chooseForUndecided(results: number): Promise<EngineChoice | undefined> {
    const pick = (): Promise<string | undefined> =>
      pickModel({ title: 'Pick a model to ask', offersOffline: false });
    for (let model = this.lastModel ?? (await pick()); model; model = await pick()) {
      const answer = await showEstimate(this.preview(model), results);
      if (answer === undefined) break;
      if (answer === ANOTHER) continue;
      await this.context.globalState.update(SECOND_MODEL, model);
      return this.choose(model);
    }
    return undefined;
  }

  /** Stores the key that the user types. Escape gives `undefined`. */
  async askForKey(connection: Connection): Promise<string | undefined> {
    const typed = await askForText({
      title: `API key for ${recipientOf(connection)}`,
      prompt: "It is kept in the editor's secret storage, and sent only to this address.",
      password: true,
      validateInput: (key) =>
        /^[!-~]+$/.test(key.trim()) ? undefined : 'Paste the key alone, with no spaces in it.',
    });
    const key = typed?.trim();
    if (key) await this.context.secrets.store(secretName(connection), key);
    return key;
  }

  async forget(connection: Connection): Promise<void> {
    await this.context.secrets.delete(secretName(connection));
    await withdrawConsent(this.context.globalState, connection);
  }

  dispose(): void {
    this.listener.dispose();
  }
}

function showEstimate(choice: EngineChoice, results: number): Thenable<string | undefined> {
  const where = traitsOf(choice).leavesMachine
    ? `Text goes to ${recipientOf(choice)}.`
    : 'Text stays on this machine.';
  const detail = `${describeEstimate(estimateCost(results, choice))}\n\n${where}`;
  const about = results === 1 ? '' : ` about ${count(results, 'result')}`;
  const question = `Ask ${choice.model}${about}?`;
  return vscode.window.showInformationMessage(question, { modal: true, detail }, ASK, ANOTHER);
}

function secretName(connection: Connection): string {
  return `apiKey.v1 ${recipientOf(connection)}`;
}
