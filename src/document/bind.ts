import { joinLocks } from '../store/lock';
import { boundHash } from './bound-hash';
import type { BoundFile, Document, Rect, Span, DocumentTable } from './document';

export interface NamedDocument {
  /** The file as the caller knows it: a path or an address. Evidence repeats it. */
  name: string;
  document: Document;
}

/** Where one file's text, pages and clauses begin in the whole. */
interface BoundPart extends NamedDocument {
  offset: number;
  pagesBefore: number;
  clausesBefore: number;
}

/**
 * A lease and its later files as one document, so that an amendment is read the same way whether
 * it is bound into the lease's file or kept apart. A file alone keeps its hash.
 */
export function bindDocuments(parts: [NamedDocument, ...NamedDocument[]]): Document {
  const placed = place(parts);
  const files = placed.map(({ name, document, offset, pagesBefore }): BoundFile => ({
    name,
    hash: document.hash,
    start: offset,
    end: offset + document.text.length,
    firstPage: pagesBefore + 1,
  }));
  if (parts.length === 1) return { ...parts[0].document, files };

  const text = parts.map(({ document }) => document.text).join('\n');
  const boxes = new Uint16Array(4 * text.length);
  for (const { document, offset } of placed) boxes.set(document.boxes, 4 * offset);
  const gather = <T>(pick: (document: Document) => T[], move: (item: T, to: BoundPart) => T): T[] =>
    placed.flatMap((part) => pick(part.document).map((item) => move(item, part)));
  return {
    hash: boundHash(files.map(({ hash }) => hash)),
    lock: joinLocks(parts.map(({ document }) => document.lock)),
    files,
    text,
    boxes,
    hyphenBreaks: gather(({ hyphenBreaks }) => hyphenBreaks, moveOffset),
    gaps: gather(({ gaps }) => gaps, moveOffset),
    doubts: gather(({ doubts }) => doubts, moveSpan),
    unticked: gather(({ unticked }) => unticked, moveSpan),
    pages: gather(
      ({ pages }) => pages,
      (page, to) => ({ ...moveSpan(page, to), number: page.number + to.pagesBefore }),
    ),
    clauses: gather(
      ({ clauses }) => clauses,
      (clause, to) => ({
        ...moveSpan(clause, to),
        parent: clause.parent === undefined ? undefined : clause.parent + to.clausesBefore,
      }),
    ),
    displaced: gather(
      ({ displaced = [] }) => displaced,
      (span, to) => ({ ...moveSpan(span, to), page: span.page + to.pagesBefore }),
    ),
    tables: gather(({ tables }) => tables, moveTable),
    furniture: gather(
      ({ furniture }) => furniture,
      (piece, to) => ({ ...piece, rect: moveRect(piece.rect, to) }),
    ),
    findings: gather(
      ({ findings }) => findings,
      (finding, to) => ({
        ...finding,
        page: finding.page + to.pagesBefore,
        rects: finding.rects.map((rect) => moveRect(rect, to)),
      }),
    ),
    blackBoxes: gather(({ blackBoxes }) => blackBoxes, moveRect),
    signatures: gather(({ signatures }) => signatures, moveRect),
    trackedChanges: gather(({ trackedChanges = [] }) => trackedChanges, moveSpan),
  };
}

function place(parts: NamedDocument[]): BoundPart[] {
  const next = { offset: 0, pagesBefore: 0, clausesBefore: 0 };
  return parts.map((part) => {
    const placed = { ...part, ...next };
    next.offset += part.document.text.length + 1;
    next.pagesBefore += part.document.pages.length;
    next.clausesBefore += part.document.clauses.length;
    return placed;
  });
}

function moveOffset(offset: number, to: BoundPart): number {
  return offset + to.offset;
}

function moveSpan<T extends Span>(span: T, { offset }: BoundPart): T {
  return { ...span, start: span.start + offset, end: span.end + offset };
}

function moveTable({ head, rows, ...table }: DocumentTable, to: BoundPart): DocumentTable {
  return {
    ...moveSpan(table, to),
    ...(head && { head: moveSpan(head, to) }),
    rows: rows.map((row) => ({
      ...moveSpan(row, to),
      cells: row.cells.map((cell) => moveSpan(cell, to)),
    })),
  };
}

function moveRect(rect: Rect, { pagesBefore }: BoundPart): Rect {
  return { ...rect, page: rect.page + pagesBefore };
}
