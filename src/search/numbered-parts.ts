import type { Document, Span } from '../document/document';

/** A stretch whose clauses are numbered from 1: a summary, the body, a work letter, an amendment. */
export interface NumberedPart extends Span {
  /** The words that stand over its first clause, in lower case. */
  title: string;
  /** Whether it is the table of main terms that stands before a far longer body. */
  isSummary: boolean;
}

const FIRST_NUMBER = /^(?:(?:article|section) )?(?:1|I)\.?$/i;
const SUMMARY =
  /summary|basic lease|particulars|(?:basic|key|fundamental) (?:\w+ )?(?:terms|provisions)/;
const TITLE_LINE = 80;
const BODY_TIMES_LONGER = 3;

export function numberedPartsOf({ clauses, text }: Document): NumberedPart[] {
  const starts = [{ start: 0, title: '' }];
  let above: string[] = [];
  for (const { number, heading, start, kind } of clauses) {
    if (kind === 'contents') continue;
    const line = heading || text.slice(start, start + TITLE_LINE).replace(/\n.*/s, '');
    if (FIRST_NUMBER.test(number)) starts.push({ start, title: above.join('\n').toLowerCase() });
    if (/^\d/.test(number) || FIRST_NUMBER.test(number)) above = [];
    else above.push(line);
  }
  return starts.map(({ start, title }, at) => {
    const end = starts[at + 1]?.start ?? text.length;
    const nextLength = (starts[at + 2]?.start ?? text.length) - end;
    const isSummary = SUMMARY.test(title) && nextLength > BODY_TIMES_LONGER * (end - start);
    return { start, end, title, isSummary };
  });
}
