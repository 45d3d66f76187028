import type { Document, Span } from '../document/document';
import { overlaps } from '../document/places';
import { changesOf } from './changes';
import type { Instrument } from './instruments/instrument';
import { partyOf } from './parties/party';
import { remember } from './remember';
import { rentOf } from './rent/schedule';
import { areaOf } from './terms/area';
import { endOf } from './terms/end';
import { depositOf } from './terms/security';

/** Words that no longer hold, and the later words that took their place. */
export interface Superseded extends Span {
  by: Span;
  instrument: Instrument;
}

/** The clauses that were replaced or deleted, and the words that set an earlier value, in order. */
export const supersededIn = remember((document: Document): Superseded[] => {
  const replaced = changesOf(document)
    .filter(({ supersedes }) => supersedes)
    .flatMap(({ start, end, instrument, targets }) =>
      targets.map((target) => ({ ...target, by: { start, end }, instrument })),
    );
  const terms = [
    partyOf(document, 'landlord'),
    partyOf(document, 'tenant'),
    endOf(document),
    areaOf(document),
    depositOf(document),
    rentOf(document),
  ];
  const outdated = terms.flatMap(({ history }) =>
    history.flatMap(({ quote: { start, end } }, at) => {
      const next = history[at + 1];
      return next
        ? [
            {
              start,
              end,
              by: { start: next.quote.start, end: next.quote.end },
              instrument: next.instrument,
            },
          ]
        : [];
    }),
  );
  const others = outdated.filter((span) => !replaced.some((other) => overlaps(other, span)));
  return [...replaced, ...others].sort((a, b) => a.start - b.start);
});
