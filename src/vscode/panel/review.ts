import { realpath } from 'node:fs/promises';
import * as vscode from 'vscode';
import type { Document } from '../../document/document';
import type { EngineChoice } from '../../review/engine';
import { ignoringScope } from '../../rules/pack';
import { unlessAborted } from '../../runtime/abort';
import { messageOf } from '../../runtime/errors';
import type { Family } from '../../service/family';
import { hashValue } from '../../store/hash';
import type { Workbench } from '../workbench';
import { Check, type PickedPack } from './check';
import { QuestionThread } from './conversation';
import { History, type StoredCheck } from './history';
import { loadPickedPack } from './pick-pack';
import type { OpenReview, ReviewLink } from './review-link';
import { LeaseTerms } from './lease-terms';

export function historyFolderOf({ context }: Workbench): string {
  return vscode.Uri.joinPath(context.globalStorageUri, 'history').fsPath;
}

/** All that has been asked and checked of one lease, read with these later files. */
export class LeaseReview {
  readonly conversation: QuestionThread;
  history: History;
  check: Check | undefined;
  terms: LeaseTerms | undefined;
  /** The version of the files that the results were last verified against. */
  document: Document | undefined;
  private opening: { version: string; done: Promise<Omit<OpenReview, 'family'>> } | undefined;
  private readonly link: ReviewLink;

  constructor(
    private readonly workbench: Workbench,
    readonly uri: vscode.Uri,
    readonly later: vscode.Uri[],
    changed: () => void,
  ) {
    this.history = new History(historyFolderOf(workbench), { uri: uri.toString() });
    this.link = {
      service: workbench.service,
      changed,
      open: (signal) => unlessAborted(this.open(), signal),
      chooseEngine: () => workbench.engines.choose(),
    };
    this.conversation = new QuestionThread(this.link);
  }

  get files(): vscode.Uri[] {
    return [this.uri, ...this.later];
  }

  /** The files as they are now. Stored results are verified against each version of them once. */
  async open(): Promise<OpenReview> {
    const family = await this.workbench.documents.familyOf(this.uri, this.later);
    const version = hashValue(family.files.map(({ hash }) => hash));
    if (this.opening?.version !== version) {
      const done = this.restore(family, version);
      this.opening = { version, done };
      done.catch(() => this.opening?.done === done && (this.opening = undefined));
    }
    return { family, ...(await this.opening.done) };
  }

  async startCheck(reference: string): Promise<void> {
    const { family, document } = await this.open();
    const picked = await this.loadPack(reference, family);
    const engine = await this.link.chooseEngine();
    if (!engine) return;
    this.check?.stop();
    this.check = new Check(picked, document, this.link);
    await this.check.run(engine, picked.pack.rules, false);
  }

  /** Asks afresh, by the rule as its file now has it, with `other` in place of the user's engine. */
  async runRuleAgain(id: string, other?: EngineChoice): Promise<void> {
    await this.reloadPack();
    const { check } = this;
    const engine = other ?? (await this.link.chooseEngine());
    const rules = check?.rows().flatMap(({ rule }) => (rule.id === id ? [rule] : [])) ?? [];
    if (engine) await check?.run(engine, rules, true);
  }

  /** Runs the rules that were held not to govern this lease. */
  async checkAnyway(): Promise<void> {
    const { check } = this;
    const engine = await this.link.chooseEngine();
    const rules = (check?.rows() ?? [])
      .filter(({ verdict }) => verdict?.verdict === 'unclear' && verdict.why === 'out-of-scope')
      .map(({ rule }) => ignoringScope(rule));
    if (engine) await check?.run(engine, rules, false);
  }

  async reloadPack(): Promise<void> {
    const { check } = this;
    if (!check) return;
    check.picked = await this.loadPack(check.picked.reference, (await this.open()).family);
    this.link.changed();
  }

  async clear(): Promise<void> {
    this.stop();
    await this.history.clear();
    this.conversation.exchanges = [];
    this.conversation.unanswered = [];
    this.check = undefined;
    this.link.changed();
  }

  stop(): void {
    this.conversation.stop();
    this.check?.stop();
  }

  private async loadPack(reference: string, family: Family): Promise<PickedPack> {
    const { service } = this.workbench;
    const pack = await loadPickedPack(service, reference);
    return { reference, pack, warning: await service.scope({ family, pack }) };
  }

  private async restore(family: Family, version: string): Promise<Omit<OpenReview, 'family'>> {
    const { documents, service } = this.workbench;
    this.check?.stop();
    const { document: lease } = await documents.open(this.uri);
    const document = await documents.bind(this.uri, this.later);
    const history = new History(historyFolderOf(this.workbench), {
      uri: this.uri.toString(),
      hash: lease.hash,
      lock: document.lock,
      hasLockedAmendment: document.lock !== lease.lock,
    });
    const { exchanges, check } = await history.load((uri) =>
      hasMoved(vscode.Uri.parse(uri), this.uri),
    );
    const answers = exchanges.map(({ answer }) => answer);
    const verdicts = check?.verdicts.map(({ verdict }) => verdict) ?? [];
    const restored = await service.restore({ family, answers, verdicts });
    const picked = check && (await this.loadLastPack(check, family, history));
    if (this.opening?.version !== version) return { document, history };

    this.conversation.exchanges = exchanges.flatMap((exchange, at) => {
      const answer = restored.answers[at];
      return answer ? { ...exchange, answer } : [];
    });
    const judgements = check?.verdicts.flatMap((judgement, at) => {
      const verdict = restored.verdicts[at];
      return verdict ? { ...judgement, verdict } : [];
    });
    this.check = picked && new Check(picked, document, this.link, judgements);
    this.terms?.stop();
    this.terms = new LeaseTerms(service, family, () => this.link.changed());
    this.document = document;
    this.history = history;
    this.link.changed();
    return { document, history };
  }

  private async loadLastPack(
    { pack }: StoredCheck,
    family: Family,
    history: History,
  ): Promise<PickedPack | undefined> {
    try {
      return await this.loadPack(pack, family);
    } catch (error) {
      history.problem = `The last check cannot be shown. ${messageOf(error)}`;
      return undefined;
    }
  }
}

/** Whether `from` is gone, or is now only another spelling of `to`, as on a disk that ignores case. */
async function hasMoved(from: vscode.Uri, to: vscode.Uri): Promise<boolean> {
  try {
    await vscode.workspace.fs.stat(from);
    if (from.scheme !== 'file' || to.scheme !== 'file') return false;
    return (await realpath(from.fsPath)) === (await realpath(to.fsPath));
  } catch (error) {
    return error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
  }
}
