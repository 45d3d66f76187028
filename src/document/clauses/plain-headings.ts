import type { LabelledParagraph } from './entries';

/** A heading over so few paragraphs is taken to be the heading of them all. */
const MOST_TRUSTED = 6;
const STEM = 5;

/**
 * A heading in ordinary type, in a text without numbers, shows where a subject starts but not where
 * it ends. Over a long stretch it is kept only for as long as the paragraphs speak of that subject.
 */
export function endPlainHeadings(entries: LabelledParagraph[]): LabelledParagraph[] {
  const ends = new Set<number>();
  entries.forEach(({ isBare, standsOut, isCapitals, labels, heading }, at) => {
    if (!isBare || standsOut || isCapitals || labels.length > 0) return;
    let end = at + 1;
    while (isPlainText(entries[end])) end++;
    if (end - at - 1 <= MOST_TRUSTED) return;
    const stems = (heading.toLowerCase().match(/\p{L}{4,}/gu) ?? []).map((word) =>
      word.slice(0, STEM),
    );
    const isOnSubject = (index: number): boolean =>
      stems.some((stem) => entries[index]?.text.toLowerCase().includes(stem));
    const isNewSubject = (index: number): boolean =>
      /^\p{Lu}/u.test(entries[index]?.text ?? '') &&
      !entries[index - 1]?.leadsIn &&
      !isOnSubject(index);
    let last = at + 2;
    while (last < end && !isNewSubject(last)) last++;
    if (last < end) ends.add(last);
  });
  return entries.map((entry, at) => (ends.has(at) ? { ...entry, role: 'new-subject' } : entry));
}

function isPlainText(entry: LabelledParagraph | undefined): boolean {
  return !!entry && entry.labels.length === 0 && !entry.heading && !entry.isRow && !entry.role;
}
