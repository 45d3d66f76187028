import type { Document, Span } from '../../document/document';
import { clausesAt, indexAt } from '../../document/places';
import { sentencesOf } from '../../document/sentences';
import { instrumentAt } from '../instruments/find-instruments';
import { isOriginal, type Instrument } from '../instruments/instrument';
import { remember } from '../remember';
import { linesOf } from './lines';

/** A sentence or a table's row, with where it stands. */
export interface Provision extends Span {
  text: string;
  instrument: Instrument;
  /** The headings of the clauses that it stands in, innermost first. */
  headings: string[];
  /** Whether it is in a later instrument's opening, which tells how things stood before. */
  isRecital: boolean;
}

export const provisionsOf = remember((document: Document): Provision[] => {
  const lines = linesOf(document);
  const counts = ({ start }: Span): boolean => {
    const line = lines[indexAt(lines, start)];
    return !!line && line.start <= start && start < line.end;
  };
  return document.clauses
    .flatMap((clause) => sentencesOf(document.text, clause))
    .filter(counts)
    .map(({ start, end }) => {
      const instrument = instrumentAt(document, start);
      const headings = clausesAt(document, start)
        .filter((clause) => clause.heading && clause.start > instrument.start)
        .map(({ heading }) => heading);
      const isRecital = !isOriginal(instrument) && start < instrument.opening.end;
      return { start, end, text: document.text.slice(start, end), instrument, headings, isRecital };
    });
});

export function provisionAt(document: Document, offset: number): Provision | undefined {
  const provisions = provisionsOf(document);
  const provision = provisions[indexAt(provisions, offset)];
  return provision && provision.start <= offset && offset < provision.end ? provision : undefined;
}
