import { overlaps } from '../document/places';
import type { Evidence } from '../evidence/evidence';
import { citation } from '../runtime/wording';
import type { Verdict } from './results';

/** How a verdict differs from the one before it, a sentence for each way. */
export function describeChanges(before: Verdict, after: Verdict): string[] {
  const only = (these: Verdict, those: Verdict): Evidence[] =>
    these.evidence.filter((a) => !those.evidence.some((b) => overlaps(a, b)));
  const changes: [boolean, string][] = [
    [
      before.verdict !== after.verdict,
      `The verdict was ${before.verdict}, and is now ${after.verdict}.`,
    ],
    [before.usage.model !== after.usage.model, `The engine was ${before.usage.model}.`],
    [before.reason !== after.reason, `The reason was: ${before.reason}`],
  ];
  return [
    ...changes.filter(([differs]) => differs).map(([, sentence]) => sentence),
    ...only(after, before).map((quote) => `New quote: ${citation(quote)}.`),
    ...only(before, after).map((quote) => `No longer quoted: ${citation(quote)}.`),
  ];
}
