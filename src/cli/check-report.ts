import { addUsage, describeUsage, noUsage, type Usage } from '../model/usage';
import type { Verdict } from '../review/results';
import type { Rule } from '../rules/rule';
import { count } from '../runtime/wording';
import { JsonArrayPrinter } from './json-array';
import { paint, print, printError, printNote } from './output';
import { citerFor, renderWarning } from './render';
import { renderVerdict } from './render-verdict';
import type { RunFlags } from './run-options';

export interface DocumentVerdict {
  document: string;
  /** The later files that it was read with. */
  with: string[];
  rule: Rule;
  verdict: Verdict;
  resumed: boolean;
}

type Flags = RunFlags & { json?: boolean; trace?: boolean };

/** Prints the verdicts of `check` as they come, document by document. */
export class CheckReport {
  private readonly json = new JsonArrayPrinter();
  private readonly tally = { fail: 0, unclear: 0, error: 0, pass: 0 };
  private resumed = 0;
  private spent: Usage;
  private document: string | undefined;
  /** The warnings and errors already printed for this document. */
  private readonly said = new Set<string>();

  constructor(
    model: string,
    private readonly flags: Flags,
  ) {
    this.spent = noUsage(model);
  }

  async add(checked: DocumentVerdict): Promise<void> {
    const { document, verdict, resumed } = checked;
    this.tally[verdict.verdict]++;
    if (resumed) this.resumed++;
    else this.spent = addUsage(this.spent, verdict.usage);
    if (document !== this.document) {
      this.document = document;
      this.said.clear();
      const later = checked.with.map((path) => paint('dim', `  + ${path}`));
      if (!this.flags.json) print(paint(['bold', 'underline'], document), ...later, '');
    }
    if (this.flags.json) await this.addRow(checked);
    else this.addText(checked);
  }

  close(): void {
    if (this.flags.json) this.json.close();
    else print(this.summary());
    if (this.resumed > 0) {
      printNote(
        `${count(this.resumed, 'result')} came from an earlier run. --fresh runs them again.`,
      );
    }
  }

  private async addRow({
    document,
    with: later,
    verdict,
    resumed,
  }: DocumentVerdict): Promise<void> {
    const { shard, trace: withTrace } = this.flags;
    const { rule, trace, ...rest } = verdict;
    if (verdict.verdict === 'error' && this.isNew(verdict.reason)) {
      printError(
        verdict.reason.startsWith(document) ? verdict.reason : `${document}: ${verdict.reason}`,
      );
    }
    await this.json.add({
      ...{ document, with: later, rule, ...rest, resumed },
      ...(withTrace && { trace }),
      ...(shard && { shard: `${shard.index}/${shard.total}` }),
    });
  }

  private addText(checked: DocumentVerdict): void {
    const { rule, verdict } = checked;
    if (verdict.verdict === 'error' && verdict.failure.kind === 'document') {
      if (this.isNew(verdict.reason)) print(renderWarning(verdict.reason), '');
      return;
    }
    const warnings = verdict.warnings.filter((warning) => this.isNew(warning));
    print(
      renderVerdict({ ...verdict, warnings }, rule.title, this.flags.trace, citerFor(checked)),
      '',
    );
  }

  private isNew(message: string): boolean {
    const isNew = !this.said.has(message);
    this.said.add(message);
    return isNew;
  }

  private summary(): string {
    const counts = Object.entries(this.tally)
      .filter(([, amount]) => amount > 0)
      .map(([verdict, amount]) => `${amount.toLocaleString('en')} ${verdict}`);
    return `${counts.join(', ') || 'No verdicts'} · ${describeUsage(this.spent)}`;
  }
}
