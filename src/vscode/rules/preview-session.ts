import type * as vscode from 'vscode';
import { OFFLINE, usesModel, type EngineChoice } from '../../review/engine';
import type { Verdict } from '../../review/results';
import { describeChanges } from '../../review/verdict-changes';
import type { Rule } from '../../rules/rule';
import { isCancellation, messageOf } from '../../runtime/errors';
import { fileNameOf } from '../locations';
import type { Workbench } from '../workbench';
import { FolderPreview } from './folder-preview';
import type { PreviewView } from './messages';
import { parseOpenRule } from './rule-files';

type State = Pick<PreviewView, 'problems' | 'verdict' | 'changes' | 'activity' | 'error'>;

const NO_VERDICT = { verdict: undefined, changes: undefined };

/** One rule file tried on a document, and perhaps a folder: its verdicts, and what edits changed. */
export class PreviewSession {
  folder: FolderPreview | undefined;
  /** As it last stood without problems. */
  rule: Rule | undefined;
  /** What edits are compared with. Typing never moves it, and nor does saving, which may be automatic. */
  private baseline: Rule | undefined;
  /** The hash of the rule that the verdict is for. */
  private judged: string | undefined;
  private running: AbortController | undefined;
  private state: State = { problems: [] };

  constructor(
    /** It changes when the file is renamed. */
    public ruleUri: vscode.Uri,
    public documentUri: vscode.Uri,
    private readonly workbench: Workbench,
    private readonly onChange: () => void,
  ) {}

  get view(): PreviewView {
    const { rule, state } = this;
    return {
      ...state,
      rule: rule && { title: rule.title, requirement: rule.requirement },
      documentName: fileNameOf(this.documentUri),
      outdated: state.problems.length > 0 || this.judged !== rule?.hash,
      isEdited: rule?.hash !== this.baseline?.hash,
      folder: this.folder?.view,
    };
  }

  /** Takes in the rule as it is typed now, and judges it offline if it says something new. */
  async follow(file: vscode.TextDocument): Promise<void> {
    const { value: rule, problems } = await parseOpenRule(file);
    const isNew = rule && rule.hash !== this.rule?.hash;
    this.rule = rule ?? this.rule;
    this.baseline ??= rule;
    this.update({ problems });
    if (isNew) this.judgeFolder();
    if (!rule || rule.hash === this.judged || this.state.activity?.canStop) return;
    // A verdict that was paid for does not give way to "this rule needs a model".
    if (rule.test || !this.isModelVerdict()) await this.judge({ model: OFFLINE });
  }

  /** The rule's file has gone, so nothing on the page is true of it any more. */
  loseRule(): void {
    this.dispose();
    [this.rule, this.judged] = [undefined, undefined];
    const error = `${fileNameOf(this.ruleUri)} was moved or deleted. Open a rule, and preview it.`;
    this.update({ ...NO_VERDICT, problems: [], error });
  }

  /** Starts again on another document, or on one that changed on disk. */
  async turnTo(documentUri: vscode.Uri): Promise<void> {
    this.documentUri = documentUri;
    this.update(NO_VERDICT);
    await this.judge({ model: OFFLINE });
  }

  showFolder(path: string | undefined): void {
    this.folder?.dispose();
    this.folder = path ? new FolderPreview(path, this.workbench, this.onChange) : undefined;
    this.judgeFolder();
  }

  /** Later edits are compared with the rule as it stands now. */
  compareFromHere(): void {
    this.baseline = this.rule;
    this.judgeFolder();
    this.update({ changes: undefined });
  }

  async judge(choice: EngineChoice): Promise<void> {
    const { rule, baseline = rule } = this;
    if (!rule || !baseline) return;
    this.stop();
    const { signal } = (this.running = new AbortController());
    const report = (label: string, canStop = true): void => {
      if (!signal.aborted) this.update({ activity: { label, canStop }, error: undefined });
    };
    try {
      if (!this.state.verdict) report('Reading the document', false);
      const { service, documents } = this.workbench;
      const family = await documents.familyOf(this.documentUri);
      // Asking a model for what it has just given can only mean "run again".
      const fresh = this.isModelVerdict() && this.judged === rule.hash;
      const verdict = await service.check(
        { family, engine: choice, rule, fresh },
        { signal, onProgress: (progress) => 'activity' in progress && report(progress.activity) },
      );
      let before = usesModel(choice) ? this.state.verdict : undefined;
      if (!usesModel(choice) && baseline.hash !== rule.hash) {
        before = await service.check({ family, engine: choice, rule: baseline }, { signal });
      }
      if (!signal.aborted) this.accept(rule, verdict, before);
    } catch (error) {
      if (signal.aborted) return;
      const problem = isCancellation(error) ? 'Reading was stopped.' : messageOf(error);
      this.update({ activity: undefined, error: problem });
    }
  }

  stop(): void {
    this.running?.abort();
    if (this.state.activity) this.update({ activity: undefined });
  }

  dispose(): void {
    this.stop();
    this.showFolder(undefined);
  }

  private judgeFolder(): void {
    if (this.rule && this.baseline) void this.folder?.judge(this.rule, this.baseline);
  }

  private accept(rule: Rule, verdict: Verdict, before: Verdict | undefined): void {
    if (verdict.verdict === 'error') {
      this.update({ activity: undefined, error: verdict.reason });
      return;
    }
    this.judged = rule.hash;
    const since = usesModel(verdict.usage) ? 'the last verdict' : 'before your edits';
    const changes = before && { since, sentences: describeChanges(before, verdict) };
    this.update({ verdict, changes, activity: undefined, error: undefined });
  }

  private isModelVerdict(): boolean {
    const { verdict } = this.state;
    return verdict !== undefined && usesModel(verdict.usage);
  }

  private update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }
}
