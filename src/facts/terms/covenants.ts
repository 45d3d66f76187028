import type { Document, Span } from '../../document/document';
import { changesTo } from '../changes';
import { paperOf } from '../instruments/instrument';
import { provisionsOn } from '../text/mentions';

const TENANT = String.raw`\b(?:tenant|lessee|subtenant)\b`;
const LANDLORD = String.raw`\b(?:landlord|lessor)\b`;
const MUST = String.raw`(?:,? [^.;,]{0,50},)? (?:shall|will|must|agrees to)(?:,? [^.;]{0,70}?)? `;
const REPAIR = String.raw`(?:repair|maintain|keep|make [^.;]{0,30}repairs)\b[^.;]{0,160}\b(?:repair|condition|order|roof|structur)`;

/** Terms that have no one value, by the sentence that sets each out. */
const COVENANTS = {
  assignment: {
    heading: /assign|sublet|transfer|alienation/i,
    words: String.raw`${TENANT}[^.;]{0,40}\b(?:shall|will|may|must) (?:not|neither)\b[^.;]{0,160}\b(?:assign|sublet|sublease|underlet)`,
  },
  changeOfControl: {
    heading: /assign|sublet|transfer|control/i,
    words: String.raw`\bchange (?:in|of) (?:\w+ )?control\b|\b(?:transfer|sale)\b[^.;]{0,120}\b(?:majority|controlling|percent|%)[^.;]{0,60}\b(?:stock|shares|interests?|voting)`,
  },
  tenantsRepairs: { heading: /repair|mainten|care of|condition/i, words: TENANT + MUST + REPAIR },
  landlordsRepairs: {
    heading: /repair|mainten|services|landlord/i,
    words: LANDLORD + MUST + REPAIR,
  },
};

export type Covenant = keyof typeof COVENANTS;

/** The first such sentence of each instrument, the latest first, each after what has changed it. */
export function covenantOf(document: Document, covenant: Covenant): Span[] {
  const { heading, words } = COVENANTS[covenant];
  const pattern = new RegExp(words, 'i');
  const found = provisionsOn(document, pattern).filter(
    ({ text, headings }) => pattern.test(text) && heading.test(headings.join()),
  );
  return [...Map.groupBy(found, ({ instrument }) => paperOf(instrument)).values()]
    .flatMap((provisions) => provisions.slice(0, 1))
    .toReversed()
    .flatMap((provision) => [...changesTo(document, provision), provision]);
}
