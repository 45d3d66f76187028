import type { Document } from '../../document/document';
import { isWordDocument } from '../../document/formats';
import { clausesAt, textOf } from '../../document/places';
import type { ProvisionPair } from './align';
import { spelling, type TokenEdit } from './edits';
import type { DraftToken } from './paragraphs';

const REFERENCE =
  /\b(?:section|clause|paragraph|article|§)s? ?(?:[\d.]+(?:,| and| or| to| through) )*$/i;
const REFERENCE_LENGTH = 60;
const ROW_PARAGRAPHS = 6;
const FOOTNOTE = /^[⁰¹²³⁴-⁹]/;

/** Leaves out what changes no word: typesetting, and a reference that follows its clause. */
export function realDifferences(
  aligned: ProvisionPair[],
  old: Document,
  next: Document,
): ProvisionPair[] {
  const renumbered = new Set(
    aligned.flatMap(({ old: [before], next: [after] }) =>
      before?.label && after?.label
        ? [`${numberAt(old, before.start)} ${numberAt(next, after.start)}`]
        : [],
    ),
  );
  // A PDF breaks words at the end of a line or of a narrow cell.
  const isTypeset = !isWordDocument(old) || !isWordDocument(next);
  const [oldBreaks, nextBreaks] = [new Set(old.hyphenBreaks), new Set(next.hyphenBreaks)];
  const isHarmless = ({ removed, added }: TokenEdit): boolean => {
    const [before, after] = [spelling(removed), spelling(added)];
    const at = removed[0]?.start ?? 0;
    if (before === after) return isTypeset;
    if (renumbered.has(`${before} ${after}`)) {
      return REFERENCE.test(old.text.slice(Math.max(0, at - REFERENCE_LENGTH), at));
    }
    const isHyphenation =
      (breaksALine(removed, oldBreaks) || breaksALine(added, nextBreaks)) &&
      before.replaceAll('-', '') === after.replaceAll('-', '');
    return isHyphenation || isOnlyCapitals(removed, added);
  };
  const [oldFurniture, nextFurniture] = [furnitureOf(old), furnitureOf(next)];
  const isFurniture = ({ old: before, next: after }: ProvisionPair): boolean =>
    (before.length === 0 && after.every((each) => oldFurniture.has(textOf(next, each)))) ||
    (after.length === 0 && before.every((each) => nextFurniture.has(textOf(old, each))));

  const shifted =
    isWordDocument(old) === isWordDocument(next) ? new Set() : shiftedRowLabels(aligned, old, next);
  return aligned
    .filter((each) => !isFurniture(each))
    .map((each) => ({
      ...each,
      edits: each.edits.filter((edit) => !isHarmless(edit) && !shifted.has(edit)),
      moved: each.moved && !each.old.every((paragraph) => FOOTNOTE.test(textOf(old, paragraph))),
    }))
    .filter(({ edits, moved }) => moved || edits.length > 0);
}

/** A header on a PDF's only page is not known for one, but the other draft may know it. */
function furnitureOf({ furniture }: Document): Set<string> {
  return new Set(furniture.map(({ text }) => text.trim()));
}

/** A tall row's first cell is printed halfway down it, so a PDF reads it later than Word does. */
function shiftedRowLabels(aligned: ProvisionPair[], old: Document, next: Document): Set<TokenEdit> {
  const [text, inWord, inPdf] = isWordDocument(old)
    ? ([old.text, 'removed', 'added'] as const)
    : ([next.text, 'added', 'removed'] as const);
  const shifted = new Set<TokenEdit>();
  aligned.forEach(({ edits }, at) => {
    for (const edit of edits) {
      const [first, last] = [edit[inWord][0], edit[inWord].at(-1)];
      if (!first || !last || edit[inPdf].length > 0) continue;
      const label = spelling(edit[inWord]);
      const isFirstCell =
        /^\n?$/.test(text.charAt(first.start - 1)) && text.charAt(last.end) === '\t';
      if (!isFirstCell || /\d/.test(label)) continue;
      const twin = aligned
        .slice(at, at + ROW_PARAGRAPHS)
        .flatMap((near) => near.edits)
        .find(
          (other) =>
            other[inWord].length === 0 && spelling(other[inPdf]) === label && !shifted.has(other),
        );
      if (twin) shifted.add(edit).add(twin);
    }
  });
  return shifted;
}

function numberAt(document: Document, offset: number): string {
  return clausesAt(document, offset)[0]?.number.replace(/^\p{L}+ /u, '') ?? '';
}

function breaksALine(tokens: DraftToken[], breaks: Set<number>): boolean {
  return tokens.some(({ start, end }) => {
    for (let offset = start; offset < end; offset++) if (breaks.has(offset)) return true;
    return false;
  });
}

/** Word can set a heading in capitals without changing what was typed. */
function isOnlyCapitals(removed: DraftToken[], added: DraftToken[]): boolean {
  return (
    removed.length === added.length &&
    removed.every(({ key }, at) => {
      const other = added[at]?.key ?? '';
      return key === other.toUpperCase() || other === key.toUpperCase();
    })
  );
}
