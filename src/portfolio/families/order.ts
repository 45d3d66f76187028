import type { FileIdentity } from './identity';
import type { SurveyedFile } from './survey';

/** Sorts after any date that it is put behind. */
const JUST_AFTER = '~';

/**
 * Oldest first. An undated paper takes the date that another recites for it, or else follows the
 * last date that it recites itself, or the amendment before it.
 */
export function inDateOrder(files: SurveyedFile[]): SurveyedFile[] {
  const recitedDates = new Map<string, string>();
  const keyOf = ({ leaseDates }: FileIdentity, ordinal: number): string =>
    [leaseDates[0], ordinal].join();
  for (const { identity } of files) {
    for (const { ordinal, date } of identity ? [...identity.recited, identity] : []) {
      if (identity && ordinal && date) recitedDates.set(keyOf(identity, ordinal), date);
    }
  }
  const dateOf = (identity: FileIdentity | undefined): string => {
    if (!identity) return JUST_AFTER;
    const { date, ordinal = 0, recited, leaseDates } = identity;
    const known = date ?? recitedDates.get(keyOf(identity, ordinal));
    if (known) return known;
    const before = recitedDates.get(keyOf(identity, ordinal - 1));
    const earlier = [before, ...leaseDates, ...recited.map((paper) => paper.date)];
    return (earlier.filter(Boolean).sort().at(-1) ?? '') + JUST_AFTER;
  };
  return files
    .map((file) => ({ file, date: dateOf(file.identity), ordinal: file.identity?.ordinal ?? 0 }))
    .sort(
      (a, b) =>
        compare(a.date, b.date) ||
        a.ordinal - b.ordinal ||
        // Renaming a file must not change how its family is read.
        compare(a.file.hash ?? '', b.file.hash ?? ''),
    )
    .map(({ file }) => file);
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
