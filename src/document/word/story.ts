import {
  paragraphsIn,
  shownText,
  type Block,
  type ConcealedText,
  type Revision,
  type EnclosingMarkup,
  type WordCell,
  type WordParagraph,
  type WordTable,
} from './blocks';
import { chosenMarkup } from './drawings';
import type { Fields } from './fields';
import type { Notes } from './notes';
import type { Numbering } from './numbering';
import { shadingOf, UNKNOWN_BACKGROUND, type Background } from './run-format';
import type { Styles } from './styles';
import { childOf, findAll, numberOf, valueOf, type Element } from './xml';

/** What the whole file shares while it is read. */
export interface FileState {
  styles: Styles;
  numbering: Numbering;
  footnotes: Notes;
  endnotes: Notes;
  /** The endnotes that have been referred to so far. */
  atEnd: Block[][];
  /** Whether a drawing lies behind the text of the present page. */
  hasBackdrop: boolean;
  /** The sections that end where their page does. */
  lastOnPage: Set<Element>;
  /** Given here because paragraphs hold text boxes and notes, which hold paragraphs. */
  readParagraph(element: Element, scope: StoryContext, carriesOn: boolean): WordParagraph;
}

/** What holds at one place in the file. */
export interface StoryContext {
  file: FileState;
  fields: Fields;
  tracking: EnclosingMarkup;
  background: Background;
  /** Why nothing here is seen, in a note or a text box that hangs from hidden text. */
  hidden?: ConcealedText;
  /** It is in a note, a text box or a fixed content control, where no edit is made. */
  isFixed?: boolean;
  /** The mark of the note that this is. */
  noteMark?: string;
}

const MOST_COLUMNS = 63;
const REVISIONS: Record<string, [keyof EnclosingMarkup, moved: boolean]> = {
  'w:ins': ['inserted', false],
  'w:cellIns': ['inserted', false],
  'w:moveTo': ['inserted', true],
  'w:del': ['deleted', false],
  'w:cellDel': ['deleted', false],
  'w:moveFrom': ['deleted', true],
};

/** `tracking`, with what those of the elements that are tracked changes add. */
export function trackedBy(
  elements: Element[] | undefined,
  tracking: EnclosingMarkup,
): EnclosingMarkup {
  return (elements ?? []).reduce((outer, { name, attributes }) => {
    const [key, moved] = (name.startsWith('w:') && REVISIONS[name]) || [];
    const revision: Revision = { author: attributes['w:author'] ?? '', moved: moved === true };
    return key ? { ...outer, [key]: revision } : outer;
  }, tracking);
}

/** A content control that is locked, or that Word fills from data kept elsewhere in the file. */
export function isFixedControl(element: Element): boolean {
  const properties = childOf(element, 'w:sdtPr');
  return (
    !!childOf(properties, 'w:dataBinding') ||
    /contentLocked/i.test(valueOf(properties, 'w:lock') ?? '')
  );
}

/** The paragraphs and tables of the body, a cell, a note or a text box. */
export function readBlocks(container: Element | undefined, scope: StoryContext): Block[] {
  const blocks: Block[] = [];
  let carriesOn = false;
  for (const [element, inner] of unwrap(container?.children ?? [], scope, [
    'w:p',
    'w:tbl',
    'w:altChunk',
  ])) {
    const block: Block =
      element.name === 'w:tbl'
        ? readTable(element, inner)
        : scope.file.readParagraph(element, inner, carriesOn);
    blocks.push(block);
    carriesOn =
      block.type === 'paragraph' &&
      block.runsOn &&
      (carriesOn || shownText(block.pieces).trim() !== '');
  }
  return blocks;
}

/** The elements of those names, through any content controls and tracked changes around them. */
function unwrap(
  elements: Element[],
  scope: StoryContext,
  names: string[],
): [Element, StoryContext][] {
  return elements.flatMap((element): [Element, StoryContext][] => {
    if (names.includes(element.name)) return [[element, scope]];
    if (element.name.endsWith('Pr')) return [];
    const inside =
      element.name === 'mc:AlternateContent' ? chosenMarkup(element) : element.children;
    const isFixed = scope.isFixed === true || isFixedControl(element);
    return unwrap(
      inside,
      { ...scope, isFixed, tracking: trackedBy([element], scope.tracking) },
      names,
    );
  });
}

function readTable(table: Element, scope: StoryContext): WordTable {
  const properties = childOf(table, 'w:tblPr');
  const isBanded = scope.file.styles
    .chain(valueOf(properties, 'w:tblStyle'))
    .some((style) => findAll(style, 'w:shd').length > 0);
  const under = isBanded ? UNKNOWN_BACKGROUND : scope.background;
  const background = shadingOf(childOf(properties, 'w:shd'), under);
  const grid = childOf(table, 'w:tblGrid')?.children.filter(({ name }) => name === 'w:gridCol');
  return {
    type: 'table',
    widths: grid?.map(({ attributes }) => numberOf(attributes['w:w']) ?? 0) ?? [],
    rows: unwrap(table.children, { ...scope, background }, ['w:tr']).map((row) => readRow(...row)),
  };
}

function readRow(row: Element, scope: StoryContext): WordCell[] {
  const rowProperties = childOf(row, 'w:trPr');
  const tracking = trackedBy(rowProperties?.children, scope.tracking);
  const background = shadingOf(childOf(childOf(row, 'w:tblPrEx'), 'w:shd'), scope.background);
  const columnsIn = (properties: Element | undefined, name: string, least: number): number =>
    Math.min(
      Math.max(Math.trunc(numberOf(valueOf(properties, name)) ?? least), least),
      MOST_COLUMNS,
    );
  let next = columnsIn(rowProperties, 'w:gridBefore', 0);
  const cells = unwrap(row.children, { ...scope, tracking }, ['w:tc']).map(([cell, inner]) => {
    const properties = childOf(cell, 'w:tcPr');
    const [column, columns] = [next, columnsIn(properties, 'w:gridSpan', 1)];
    next += columns;
    const blocks = readBlocks(cell, {
      ...inner,
      tracking: trackedBy(properties?.children, inner.tracking),
      background: shadingOf(childOf(properties, 'w:shd'), background),
    });
    return { column, columns, blocks };
  });
  dropRepeatedPages(cells);
  return cells;
}

/** Word notes the start of a page in each cell of the row that it cuts. */
function dropRepeatedPages(cells: WordCell[]): void {
  const hasPage = ({ pieces }: WordParagraph): boolean =>
    pieces.some(({ role }) => role === 'page');
  const cut = cells.map(({ blocks }) => paragraphsIn(blocks).filter(hasPage));
  for (const paragraph of cut
    .filter((some) => some.length > 0)
    .slice(1)
    .flat()) {
    paragraph.pieces = paragraph.pieces.filter(({ role }) => role !== 'page');
  }
}
