import { unreadPages } from '../../document/describe';
import type { Document } from '../../document/document';
import { factsOf } from '../../facts/facts';
import { isOriginal } from '../../facts/instruments/instrument';
import { count, listPages, shorten } from '../../runtime/wording';
import { outlineOf, type OutlineEntry } from '../lookups/outline';
import { describeInstrument, fileNameAt } from './show-passages';

const HEADING_LENGTHS = [60, 32, 22, 14];
const OPENING_LENGTH = 120;
const NOTE_LENGTH = 200;
const INSTRUMENTS_LENGTH = 700;

/** What the model must know of the contract as a whole: its size, its gaps, and its instruments. */
export function describeDocument(document: Document): string {
  const unread = unreadPages(document);
  const { missing } = outlineOf(document);
  const papers = factsOf(document).instruments.filter(({ attachedTo }) => !attachedTo);
  const names = papers.map((paper) => {
    const file = fileNameAt(document, paper.start);
    return describeInstrument(paper) + (file ? ` (${file})` : '');
  });
  return [
    `${count(document.pages.length, 'page')}.`,
    unread.length > 0 && `Not readable: ${shorten(listPages(unread), NOTE_LENGTH)}.`,
    missing.length > 0 && `Referred to, but not here: ${shorten(missing.join(', '), NOTE_LENGTH)}.`,
    papers.length > 1 &&
      `Instruments, earliest first: ${shorten(names.join('; '), INSTRUMENTS_LENGTH)}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** That, with headings from the first to the last: as many levels, and as much of each, as fit. */
export function describeOutline(document: Document, room: number): string {
  const opening = shorten(document.text.slice(0, 2 * OPENING_LENGTH), OPENING_LENGTH);
  const about = `${describeDocument(document)}\nIt begins: ${opening}`;
  return `${about}\n${fitHeadings(document, room - about.length)}`.trim();
}

function fitHeadings(document: Document, room: number): string {
  const { entries } = outlineOf(document);
  const depths = [...new Set(entries.map(({ depth }) => depth))].sort((a, b) => b - a);
  const outermost = entries.filter(({ depth }) => depth === depths.at(-1));
  const numbered = outermost.filter(({ number, heading }) => number && heading);
  const tries = [
    ...depths.map((deepest) => ({
      some: entries.filter(({ depth }) => depth <= deepest),
      length: HEADING_LENGTHS[0],
    })),
    ...HEADING_LENGTHS.flatMap((length) => [outermost, numbered].map((some) => ({ some, length }))),
  ].filter(({ some }) => some.length > 0);
  let list = '';
  for (const { some, length } of tries) {
    list = listHeadings(document, some, length);
    if (list.length <= room) return list;
  }
  const rest = ' (call outline for the rest)';
  return list && room > rest.length ? shorten(list, room - rest.length) + rest : '';
}

function listHeadings(document: Document, entries: OutlineEntry[], length = Infinity): string {
  const facts = factsOf(document);
  return entries
    .map(({ number, heading, start }, at) => {
      const instrument = facts.instrumentAt(start);
      const isNew = at > 0 && instrument !== facts.instrumentAt(entries[at - 1]?.start ?? 0);
      const title = isNew && !isOriginal(instrument) ? `[${instrument.name}] ` : '';
      return `${title}${number} ${shorten(heading, length)}`.trim();
    })
    .join('; ');
}
