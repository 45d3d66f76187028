import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import { showDate } from '../calendar';
import { uncertain, type Fact } from '../fact';
import { provisionAt } from '../text/provisions';
import { isOriginal, type Instrument, type RecitedInstrument } from './instrument';
import { inOrderOfEffect } from './order';
import { ordinalOf } from './titles';

/**
 * The date of the instrument that some words name: "the lease", "the second amendment", "this
 * agreement". It is the instrument's own or, where that is not here, the one that others recite.
 */
export function dateOfInstrument(document: Document, words: string): Fact<string> {
  const papers = inOrderOfEffect(document).filter(({ attachedTo }) => !attachedTo);
  const ordinal = ordinalOf(/\w+ amendment/.exec(words)?.[0] ?? '');
  const isMeant = (each: Instrument | RecitedInstrument): boolean => {
    if (words.includes('amendment'))
      return each.kind === 'amendment' && (!ordinal || each.ordinal === ordinal);
    return papers.length === 1 && !/lease|original/.test(words)
      ? each === papers[0]
      : isOriginal(each);
  };
  const own = papers.filter(isMeant);
  // A sublease's papers recite the head lease too.
  const isSameKind = ({ kind }: RecitedInstrument): boolean =>
    own.every((paper) => (paper.kind === 'sublease') === (kind === 'sublease'));
  const recited = papers
    .filter((paper) => !isOriginal(paper))
    .flatMap((paper) => paper.recited.filter(isMeant).filter(isSameKind).slice(0, 1));
  const meant = own.length > 1 || own[0]?.date ? own : recited;
  const dates = meant.flatMap(({ date }) => date ?? []);
  const quotes = dates.map((date) => provisionAt(document, date.start) ?? date);
  const [date] = dates;
  if (!date || own.length > 1 || dates.some(({ iso }) => iso !== date.iso))
    return uncertain(quotes);
  return {
    ...uncertain(quotes.slice(0, 1)),
    value: date.iso,
    words: showDate(date.iso, textOf(document, date)),
  };
}
