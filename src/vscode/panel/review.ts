import { once } from 'node:events';
import * as vscode from 'vscode';
import type { Document } from '../../document/document';
import { createEngine } from '../../review/create-engine';
import { messageOf } from '../../runtime/errors';
import type { IndexedDocument } from '../../search/passage';
import type { Viewer, Workbench } from '../workbench';
import { Check } from './check';
import { Conversation } from './conversation';
import { History, type StoredCheck } from './history';
import { loadPickedPack } from './pick-pack';
import type { Surroundings } from './surroundings';

export function historyFolderOf({ context }: Workbench): string {
  return vscode.Uri.joinPath(context.globalStorageUri, 'history').fsPath;
}

/** All that has been asked and checked of the document in one tab. */
export class Review {
  readonly conversation: Conversation;
  readonly history: History;
  check: Check | undefined;
  /** The version of the file that the results were last verified against. */
  document: Document | undefined;
  private restoring: { document: Document; done: Promise<void> } | undefined;
  private readonly surroundings: Surroundings;

  constructor(
    private readonly workbench: Workbench,
    readonly viewer: Viewer,
    changed: () => void,
  ) {
    this.history = new History(historyFolderOf(workbench), viewer.uri.toString());
    this.surroundings = {
      history: this.history,
      changed,
      open: (signal) => Promise.race([this.open(), rejectOnAbort(signal)]),
      chooseEngine: async () => {
        const choice = await workbench.engines.choose();
        return choice && createEngine(choice);
      },
    };
    this.conversation = new Conversation(this.surroundings);
  }

  /** The document as it is now. Stored results are verified against each version of it once. */
  async open(): Promise<IndexedDocument> {
    const subject = await this.workbench.documents.open(this.viewer.uri);
    const { document } = subject;
    if (this.restoring?.document !== document) {
      this.restoring = { document, done: this.restore(document) };
    }
    await this.restoring.done;
    return subject;
  }

  async startCheck(reference: string): Promise<void> {
    const pack = await loadPickedPack(reference);
    const engine = await this.surroundings.chooseEngine();
    if (!engine) return;
    const { document } = await this.open();
    this.check?.stop();
    this.check = new Check(reference, pack, document, this.surroundings);
    await this.check.run(engine, pack.rules, false);
  }

  /** Asks afresh, by the rule as its file now has it. */
  async runRuleAgain(id: string): Promise<void> {
    await this.reloadPack();
    const { check } = this;
    const engine = await this.surroundings.chooseEngine();
    const rules = check?.pack.rules.filter((rule) => rule.id === id) ?? [];
    if (engine) await check?.run(engine, rules, true);
  }

  async reloadPack(): Promise<void> {
    const { check } = this;
    if (!check) return;
    check.pack = await loadPickedPack(check.reference);
    this.surroundings.changed();
  }

  async clear(): Promise<void> {
    this.stop();
    await this.history.clear();
    this.conversation.exchanges = [];
    this.check = undefined;
    this.surroundings.changed();
  }

  stop(): void {
    this.conversation.stop();
    this.check?.stop();
  }

  private async restore(document: Document): Promise<void> {
    this.check?.stop();
    const stored = await this.history.load();
    const check = stored.check && (await this.restoreCheck(document, stored.check));
    if (this.restoring?.document !== document) return;
    this.conversation.restore(document, stored.exchanges);
    this.check = check;
    this.document = document;
    this.surroundings.changed();
  }

  private async restoreCheck(document: Document, stored: StoredCheck): Promise<Check | undefined> {
    try {
      const pack = await loadPickedPack(stored.pack);
      const check = new Check(stored.pack, pack, document, this.surroundings);
      check.restore(stored.verdicts);
      return check;
    } catch (error) {
      this.history.problem = `The last check cannot be shown. ${messageOf(error)}`;
      return undefined;
    }
  }
}

async function rejectOnAbort(signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, 'abort');
  throw new vscode.CancellationError();
}
