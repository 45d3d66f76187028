import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Document } from '../../document/document';
import { DEFAULT_CONCURRENCY, type Engine } from '../../review/engine';
import type { Verdict } from '../../review/results';
import { restoreVerdict } from '../../review/stored-results';
import { scopeWarning, type Pack } from '../../rules/pack';
import type { Rule } from '../../rules/rule';
import type { StoredCheck } from './history';
import { FILE_CHANGED, type Surroundings } from './surroundings';

interface Judgement {
  documentHash: string;
  ruleHash: string;
  verdict: Verdict;
}

export interface Row {
  rule: Rule;
  verdict: Verdict | undefined;
  activity: string | undefined;
  outdated: string | undefined;
}

/** One pack's verdicts on one document. They fill in as they arrive. */
export class Check {
  /** By rule id, as is `activities`. */
  private readonly judgements = new Map<string, Judgement>();
  private readonly activities = new Map<string, string>();
  private readonly limit = pLimit(DEFAULT_CONCURRENCY);
  private controller = new AbortController();

  private loaded: { pack: Pack; warning: string | undefined };

  /** @param reference as `loadPickedPack` takes it */
  constructor(
    readonly reference: string,
    pack: Pack,
    private readonly document: Document,
    private readonly surroundings: Surroundings,
  ) {
    this.loaded = this.withWarning(pack);
  }

  get pack(): Pack {
    return this.loaded.pack;
  }

  set pack(pack: Pack) {
    this.loaded = this.withWarning(pack);
  }

  /** Where the document seems to lie outside the pack's scope. */
  get warning(): string | undefined {
    return this.loaded.warning;
  }

  restore(stored: StoredCheck['verdicts']): void {
    for (const each of stored) {
      const verdict = restoreVerdict(this.document, each.verdict);
      this.judgements.set(verdict.rule, { ...each, verdict });
    }
  }

  rows(): Row[] {
    return this.pack.rules.map((rule) => this.rowOf(rule));
  }

  async run(engine: Engine, wanted: Rule[], fresh: boolean): Promise<void> {
    if (this.controller.signal.aborted) this.controller = new AbortController();
    const { signal } = this.controller;
    const rules = wanted.filter(({ id }) => !this.activities.has(id));
    for (const { id } of rules) this.activities.set(id, 'Waiting…');
    this.surroundings.changed();
    await this.limit.map(rules, async (rule) => {
      try {
        await this.judge(engine, rule, { fresh, signal });
      } finally {
        this.activities.delete(rule.id);
        this.surroundings.changed();
      }
    });
  }

  stop(): void {
    this.controller.abort();
  }

  private withWarning(pack: Pack): Check['loaded'] {
    return { pack, warning: scopeWarning(pack, this.document.text) };
  }

  private async judge(
    engine: Engine,
    rule: Rule,
    options: { fresh: boolean; signal: AbortSignal },
  ): Promise<void> {
    // The offline engine never waits, so a long pack would otherwise hold the host's thread.
    await setImmediate(undefined, options);
    const subject = await this.surroundings.open(options.signal);
    const onActivity = (activity: string): void => {
      this.activities.set(rule.id, activity);
      this.surroundings.changed();
    };
    onActivity('Checking…');
    const verdict = await engine.check(subject, rule, { ...options, onActivity });
    if (options.signal.aborted) return;
    const documentHash = subject.document.hash;
    this.judgements.set(rule.id, { documentHash, ruleHash: rule.hash, verdict });
    await this.surroundings.history.update((history) => ({
      ...history,
      check: { pack: this.reference, verdicts: [...this.judgements.values()] },
    }));
  }

  private rowOf(rule: Rule): Row {
    const judgement = this.judgements.get(rule.id);
    const row = { rule, verdict: judgement?.verdict, activity: this.activities.get(rule.id) };
    if (judgement && judgement.documentHash !== this.document.hash)
      return { ...row, outdated: FILE_CHANGED };
    const hasChanged = judgement && judgement.ruleHash !== rule.hash;
    return { ...row, outdated: hasChanged ? 'The rule has changed since.' : undefined };
  }
}
