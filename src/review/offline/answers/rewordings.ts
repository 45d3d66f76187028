import { CONTRACTS, either, LANDLORDS, PLACES, TENANTS } from './topic';

const TERM = String.raw`(?:the|my|our|this) (?:\w+ )?(?:${either(CONTRACTS, 'term')})`;
const PLACE = String.raw`(?:the|my|our|this) (?:\w+ )?(?:${either(PLACES, 'building')})`;
const PARTY = either(LANDLORDS, TENANTS, 'guarantor');

/** Everyday ways to ask for a contract's main terms, and the plain question that each comes to. */
const REWORDINGS: [RegExp, string][] = [
  [
    new RegExp(
      String.raw`^(?:identify|name|state|which (?:entity|company) is) (?=the (?:${PARTY})s?(?: entity)?\W*$)`,
      'i',
    ),
    'Who is ',
  ],
  [/^(?:identify|state) (?=the )|^whats /i, 'What is '],
  [/^which (?:firm|company) is (?=the )/i, 'Who is '],
  [/^within what time\b/i, 'How soon'],
  [/^(?:full |legal )*names? of (?:the )?/i, 'Who is the '],
  [/\b(?:full |legal |registered )+(?=names?\b)/i, ''],
  [new RegExp(String.raw`\b(${PARTY})(?: entity| company)\b`, 'i'), '$1'],
  [new RegExp(String.raw`^who owns ${PLACE}|^who am I renting from`, 'i'), 'Who is the landlord'],
  [/^who (?:guarantees|is guaranteeing)\b.*/i, 'Who is the guarantor?'],
  [/^(?=address of )/i, 'What is the '],
  [new RegExp(String.raw`^where is ${PLACE}(?=\??$)`, 'i'), 'What is the address of the premises'],
  [new RegExp(String.raw`\bfirst day (?=of ${TERM})`, 'i'), 'start date '],
  [new RegExp(String.raw`\b(?:last|final) day (?=of ${TERM})`, 'i'), 'end date '],
  [new RegExp(String.raw`^when is (${TERM}) (?:up|over)\b`, 'i'), 'When does $1 end'],
  [/\b(?:for|in) the (?:year|month|period) (?:starting|beginning|commencing|from)\b/i, 'on'],
  [/\b(?:go|goes|going) up\b/i, 'increase'],
  [/\b(?:runs?|ran) out\b/i, 'expire'],
];

export function reword(question: string): string {
  const reworded = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), question);
  return reworded.replace(/\.$/, '?');
}
