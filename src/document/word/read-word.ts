import { findClauses } from '../clauses/find-clauses';
import { findUnticked } from '../clauses/unticked';
import type { Document, Furniture } from '../document';
import { findTables } from '../tables/find-tables';
import type { Block, InlinePiece, WordParagraph } from './blocks';
import { Fields } from './fields';
import { concealedPassages, findingsIn } from './findings';
import { Notes } from './notes';
import { Numbering } from './numbering';
import type { WordPackage } from './package';
import { pagesOf } from './pages';
import { readParagraph } from './paragraphs';
import { PAPER } from './run-format';
import { readBlocks, type FileState } from './story';
import { Styles } from './styles';
import { trackedChangesIn } from './tracked-changes';
import { BlockWriter } from './write-blocks';
import { childOf, findAll, valueOf, type Element } from './xml';

/** A Word file as it was read, with the way back from its text to its runs. */
export interface WordReading {
  document: Document;
  /** The body, then the endnotes. */
  blocks: Block[];
  /** In the order of the text, with those of cells, text boxes and notes. */
  paragraphs: WordParagraph[];
}

const NOWHERE = { page: 1, x: 0, y: 0, width: 0, height: 0 };

/** The draft with its changes accepted. */
export function readWord(file: WordPackage, hash: string): WordReading {
  const state = stateOf(file);
  const background = childOf(file.main.root, 'w:background')?.attributes['w:color'] ?? PAPER;
  const read = (story: Element | undefined): Block[] =>
    readBlocks(story, {
      file: state,
      fields: new Fields(state.numbering),
      tracking: {},
      background,
    });
  const blocks = [read(childOf(file.main.root, 'w:body')), ...state.atEnd].flat();
  const body = written(blocks);
  const { text, paragraphs } = body.lines;
  const pieces = piecesOf(body);
  const pages = pagesOf(pieces, text);
  const changes = trackedChangesIn(body, text);
  const clauses = findClauses(text, paragraphs);

  const margins = (['header', 'footer'] as const).flatMap((kind) =>
    file.related(kind).map(({ root }) => ({ kind, writer: written(read(root)) })),
  );
  const inMargins = <T>(items: T[], place: Partial<T>): T[] =>
    items.map((item) => ({ ...item, ...place }));
  const marginPieces = inMargins(
    margins.flatMap(({ writer }) => piecesOf(writer)),
    { place: undefined },
  );
  const marginChanges = inMargins(
    margins.flatMap(({ writer }) => trackedChangesIn(writer, writer.lines.text)),
    { start: 0, end: 0 },
  );
  const document: Document = {
    hash,
    text,
    boxes: new Uint16Array(4 * text.length),
    hyphenBreaks: [],
    gaps: concealedPassages(pieces).flatMap(({ kind, start }) =>
      kind === 'hidden-text' ? [] : Math.min(start, text.length),
    ),
    doubts: [],
    unticked: findUnticked(text, paragraphs, clauses),
    pages,
    clauses,
    tables: findTables(text, paragraphs),
    furniture: margins
      .map(({ kind, writer }): Furniture => ({ kind, text: writer.lines.text, rect: NOWHERE }))
      .filter((piece) => piece.text),
    findings: findingsIn(file, {
      pieces: [...pieces, ...marginPieces],
      pages,
      changes: [...changes, ...marginChanges],
    }),
    blackBoxes: [],
    signatures: [],
    trackedChanges: changes,
  };
  return { document, blocks, paragraphs: body.paragraphs.map(({ paragraph }) => paragraph) };
}

function stateOf(file: WordPackage): FileState {
  const styles = new Styles(file.related('styles')[0]?.root);
  const sections = findAll(file.main.root, 'w:sectPr');
  // A section says how it starts, and so how the one before it ends.
  const endsPage = (at: number): boolean => valueOf(sections[at + 1], 'w:type') !== 'continuous';
  return {
    styles,
    numbering: new Numbering(file.related('numbering')[0]?.root, styles),
    footnotes: new Notes(file, 'footnote'),
    endnotes: new Notes(file, 'endnote'),
    atEnd: [],
    hasBackdrop: false,
    lastOnPage: new Set(sections.filter((_, at) => endsPage(at))),
    readParagraph,
  };
}

function written(blocks: Block[]): BlockWriter {
  const writer = new BlockWriter();
  writer.write(blocks);
  return writer;
}

/** With a line end after each paragraph, so that concealed paragraphs do not run together. */
function piecesOf({ paragraphs }: BlockWriter): InlinePiece[] {
  return paragraphs.flatMap(({ paragraph: { pieces } }) =>
    pieces[0] ? [...pieces, { role: 'text', text: '\n', look: pieces[0].look }] : [],
  );
}
