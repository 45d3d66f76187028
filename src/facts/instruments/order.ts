import type { Document } from '../../document/document';
import { remember } from '../remember';
import { instrumentsOf } from './find-instruments';
import { isOriginal, paperOf, type Instrument } from './instrument';

/**
 * The instruments in the order in which they took effect, each with its attachments after it. Where
 * one has no date, they stay as they stand.
 */
export const inOrderOfEffect = remember((document: Document): Instrument[] => {
  const instruments = instrumentsOf(document);
  const later = instruments.map(paperOf).filter((paper) => !isOriginal(paper));
  const areDated = later.every(({ date }) => date);
  const keyOf = (paper: Instrument): string =>
    isOriginal(paper) ? '' : areDated ? (paper.date?.iso ?? '') : 'later';
  return instruments.toSorted((a, b) => keyOf(paperOf(a)).localeCompare(keyOf(paperOf(b))));
});

/** Whether the agreement itself is here, and not only papers that go with it. */
export const hasOriginal = remember((document: Document): boolean =>
  instrumentsOf(document).some(isOriginal),
);

export function isLater(document: Document, instrument: Instrument, than: Instrument): boolean {
  const order = inOrderOfEffect(document);
  return order.indexOf(instrument) > order.indexOf(than);
}

/** Whether its words can change the agreement's terms. */
export function canAmend(instrument: Instrument): boolean {
  const paper = paperOf(instrument);
  if (isOriginal(paper)) return instrument.kind === 'rider';
  return paper.kind !== 'guaranty' && paper.kind !== 'other';
}
