import type { Clause, Span } from '../document';
import { indexAt } from '../places';
import type { LaidOutParagraph } from './paragraph';

const BOX = /[☐☒]/g;
/** Boxes typed as brackets count only in a document that has ticked one of them. */
const BOX_OR_BRACKETS = /[☐☒]|\[ ?[xX✓✔_]? ?\]|\( ?[X✓✔]? \)/g;
const TICKED_BRACKETS = /\[ ?[xX✓✔] ?\]/;
const TICKED = /[☒xX✓✔]/;

/** The options that stand beside an empty tick box. */
export function findUnticked(
  text: string,
  paragraphs: LaidOutParagraph[],
  clauses: Clause[],
): Span[] {
  const pattern = TICKED_BRACKETS.test(text) ? BOX_OR_BRACKETS : BOX;
  if (text.search(pattern) < 0) return [];
  return paragraphs.flatMap((paragraph, at) => {
    const own = text.slice(paragraph.start, paragraph.end);
    return optionsIn(own, pattern).map(({ start, end }) => {
      const option = { start: paragraph.start + start, end: paragraph.start + end };
      if (option.end < paragraph.end) return option;
      const isOnlyBox = !/[\p{L}\d]/u.test(own);
      if (isOnlyBox) return { ...option, end: paragraphs[at + 1]?.end ?? option.end };
      return own.endsWith(':') ? withItsList(option, clauses) : option;
    });
  });
}

function optionsIn(text: string, pattern: RegExp): Span[] {
  const boxes = [...text.matchAll(pattern)].map(({ 0: box, index }) => ({
    start: index,
    end: index + box.length,
    isTicked: TICKED.test(box),
  }));
  const [first, last] = [boxes[0], boxes.at(-1)];
  if (!first || !last) return [];
  const hasWords = (part: string): boolean => /\p{L}{2}|\d{2}/u.test(part);
  const before = text.slice(0, first.start);
  const boxesTrail =
    /\b(?:Yes|No)\s$/.test(before) || (hasWords(before) && !hasWords(text.slice(last.end)));
  return boxes.flatMap((box, at) => {
    if (box.isTicked) return [];
    if (!boxesTrail) return { start: box.start, end: boxes[at + 1]?.start ?? text.length };
    // In "Pets allowed? Yes ☐ No ☒" the question is no part of the first option.
    const question = boxes.length > 1 ? /^.*[?:\t](?=.*\p{L})/u.exec(before) : null;
    return { start: boxes[at - 1]?.end ?? question?.[0].length ?? 0, end: box.end };
  });
}

/** An option that leads in to a list takes the list with it. */
function withItsList(option: Span, clauses: Clause[]): Span {
  const owner = indexAt(clauses, option.start);
  if (clauses[owner]?.end !== option.end) return option;
  let last = owner;
  while ((clauses[last + 1]?.parent ?? -1) >= owner) last++;
  return { start: option.start, end: clauses[last]?.end ?? option.end };
}
