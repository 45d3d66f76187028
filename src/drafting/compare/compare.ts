import type { Document, Rect, Span } from '../../document/document';
import { citeClause, clausesAt, overlaps, pageAt, rectsOf, textOf } from '../../document/places';
import { findFigures } from '../../quantities/find';
import { alignDrafts, type ProvisionPair } from './align';
import { realDifferences } from './harmless';
import { paragraphsOf, type DraftParagraph, type DraftToken } from './paragraphs';
import { trackingOf } from './untracked';

/** One provision that differs between two drafts. */
export interface DraftDifference {
  change: 'changed' | 'added' | 'removed' | 'moved';
  /** As the new draft cites it, or the old one where it was removed. */
  clause: string;
  before: string;
  after: string;
  /** Whether the new draft marks all of it as a tracked change. */
  tracked: boolean;
  /** What the changed words touch. */
  touches: ('figure' | 'negation')[];
  old?: DraftPlace;
  new?: DraftPlace;
}

export interface DraftPlace extends Span {
  clause: string;
  page: number;
  rects: Rect[];
  /** The words that only this draft has. */
  words: (Span & { rects: Rect[] })[];
}

/** Words that turn a duty or a right round. */
const NEGATION =
  /^(?:no|not|non|nor|neither|never|none|nothing|cannot|t|without|unless|except|may|shall|must|(?:un|ir)(?:reason|limit|revoc|condition|restrict)\w+)$/i;

/** Every difference in words, in the order of the new draft. */
export function compareDrafts(oldDocument: Document, newDocument: Document): DraftDifference[] {
  const old = { document: oldDocument, paragraphs: paragraphsOf(oldDocument) };
  const next = { document: newDocument, paragraphs: paragraphsOf(newDocument) };
  const aligned = alignDrafts(old.paragraphs, next.paragraphs);
  const differing = realDifferences(aligned, oldDocument, newDocument);
  const isTracked = trackingOf(old, next);
  return joinWithinClauses(differing, oldDocument, newDocument).map((each) =>
    describe(each, oldDocument, newDocument, isTracked(each)),
  );
}

function kindOf({ old, next, moved }: ProvisionPair): DraftDifference['change'] {
  if (moved) return 'moved';
  if (old.length === 0) return 'added';
  return next.length === 0 ? 'removed' : 'changed';
}

/** A clause that comes, goes or moves with its heading and items is one difference. */
function joinWithinClauses(
  differing: ProvisionPair[],
  old: Document,
  next: Document,
): ProvisionPair[] {
  const continues = (
    document: Document,
    run: DraftParagraph[],
    [more]: DraftParagraph[],
  ): boolean => {
    const [first, last] = [run[0], run.at(-1)];
    if (!first || !last || !more) return !first && !more;
    const head = clausesAt(document, first.start)[0];
    return (
      more.start === last.end + 1 &&
      clausesAt(document, more.start).some((clause) => clause === head)
    );
  };
  const joined: ProvisionPair[] = [];
  for (const each of differing) {
    const last = joined.at(-1);
    const isSameKind = last && kindOf(last) === kindOf(each) && kindOf(each) !== 'changed';
    if (isSameKind && continues(old, last.old, each.old) && continues(next, last.next, each.next)) {
      last.old.push(...each.old);
      last.next.push(...each.next);
      last.edits.push(...each.edits);
    } else joined.push(each);
  }
  return joined;
}

function describe(
  each: ProvisionPair,
  old: Document,
  next: Document,
  tracked: boolean,
): DraftDifference {
  const removed = each.edits.map((edit) => edit.removed);
  const added = each.edits.map((edit) => edit.added);
  const [before, after] = [placeOf(old, each.old, removed), placeOf(next, each.next, added)];
  const touches: DraftDifference['touches'] = [];
  if (before && after) {
    if (hasFigure(old, before) || hasFigure(next, after)) touches.push('figure');
    if ([...removed, ...added].flat().some(({ key }) => NEGATION.test(key)))
      touches.push('negation');
  }
  return {
    change: kindOf(each),
    clause: (after ?? before)?.clause ?? '',
    before: before ? textOf(old, before) : '',
    after: after ? textOf(next, after) : '',
    tracked,
    touches,
    old: before,
    new: after,
  };
}

function placeOf(
  document: Document,
  paragraphs: DraftParagraph[],
  runs: DraftToken[][],
): DraftPlace | undefined {
  const span = spanOf(paragraphs);
  const withRects = (lit: Span): Span & { rects: Rect[] } => ({
    ...lit,
    rects: rectsOf(document, lit),
  });
  return (
    span && {
      ...withRects(span),
      clause: citeClause(document, span.start),
      page: pageAt(document, span.start),
      words: phrasesOf(document, runs).map(withRects),
    }
  );
}

/** Changed words with only punctuation between them read as one phrase. */
function phrasesOf({ text }: Document, runs: DraftToken[][]): Span[] {
  const phrases: Span[] = [];
  for (const span of runs.flatMap((run) => spanOf(run) ?? [])) {
    const last = phrases.at(-1);
    if (last && !/[\p{L}\p{N}]/u.test(text.slice(last.end, span.start))) last.end = span.end;
    else phrases.push(span);
  }
  // "forty-five (45" takes its closing bracket.
  return phrases.map(({ start, end }) => {
    const isOpen = /\([^)]*$/.test(text.slice(start, end)) && text.charAt(end) === ')';
    return { start, end: isOpen ? end + 1 : end };
  });
}

function spanOf(parts: Span[]): Span | undefined {
  const [first, last] = [parts[0], parts.at(-1)];
  return first && last && { start: first.start, end: last.end };
}

function hasFigure(document: Document, place: DraftPlace): boolean {
  return findFigures(textOf(document, place)).some(({ start, end }) =>
    place.words.some((words) =>
      overlaps(words, { start: place.start + start, end: place.start + end }),
    ),
  );
}
