import type { WordParagraph } from '../../document/word/blocks';
import type { WordReading } from '../../document/word/read-word';
import { childOf, type Element } from '../../document/word/xml';
import { wrap, type RevisionWriter } from './revision-xml';
import { startOfParagraph, type NewParagraph } from './new-clause';
import type { Splice } from './splices';

/** A new paragraph, with the marks of its comment around its words. */
export type CommentedParagraph = NewParagraph & { around?: [string, string] };

const NOT_INHERITED = ['w:rPr', 'w:sectPr', 'w:pPrChange', 'w:pageBreakBefore', 'w:framePr'];
const TRACKED = ['w:ins', 'w:del', 'w:moveFrom', 'w:moveTo', 'w:rPrChange'];

/** The paragraph of the body that a new clause follows, unless the line at `after` is in a table. */
export function paragraphBefore(
  { blocks, paragraphs }: WordReading,
  after: number,
): WordParagraph | undefined {
  const last = paragraphs.findLast(
    (paragraph) =>
      (startOfParagraph(paragraph) ?? Infinity) < after &&
      paragraph.pieces.some(({ source }) => source),
  );
  return last &&
    blocks.includes(last) &&
    !last.runsOn &&
    !childOf(childOf(last.element, 'w:pPr'), 'w:sectPr')
    ? last
    : undefined;
}

/** Tracked paragraphs after `previous`, as splices for the body's source. */
export function insertParagraphs(
  markup: RevisionWriter,
  previous: WordParagraph,
  paragraphs: CommentedParagraph[],
): Splice[] {
  const { element } = previous;
  const insertedMark = (properties: Element | undefined): string =>
    wrap(
      'w:rPr',
      markup.tracked('w:ins') + markup.copy(...without(childOf(properties, 'w:rPr'), TRACKED)),
    );
  const write = ({ like, runs, around = ['', ''] }: CommentedParagraph, mark?: string): string => {
    const properties = childOf(like.element, 'w:pPr');
    const words = runs.map(({ text, model }) => markup.run(text, model)).join('');
    const settings =
      markup.copy(...without(properties, NOT_INHERITED)) + (mark ?? insertedMark(properties));
    return `<w:p>${wrap('w:pPr', settings)}${around[0]}${words && markup.tracked('w:ins', words)}${around[1]}</w:p>`;
  };
  const after = (text: string): Splice => ({ start: element.end, end: element.end, text });
  const own = childOf(element, 'w:pPr');
  if (previous.mark.inserted ?? childOf(own, 'w:pPrChange')) {
    return [after(paragraphs.map((each) => write(each)).join(''))];
  }

  // As when a person presses Enter, the paragraph before gets the new mark, and the last new one
  // takes over the old mark. Rejecting then leaves the next paragraph, or table, untouched.
  const settings = markup.copy(...without(own, ['w:rPr']));
  const last = childOf(paragraphs.at(-1)?.like.element, 'w:pPr');
  const isSetAlike = markup.copy(...without(last, NOT_INHERITED)) === settings;
  const oldMark =
    markup.copy(childOf(own, 'w:rPr')) +
    (isSetAlike ? '' : markup.tracked('w:pPrChange', `<w:pPr>${settings}</w:pPr>`));
  const start = element.children[0]?.start ?? element.end;
  return [
    { start, end: own?.end ?? start, text: wrap('w:pPr', settings + insertedMark(own)) },
    after(
      paragraphs
        .map((each, at) => write(each, at === paragraphs.length - 1 ? oldMark : undefined))
        .join(''),
    ),
  ];
}

function without(properties: Element | undefined, names: string[]): Element[] {
  return properties?.children.filter(({ name }) => !names.includes(name)) ?? [];
}
