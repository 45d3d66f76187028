import type { Span, TrackedChange } from '../document';
import type { Revision } from './blocks';
import type { BlockWriter } from './write-blocks';

/** Neighbouring changes by one author are one change, however Word split them. */
export function trackedChangesIn({ paragraphs }: BlockWriter, text: string): TrackedChange[] {
  const changes: TrackedChange[] = [];
  const latest: Partial<Record<TrackedChange['kind'], TrackedChange>> = {};
  const add = (kind: TrackedChange['kind'], by: Revision, span: Span, words: string): void => {
    const [start, end] = [Math.min(span.start, text.length), Math.min(span.end, text.length)];
    const last = latest[kind];
    if (last?.end === start && last.author === by.author && last.moved === by.moved) {
      last.end = end;
      last.text += words;
    } else {
      changes.push((latest[kind] = { kind, ...by, start, end, text: words }));
    }
  };
  const insert = (by: Revision, span: Span): void => {
    if (span.start < Math.min(span.end, text.length))
      add('insertion', by, span, text.slice(span.start, span.end));
  };
  for (const { paragraph, lineEnd } of paragraphs) {
    for (const { role, text: words, inserted, deleted, concealed, place } of paragraph.pieces) {
      if (!place || concealed || (role !== 'text' && role !== 'number')) continue;
      const { start, isWritten } = place;
      if (deleted) add('deletion', deleted, { start, end: start }, words);
      else if (inserted && isWritten) insert(inserted, { start, end: start + words.length });
    }
    const { inserted, deleted } = paragraph.mark;
    if (deleted) add('deletion', deleted, { start: lineEnd.start, end: lineEnd.start }, '\n');
    else if (inserted) insert(inserted, lineEnd);
  }
  return changes;
}
