import pLimit from 'p-limit';
import type { Document } from '../../document/document';
import { concurrencyOf, type EngineChoice } from '../../review/engine';
import type { Verdict } from '../../review/results';
import { ignoringScope, type Pack } from '../../rules/pack';
import type { Rule } from '../../rules/rule';
import type { ResultSource } from './history';
import { sourceOf, whyOutdated, type ReviewLink } from './review-link';

export type SourcedVerdict = ResultSource & { ruleHash: string; verdict: Verdict };

export interface PickedPack {
  /** As `loadPickedPack` takes it. */
  reference: string;
  pack: Pack;
  /** Where the document seems to lie outside the pack's scope. */
  warning: string | undefined;
}

export interface RuleRow {
  rule: Rule;
  verdict: Verdict | undefined;
  activity: string | undefined;
  outdated: string | undefined;
}

/** One pack's verdicts on one lease. They fill in as they arrive. */
export class Check {
  /** By rule id, as is `activities`. */
  private readonly judgements: Map<string, SourcedVerdict>;
  private readonly activities = new Map<string, string>();
  private readonly limit = pLimit(1);
  private controller = new AbortController();
  private wasCutShort = false;

  constructor(
    public picked: PickedPack,
    private readonly document: Document,
    private readonly review: ReviewLink,
    earlier: SourcedVerdict[] = [],
  ) {
    this.judgements = new Map(earlier.map((judgement) => [judgement.verdict.rule, judgement]));
  }

  get isStopped(): boolean {
    return this.wasCutShort;
  }

  rows(): RuleRow[] {
    return this.picked.pack.rules.map((rule) => this.rowOf(rule));
  }

  async run(engine: EngineChoice, wanted: Rule[], fresh: boolean): Promise<void> {
    if (this.controller.signal.aborted) this.controller = new AbortController();
    const { signal } = this.controller;
    const rules = wanted.filter(({ id }) => !this.activities.has(id));
    for (const { id } of rules) this.activities.set(id, 'Waiting…');
    this.wasCutShort = false;
    this.limit.concurrency = concurrencyOf(engine);
    this.review.changed();
    await this.limit.map(rules, async (rule) => {
      try {
        await this.judge({ engine, rule, fresh }, signal);
      } catch (error) {
        if (!signal.aborted) throw error;
        this.wasCutShort = true;
      } finally {
        this.activities.delete(rule.id);
        this.review.changed();
      }
    });
  }

  stop(): void {
    this.controller.abort();
  }

  private async judge(
    request: { engine: EngineChoice; rule: Rule; fresh: boolean },
    signal: AbortSignal,
  ): Promise<void> {
    const { rule } = request;
    const { family, document, history } = await this.review.open(signal);
    const report = (activity: string): void => {
      this.activities.set(rule.id, activity);
      this.review.changed();
    };
    report('Checking…');
    const verdict = await this.review.service.check(
      { family, ...request },
      { signal, onProgress: (progress) => 'activity' in progress && report(progress.activity) },
    );
    signal.throwIfAborted();
    this.judgements.set(rule.id, { ...sourceOf(document), ruleHash: rule.hash, verdict });
    await history.update((stored) => ({
      ...stored,
      check: { pack: this.picked.reference, verdicts: [...this.judgements.values()] },
    }));
  }

  /** A rule that the user had checked outside its scope stays so. */
  private rowOf(written: Rule): RuleRow {
    const judgement = this.judgements.get(written.id);
    const activity = this.activities.get(written.id);
    if (!judgement) return { rule: written, verdict: undefined, activity, outdated: undefined };
    const { ruleHash, verdict } = judgement;
    const rule = ruleHash === written.hash ? written : ignoringScope(written);
    const filesChanged = whyOutdated(judgement, this.document);
    if (ruleHash === rule.hash) return { rule, verdict, activity, outdated: filesChanged };
    const outdated = filesChanged ?? 'The rule has changed since.';
    return { rule: written, verdict, activity, outdated };
  }
}
