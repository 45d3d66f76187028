import { basename } from 'node:path';
import * as vscode from 'vscode';
import {
  describeAction,
  ISSUE_KINDS,
  summariseIssues,
  summariseRedline,
} from '../../drafting/redline/describe';
import { describeUsage } from '../../model/usage';
import type { Pack } from '../../rules/pack';
import { describeProblem } from '../../input/problem';
import { isCancellation, messageOf } from '../../runtime/errors';
import type { CallOptions } from '../../runtime/worker-protocol';
import type { IssuesList, IssuesRequest } from '../../service/drafts';
import { writeNewFile } from '../../store/new-file';
import { asPlainText } from '../command';
import { dispatch, type Handlers } from '../dispatch';
import { fileNameOf, isSameFile } from '../locations';
import { loadPickedPack } from '../panel/pick-pack';
import { loadPage, type WebviewPage } from '../webview-page';
import type { Workbench } from '../workbench';
import { choiceFrom, decisionOn, previewOf, type IssueDecision } from './decisions';
import { LitIssues } from './lit-issues';
import type { FromIssues, IssuesState, ToIssues } from './messages';
import { askForAuthor, askForNewFile, askWhetherWithNotes, confirm } from './outputs';

export interface IssuesSubject {
  uri: vscode.Uri;
  /** As `pickPack` gives it. */
  pack: string;
  decisions: Map<string, IssueDecision>;
}

type Listed = IssuesList & { request: IssuesRequest; pack: Pack };

/** One draft's issues against one playbook, beside the draft. */
export class IssuesView {
  private readonly page: WebviewPage<ToIssues, FromIssues>;
  private readonly lit: LitIssues;
  private listed: Listed | undefined;
  private version = 0;
  private outcomes = new Map<string, string>();
  private notices: Pick<IssuesState, 'activity' | 'problem' | 'warning' | 'current'> = {};
  private work: AbortController | undefined;

  constructor(
    private readonly workbench: Workbench,
    readonly panel: vscode.WebviewPanel,
    private readonly subject: IssuesSubject,
  ) {
    this.page = loadPage(panel, workbench.context.extensionUri, 'issues');
    this.lit = new LitIssues(workbench, subject.uri, panel, (rule) => {
      this.update({ current: rule });
      this.page.post({ type: 'scrollTo', rule });
    });
    const resources = vscode.Disposable.from(
      this.lit,
      this.page.onMessage((message) => dispatch(this.handlers, message)),
      workbench.documents.onDidChange((uri) => {
        if (!isSameFile(uri, subject.uri)) return;
        this.work?.abort();
        this.setListed(undefined);
        this.update({
          warning: 'The draft has changed. Your wording is kept where its clause is the same.',
        });
      }),
    );
    panel.onDidDispose(() => {
      this.work?.abort();
      resources.dispose();
    });
  }

  list(): Promise<void> {
    return this.run('Listing the issues…', async (options) => {
      const { service, documents, engines } = this.workbench;
      const pack = await loadPickedPack(service, this.subject.pack);
      const [broken] = pack.problems;
      if (broken)
        throw new Error(`The playbook has a mistake. ${describeProblem(broken.file, broken)}`);
      const family = await documents.familyOf(this.subject.uri);
      const engine = await engines.choose();
      if (!engine) return;
      const request = {
        file: family.files[0],
        vocabulary: family.vocabulary,
        engine,
        rules: pack.rules,
      };
      const list = await service.issues(request, options);
      this.setListed({ ...list, request, pack });
      this.update({ warning: await service.scope({ family, pack }) });
      await this.lit.show(list.issues[0]?.rule);
    });
  }

  private readonly handlers: Handlers<FromIssues> = {
    ready: () => this.update({}),
    list: () => this.list(),
    stop: () => this.work?.abort(),
    redline: () => this.listed && this.writeRedline(this.listed),
    export: () => this.listed && this.export(this.listed),
    decide: ({ rule, decision }) => {
      this.subject.decisions.set(rule, decision);
      this.outcomes.delete(rule);
      this.update({});
    },
    show: ({ rule, quote }) => {
      this.update({ current: rule });
      return this.lit.show(rule, quote);
    },
  };

  private async writeRedline({ issues, request, hash }: Listed): Promise<void> {
    const choices = issues.flatMap((issue) => {
      const decision = decisionOn(issue, this.subject.decisions);
      return decision.isTicked ? choiceFrom(issue, decision) : [];
    });
    const author = await askForAuthor();
    const out = author && (await askForNewFile(this.subject.uri, 'redline', 'Save the redline'));
    if (!author || !out) return;
    await this.run('Writing and proving the redline…', async (options) => {
      const redline = await this.workbench.service.redline(
        { ...request, hash, choices, author },
        options,
      );
      const { newlyFailing, actions } = redline;
      const worse = 'With these edits, the draft fails rules that it did not fail.';
      if (newlyFailing.length > 0 && !(await confirm(worse, newlyFailing.join('\n')))) return;
      await writeNewFile(out, redline.bytes);
      this.outcomes = new Map(actions.map((each) => [each.rule, describeAction(each)]));
      void vscode.window.showInformationMessage(
        asPlainText(summariseRedline(basename(out), author, redline)),
      );
      await this.lit.showBeside(vscode.Uri.file(out));
    });
  }

  private async export({ issues, pack }: Listed): Promise<void> {
    const { uri, decisions } = this.subject;
    const withNotes = await askWhetherWithNotes();
    if (withNotes === undefined) return;
    const unlocked = 'The list will hold quotes from a locked file, and will have no password.';
    if (this.isLocked && !(await confirm(unlocked, ''))) return;
    const out = await askForNewFile(uri, 'issues', 'Save the issues list');
    if (!out) return;
    const bytes = await this.workbench.service.issuesFile({
      ...{
        draft: fileNameOf(uri),
        playbook: pack.title,
        actsFor: pack.actsFor,
        rules: pack.rules.length,
        withNotes,
      },
      issues: issues.map((issue) => ({ ...issue, wording: decisionOn(issue, decisions).wording })),
    });
    await writeNewFile(out, bytes);
    void vscode.window.showInformationMessage(asPlainText(`Wrote ${basename(out)}.`));
  }

  private get isLocked(): boolean {
    return this.workbench.documents.passwordOf(this.subject.uri) !== undefined;
  }

  private async run(
    activity: string,
    task: (options: CallOptions<{ activity: string }>) => Promise<void>,
  ): Promise<void> {
    if (this.work) return;
    const { signal } = (this.work = new AbortController());
    this.update({ activity, problem: undefined });
    try {
      await task({ signal, onProgress: (progress) => this.update(progress) });
    } catch (error) {
      if (!isCancellation(error)) this.update({ problem: messageOf(error) });
    } finally {
      this.work = undefined;
      this.update({ activity: undefined });
    }
  }

  private setListed(listed: Listed | undefined): void {
    this.listed = listed;
    this.version++;
    this.outcomes.clear();
    this.lit.set(listed?.issues ?? []);
  }

  private update(notices: IssuesView['notices']): void {
    this.notices = { ...this.notices, ...notices };
    const { listed, version } = this;
    const { uri, pack, decisions } = this.subject;
    const list = listed && {
      version,
      summary: summariseIssues(listed.issues, listed.pack.rules.length),
      cost: describeUsage(listed.usage),
      canRedline: listed.canRedline,
      issues: listed.issues.map((issue) => {
        const decision = decisionOn(issue, decisions);
        const outcome = this.outcomes.get(issue.rule);
        return {
          ...issue,
          kindLabel: ISSUE_KINDS[issue.kind],
          decision,
          preview: previewOf(issue, decision),
          outcome,
        };
      }),
    };
    // The editor stores what a page saves in the clear, and wording holds the draft's words.
    const saved = {
      uri: uri.toString(),
      pack,
      decisions: this.isLocked ? {} : Object.fromEntries(decisions),
    };
    const playbook = listed?.pack.title ?? basename(pack);
    this.page.post({
      type: 'state',
      state: { draft: fileNameOf(uri), playbook, ...this.notices, list, saved },
    });
  }
}
