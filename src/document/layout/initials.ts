import { boxAround, middleOf } from '../boxes';
import { parseLabel } from '../clauses/labels';
import { linesOf, type PrintedLine } from './lines';
import type { PaintedPhrase } from './phrases';
import type { Sheet } from './sheet';

const LETTERS = String.raw`(?:\p{Lu}\.? ?){1,3}\p{Lu}\.?`;
const PARTY = String.raw`(?:sub)?(?:landlord|tenant|lessor|lessee)|guarantor|resident|owner|agent|buyer|seller`;
const CAPTION = /\binitials?\b|\bDS\b/i;
const INITIALS = new RegExp(`^(?:${LETTERS}|[Ii]nitials?:?)$`, 'u');
const IN_CAPTION = new RegExp(
  String.raw`\b(?:(?:${PARTY})(?:['’]?s['’]?|\(s\))?|initials?|here|please|of)(?!\w)|\/s\/`,
  'gi',
);
const SIGNED_OR_BLANK = new RegExp(String.raw`^(?:${LETTERS}(?!\p{L})|[\s_.:/()[\]])*$`, 'u');
const SHORT_WORD = /^(?:AND|OR|NB|VAT|TBC|NIL|YES|NO|N\.B\.)$/;
const LONGEST_LINE = 60;
/** As shares of the page's height. */
const RUNNING_MARGIN = 0.07;
const FOOT = 0.8;
/** Initials in the body are left there, unless they stand on so many pages that they are a footer. */
const REPEATED = { least: 3, share: 0.3 };

/** Takes out the initials that stand in the margin beside the text, and returns them. */
export function takeMarginInitials(sheet: Sheet): PrintedLine[] {
  const isInitials = (phrase: PaintedPhrase): boolean => {
    const text = phrase.words.length <= 3 ? phrase.words.map((word) => word.text).join(' ') : '';
    return (
      INITIALS.test(text) && !SHORT_WORD.test(text) && !parseLabel(text) && !/^[IVX]+$/.test(text)
    );
  };
  const phrases = sheet.lines.flatMap((line) => line.phrases);
  const candidates = new Set(phrases.filter(isInitials));
  if (candidates.size === 0) return [];
  const body = phrases.filter((phrase) => {
    const depth = middleOf(phrase) / sheet.height;
    return !candidates.has(phrase) && depth > RUNNING_MARGIN && depth < 1 - RUNNING_MARGIN;
  });
  const { left, right } = boxAround(body);
  // A table's narrow column is painted with its rows, and a stamp after them or before.
  const isStamped = (stamp: PaintedPhrase): boolean =>
    body.every(({ order }) => order < stamp.order) ||
    !body.some(({ words }) => words[0]?.run.font.id === stamp.words[0]?.run.font.id);
  const stamps = [...candidates].filter(
    (phrase) => (phrase.right < left || phrase.left > right) && isStamped(phrase),
  );
  if (stamps.length === 0 || body.length === 0) return [];
  sheet.lines = linesOf(phrases.filter((phrase) => !stamps.includes(phrase)));
  return linesOf(stamps);
}

/** The lines that only initial a page: at its foot, or wherever its old foot now lies. */
export function findInitialLines(sheets: Sheet[]): PrintedLine[] {
  const blocks = sheets.flatMap((sheet) => blocksOn(sheet).map((lines) => ({ sheet, lines })));
  const hasCaption = ({ lines }: { lines: PrintedLine[] }): boolean =>
    lines.some(({ text }) => CAPTION.test(text));
  const captioned = new Set(blocks.filter(hasCaption).map(({ sheet }) => sheet));
  const isFooter = captioned.size >= Math.max(REPEATED.least, REPEATED.share * sheets.length);
  return blocks.flatMap((block) => {
    const { sheet, lines } = block;
    const isAtFoot = lines.at(-1) === sheet.lines.at(-1);
    if (hasCaption(block)) return isFooter || (isAtFoot && isLow(lines, sheet)) ? lines : [];
    return isAtFoot && isLow(lines, sheet) ? lines.filter((line) => isStamp(line, sheet)) : [];
  });
}

function blocksOn({ lines }: Sheet): PrintedLine[][] {
  const blocks: PrintedLine[][] = [];
  lines.forEach((line, at) => {
    const { text } = line;
    if (text.length > LONGEST_LINE || !SIGNED_OR_BLANK.test(text.replace(IN_CAPTION, ''))) return;
    const block = blocks.at(-1);
    if (block && block.at(-1) === lines[at - 1]) block.push(line);
    else blocks.push([line]);
  });
  return blocks;
}

function isLow(lines: PrintedLine[], { height }: Sheet): boolean {
  return lines.every(({ bottom }) => bottom > FOOT * height);
}

/** Bare initials that stand apart from the text above, and not where its next line would start. */
function isStamp(line: PrintedLine, { lines }: Sheet): boolean {
  const cells = line.text.split('\t');
  if (!cells.every((cell) => INITIALS.test(cell) && !SHORT_WORD.test(cell))) return false;
  const above = lines[lines.indexOf(line) - 1];
  const font = line.words[0]?.run.font.id;
  const isOtherFont = !above?.words.some(({ run }) => run.font.id === font);
  return !above || isOtherFont || line.top - above.bottom > line.size;
}
