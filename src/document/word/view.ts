import type { Block, TextFormat, InlinePiece, WordParagraph } from './blocks';
import { commentsIn, type WordComment } from './findings';
import type { WordPackage } from './package';
import { readWord } from './read-word';

/** A Word file as the viewer draws it: plain data, with no link to anything. */
export interface WordView {
  /** Whether it has tracked changes, comments or concealed text. */
  hasMarkup: boolean;
  blocks: ViewBlock[];
  /** The text of its running headers and footers, each once. */
  headers: string[];
  footers: string[];
}

export type ViewBlock = ViewParagraph | ViewTable;

export interface ViewParagraph extends Pick<
  WordParagraph,
  'type' | 'indent' | 'firstLine' | 'alignment'
> {
  runs: ViewRun[];
  comments: WordComment[];
  /** Its text boxes and footnotes. */
  asides: ViewBlock[][];
}

export interface ViewTable {
  type: 'table';
  widths: number[];
  rows: { column: number; columns: number; blocks: ViewBlock[] }[][];
}

export interface ViewRun {
  text: string;
  look: TextFormat;
  /** Where it stands in `Document.text`, character for character. Text that is left out has none. */
  start?: number;
  kind: 'text' | 'number' | 'inserted' | 'deleted' | 'concealed' | 'picture';
  /** Who changed it, or why it is no evidence. */
  note?: string;
}

export function viewOf(file: WordPackage, hash: string): WordView {
  const { document, blocks } = readWord(file, hash);
  const comments = commentsIn(file);
  const draw = (block: Block): ViewBlock => {
    if (block.type === 'table') {
      const rows = block.rows.map((row) =>
        row.map((cell) => ({ ...cell, blocks: cell.blocks.map(draw) })),
      );
      return { ...block, rows };
    }
    const { type, indent, firstLine, alignment, pieces, asides } = block;
    return {
      ...{ type, indent, firstLine, alignment },
      runs: joined(pieces.flatMap(runOf)),
      comments: pieces.flatMap(({ role, text }) =>
        role === 'comment' ? (comments.get(text) ?? []) : [],
      ),
      asides: asides.map((aside) => aside.map(draw)),
    };
  };
  const margin = (wanted: string): string[] => [
    ...new Set(document.furniture.flatMap(({ kind, text }) => (kind === wanted ? text : []))),
  ];
  const hasMarkup = document.findings.some(
    ({ kind }) => kind !== 'metadata' && kind !== 'unread-page',
  );
  return {
    hasMarkup,
    blocks: blocks.map(draw),
    headers: margin('header'),
    footers: margin('footer'),
  };
}

function runOf({ role, text, look, place, inserted, deleted, concealed }: InlinePiece): ViewRun[] {
  if (role === 'page' || role === 'comment') return [];
  if (role === 'picture' || role === 'unread') {
    return deleted ? [] : [{ text: text ? `Not read: ${text}` : 'Picture', look, kind: 'picture' }];
  }
  const start = place?.isWritten ? place.start : undefined;
  const revision = deleted ?? inserted;
  if (concealed)
    return [{ text, look, kind: 'concealed', note: `No evidence: ${concealed.detail}` }];
  if (!revision) return [{ text, look, start, kind: role }];
  const verb = revision.moved ? 'Moved' : deleted ? 'Deleted' : 'Inserted';
  const note = `${verb} by ${revision.author || 'an unnamed author'}`;
  return [{ text, look, start, kind: deleted ? 'deleted' : 'inserted', note }];
}

/** A file may have a run for every few letters. */
function joined(runs: ViewRun[]): ViewRun[] {
  const whole: ViewRun[] = [];
  const settingOf = ({ look, kind, note }: ViewRun): string => JSON.stringify([look, kind, note]);
  for (const run of runs) {
    const last = whole.at(-1);
    const next = last?.start === undefined ? undefined : last.start + last.text.length;
    if (last && run.start === next && settingOf(last) === settingOf(run)) last.text += run.text;
    else whole.push(run);
  }
  return whole;
}
