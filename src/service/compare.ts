import { overlaps } from '../document/places';
import { compareDrafts, type DraftDifference, type DraftPlace } from '../drafting/compare/compare';
import { offlineEngine } from '../review/offline/engine';
import type { Verdict } from '../review/results';
import type { Rule } from '../rules/rule';
import type { CallOptions } from '../runtime/worker-protocol';
import type { SourceFile } from './family';
import { describeFile, type FileSummary } from './file-summary';
import type { Library, OpenProgress } from './library';

export interface CompareRequest {
  old: SourceFile;
  next: SourceFile;
  /** Both drafts are checked against these, offline. */
  rules?: Rule[];
  vocabulary?: string[];
}

export interface VerdictChange {
  rule: string;
  title: string;
  before: Verdict;
  after: Verdict;
}

export interface Comparison {
  files: FileSummary[];
  /** `rules` names the verdicts that changed and that quote this provision. */
  differences: (DraftDifference & { rules: string[] })[];
  verdicts: VerdictChange[];
}

export async function compareFiles(
  library: Library,
  { old, next, rules = [], vocabulary }: CompareRequest,
  options: CallOptions<OpenProgress>,
): Promise<Comparison> {
  const [first, second] = [await library.read(old, options), await library.read(next, options)];
  const check = async (file: SourceFile): Promise<Verdict[]> => {
    if (rules.length === 0) return [];
    const subject = await library.index({ files: [file], vocabulary }, options);
    return Promise.all(rules.map((rule) => offlineEngine.check(subject, rule, options)));
  };
  const [earlier, later] = [await check(old), await check(next)];
  options.signal?.throwIfAborted();
  const verdicts = rules.flatMap(({ id, title }, at) => {
    const [before, after] = [earlier[at], later[at]];
    return before && after && before.verdict !== after.verdict
      ? [{ rule: id, title, before, after }]
      : [];
  });
  const differences = compareDrafts(first.document, second.document).map((difference) => ({
    ...difference,
    rules: verdicts
      .filter(
        ({ before, after }) => quotes(before, difference.old) || quotes(after, difference.new),
      )
      .map(({ rule }) => rule),
  }));
  return {
    files: [first, second].map(({ name, document }) => describeFile(name, document)),
    differences: differences.sort((a, b) => concern(b) - concern(a)),
    verdicts,
  };
}

function quotes({ evidence }: Verdict, place: DraftPlace | undefined): boolean {
  return evidence.some((quote) => place && overlaps(quote, place));
}

/** What was not tracked comes first; then what changed a verdict, a figure or a negation. */
function concern({ tracked, touches, rules }: Comparison['differences'][number]): number {
  return (tracked ? 0 : 2) + Math.sign(touches.length + rules.length);
}
