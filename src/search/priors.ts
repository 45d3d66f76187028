import type { Clause, Document } from '../document/document';
import { textOf } from '../document/places';
import type { IndexedPassage } from './units';

const BY_KIND: Record<Clause['kind'], number> = { clause: 1, heading: 0.3, contents: 0.2 };
const COMMENTARY = 0.65;
/** The operative terms come first; exhibits, forms and notes come last. */
const AT_THE_END = 0.8;

const NOTE = /^(?:guidance|explanatory|drafting)(?: notes?)?\b|^notes?\b ?[:–—-]/i;
const PARTY = /\b(?:[Tt]he|[Aa]) ([Ll]andlord|[Tt]enant|[Ll]ess(?:or|ee)|[Ll]icens(?:or|ee))\b/g;
/** With fewer, the document does not capitalise its parties at all. */
const MIN_CAPITALISED_PARTIES = 20;
const UNITS_EITHER_SIDE = 3;

/** How likely each unit is to be what anyone wants, whatever they ask. */
export function priorsOf(document: Document, units: IndexedPassage[]): Float32Array {
  const texts = units.map((unit) => textOf(document, unit));
  const commentary = commentaryIn(texts);
  return Float32Array.from(units, ({ clause, section, start }, at) => {
    const isNote =
      commentary[at] === true || NOTE.test(section.heading) || NOTE.test(texts[at] ?? '');
    const place = 1 - ((1 - AT_THE_END) * start) / document.text.length;
    return BY_KIND[clause.kind] * (isNote ? COMMENTARY : 1) * place;
  });
}

/** Where the clauses say "the Tenant", a stretch that says "the tenant" only explains them. */
function commentaryIn(texts: string[]): boolean[] {
  const counts = texts.map((text) => {
    const parties = [...text.matchAll(PARTY)];
    const capitalised = parties.filter(([, party = '']) => /^[A-Z]/.test(party)).length;
    return { capitalised, lead: capitalised - (parties.length - capitalised) };
  });
  const capitalised = counts.reduce((sum, count) => sum + count.capitalised, 0);
  if (capitalised < MIN_CAPITALISED_PARTIES) return [];
  return counts.map((count, at) => {
    const around = counts.slice(Math.max(0, at - UNITS_EITHER_SIDE), at + UNITS_EITHER_SIDE + 1);
    return count.capitalised === 0 && around.reduce((sum, { lead }) => sum + lead, 0) < 0;
  });
}
