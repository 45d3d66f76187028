import type * as vscode from 'vscode';
import { OFFLINE, usesModel, type EngineChoice } from '../../review/engine';
import type { Verdict } from '../../review/results';
import { describeChanges } from '../../review/verdict-changes';
import type { Rule } from '../../rules/rule';
import { isCancellation, messageOf } from '../../runtime/errors';
import { fileNameOf } from '../locations';
import type { Workbench } from '../workbench';
import type { PreviewView } from './messages';
import { parseOpenRule } from './rule-files';

/** One rule file tried on one document: its latest verdict, and what that changed. */
export class PreviewSession {
  private rule: Rule | undefined;
  /** The hash of the rule that the verdict is for. */
  private judged: string | undefined;
  private running: AbortController | undefined;
  private state: Pick<PreviewView, 'problems' | 'verdict' | 'changes' | 'activity' | 'error'> = {
    problems: [],
  };

  constructor(
    readonly ruleUri: vscode.Uri,
    readonly documentUri: vscode.Uri,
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
    };
  }

  /** Takes in the rule as it is typed now, and judges it offline if it says something new. */
  async follow(file: vscode.TextDocument): Promise<void> {
    const { value: rule, problems } = await parseOpenRule(file);
    this.rule = rule ?? this.rule;
    this.update({ problems });
    if (!rule || rule.hash === this.judged || this.state.activity?.canStop) return;
    // A verdict that was paid for does not give way to "this rule needs a model".
    if (rule.test || !this.isModelVerdict()) await this.judge({ model: OFFLINE });
  }

  /** The file changed on disk, so its quotes are no longer where they were. */
  async restart(): Promise<void> {
    this.update({ verdict: undefined, changes: undefined });
    await this.judge({ model: OFFLINE });
  }

  async judge(choice: EngineChoice): Promise<void> {
    const { rule } = this;
    if (!rule) return;
    this.stop();
    const { signal } = (this.running = new AbortController());
    const report = (label: string, canStop = true): void => {
      if (!signal.aborted) this.update({ activity: { label, canStop }, error: undefined });
    };
    try {
      if (!this.state.verdict) report('Reading the document', false);
      const family = await this.workbench.documents.familyOf(this.documentUri);
      // Asking a model for what it has just given can only mean "run again".
      const fresh = this.isModelVerdict() && this.judged === rule.hash;
      const verdict = await this.workbench.service.check(
        { family, engine: choice, rule, fresh },
        { signal, onProgress: (progress) => 'activity' in progress && report(progress.activity) },
      );
      if (!signal.aborted) this.accept(rule, verdict);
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

  private accept(rule: Rule, verdict: Verdict): void {
    if (verdict.verdict === 'error') {
      this.update({ activity: undefined, error: verdict.reason });
      return;
    }
    const before = this.state.verdict;
    this.judged = rule.hash;
    this.update({
      verdict,
      changes: before && describeChanges(before, verdict),
      activity: undefined,
      error: undefined,
    });
  }

  private isModelVerdict(): boolean {
    const { verdict } = this.state;
    return verdict !== undefined && usesModel(verdict.usage);
  }

  private update(change: Partial<PreviewSession['state']>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }
}
