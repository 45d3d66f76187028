import type { Document, Span, TrackedChange } from '../../document/document';
import { indexAt } from '../../document/places';
import { alignDrafts, type ProvisionPair } from './align';
import { splitParagraphs, type DraftParagraph } from './paragraphs';

export interface ComparedDraft {
  document: Document;
  paragraphs: DraftParagraph[];
}

/** A stretch of the text with changes rejected, and where it stands in the new draft. */
interface Piece extends Span {
  source: number;
  isDeleted: boolean;
}

/**
 * Tells whether the new draft marks a difference in full: rejecting its tracked changes must give
 * the old words back. Changes that the old draft already had may stand or be rejected with them.
 */
export function trackingOf(
  old: ComparedDraft,
  next: ComparedDraft,
): (difference: ProvisionPair) => boolean {
  const all = next.document.trackedChanges ?? [];
  const earlier = Map.groupBy(old.document.trackedChanges ?? [], signature);
  const recent = all.filter(
    (change) => !earlier.get(signature(change))?.some(({ text }) => text.includes(change.text)),
  );
  const tests = (recent.length < all.length ? [recent, all] : [all])
    .filter((changes) => changes.length > 0)
    .map((changes) => explainedBy(changes, old, next));
  return (difference) => tests.some((isExplained) => isExplained(difference));
}

function signature({ kind, author }: TrackedChange): string {
  return `${kind} ${author}`;
}

function explainedBy(
  changes: TrackedChange[],
  old: ComparedDraft,
  next: ComparedDraft,
): (difference: ProvisionPair) => boolean {
  const { text, pieces } = reject(changes, next);
  const pieceAt = (offset: number): Piece | undefined => pieces[indexAt(pieces, offset)];
  const rejected = splitParagraphs(text, (start) => pieceAt(start)?.isDeleted ?? false);
  const unexplained = new Set<DraftParagraph | undefined>();
  for (const { old: before, edits, moved } of alignDrafts(old.paragraphs, rejected)) {
    if (moved || edits.length > 0) before.forEach((paragraph) => unexplained.add(paragraph));
    for (const { start } of edits.flatMap(({ added }) => added)) {
      const piece = pieceAt(start);
      if (!piece || piece.isDeleted) continue;
      unexplained.add(
        next.paragraphs[indexAt(next.paragraphs, piece.source + start - piece.start)],
      );
    }
  }
  return ({ old: before, next: after }) =>
    ![...before, ...after].some((paragraph) => unexplained.has(paragraph));
}

function reject(changes: TrackedChange[], draft: ComparedDraft): { text: string; pieces: Piece[] } {
  const accepted = withoutNumbers(draft);
  const pieces: Piece[] = [];
  let text = '';
  let reached = 0;
  const append = (words: string, source: number, isDeleted: boolean): void => {
    if (words)
      pieces.push({ start: text.length, end: text.length + words.length, source, isDeleted });
    text += words;
  };
  for (const change of changes) {
    append(accepted.slice(reached, change.start), reached, false);
    if (change.kind === 'deletion') append(change.text, change.start, true);
    reached = Math.max(reached, change.end);
  }
  append(accepted.slice(reached), reached, false);
  return { text, pieces };
}

/** The draft's text with blanks for its numbers and contents, which no one tracks. */
function withoutNumbers({ document: { text }, paragraphs }: ComparedDraft): string {
  let reached = 0;
  return paragraphs
    .map(({ start, end, label }) => {
      const skipped = text.slice(reached, start + label.length).replace(/[^\n]/g, ' ');
      reached = end;
      return skipped + text.slice(start + label.length, end);
    })
    .join('');
}
