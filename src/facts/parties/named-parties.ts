import type { Document, Span } from '../../document/document';
import { textOf } from '../../document/places';
import { isOriginal, type Instrument } from '../instruments/instrument';
import { inOrderOfEffect } from '../instruments/order';
import { remember } from '../remember';
import { definedTermsOf, type DefinedTerm } from '../text/defined-terms';
import { entriesOf } from '../text/entries';
import { datesIn } from '../text/figures';
import { within } from '../text/lines';
import { nameAtStart, nameKey } from './names';

const ROLES = [
  ['head landlord', /^(?:head|prime|master|superior|over) ?(?:landlord|lessor)$/],
  ['sublandlord', /^sub-?(?:landlord|lessor)$/],
  ['subtenant', /^(?:sub-?|under)(?:tenant|lessee)$/],
  [
    'landlord',
    /^(?:landlord|lessor|(?:unit |property )?owner|householder|housing provider|proprietor)$/,
  ],
  ['tenant', /^(?:tenant|lessee|resident|lodger|renter|leaseholder)$/],
  ['guarantor', /^(?:guarantor|surety|indemnifier)$/],
  ['assignor', /^assignor$/],
  ['assignee', /^assignee$/],
] as const;

export type PartyRole = (typeof ROLES)[number][0];

/** One place where an instrument says who has a role. The span is the words to quote. */
export interface NamedParty extends Span {
  role: PartyRole;
  name: string;
}

/** Parties are named near the start; a cover, the contents and a summary may come first. */
const FRONT_LENGTH = 14_000;
const OPENING_LENGTH = 6000;
const LONGEST_DESCRIPTION = 500;
const BEFORE_A_NAME =
  /\b(?:between|among|amongst|(?:given|made|executed|entered into|guaranteed) by|in favou?r of|leased to|lease with|(?:leases|lets|rents|demises|let|hereby lease)\b[^“"()]{0,120}? (?:un)?to)\b:?|\bparties[.:]|\bparty of the \w+ part:|(?<=\n)Name:(?=[^]*\n$)|\((?:\d|ii?)\)|(?<=\n)[A-E]\. (?=\S+ )|(?<=\d{4}, )by\b(?! and)|\bwhereas,?|\bpresents,? that\b/gi;
const JOINER =
  /^[\s,;:.)]*(?:(?:an?|having|whose|with)\b(?:[^\n]*?[,;\n]\s*|[^\n]*? )(?=and\b))?(?:(?:and|to|by)\b[\s,:-]*)?(?:(?:landlord|tenant|lessor|lessee)(?:\(s\)|s)?:\s*|\(name\) |(?:you|us), the \w+(?:\(s\))?[,:] )?/i;

/** A role before its name: "LANDLORD Acme Rentals LLC", "between us, the landlord: Acme Ltd". */
const ROLE_FIRST =
  /^([A-Z]{5,11}(?:\(S\))?) (?=\p{Lu}\p{Ll}(?:(?! and )[^\t\n])*$)|\b(?:between|[Aa]nd)(?: us,| you,)? the (\w+(?:\([Ss]\))?)(?: \([^()]*\))?:\s/gmu;
/** Plain-language leases call the landlord "we" and the tenant "you". */
const PRONOUNS: Record<string, PartyRole> = { we: 'landlord', you: 'tenant' };

/** Words of a description which show that the first name in it is not the party, or not all of it. */
const NAMES_ANOTHER =
  /\b(?:agent|attorney|manager) (?:for|of)\b|\bon behalf of\b|(?<!c\/o [^,]*) and (?!(?:Wales|State|County)\b)\p{Lu}\S+ \p{Lu}|^, \p{Lu}[^,]* (?:LLC|Inc|L\.?P|Ltd|Limited)\b/u;

export function roleOf(label: string): PartyRole | undefined {
  const bare = label
    .toLowerCase()
    .replace(
      /^(?:the |ground |(?:full )?names?(?:\(s\))? of (?:the )?)|(?:['’]s?)? (?:full |legal )?names?(?:\(s\))?$/g,
      '',
    )
    .replace(/(?:\(s\)|\/s|s)$/, '')
    .replace(/ ?\/.*/, '');
  return ROLES.find(([, pattern]) => pattern.test(bare))?.[0];
}

function roleInAssignment(term: string): PartyRole | undefined {
  if (
    /^(?:(?:original|existing|outgoing|current) (?:tenant|lessee)|seller|transferor)$/i.test(term)
  )
    return 'assignor';
  return /^(?:(?:new|incoming) (?:tenant|lessee)|buyer|purchaser|transferee)$/i.test(term)
    ? 'assignee'
    : undefined;
}

/** Whom an instrument names, in its parties clause or against a label, in order. */
export function partiesNamedIn(document: Document, instrument: Instrument): NamedParty[] {
  const { start, opening } = instrument;
  const front = {
    start,
    end: Math.min(instrument.end, Math.max(opening.end, start + FRONT_LENGTH)),
  };
  const terms = within(definedTermsOf(document), front);
  const pronouns = terms.filter((each) => PRONOUNS[each.term.toLowerCase()]);
  const isPlain =
    instrument.kind === 'lease' &&
    pronouns.length === 2 &&
    !pronouns.some((each) => /agent|manager|guarant/i.test(textOf(document, each)));
  const roleFor = ({ term }: DefinedTerm): PartyRole | undefined =>
    roleOf(term) ??
    (instrument.kind === 'assignment' ? roleInAssignment(term) : undefined) ??
    (isPlain ? PRONOUNS[term.toLowerCase()] : undefined);
  const tags = terms.filter((each) => roleFor(each) ?? /^address/i.test(each.term));
  const tagged = tags.flatMap((term, at) => {
    const role = roleFor(term);
    return (role && partyBefore(document, term, role, tags[at - 1], start)) ?? [];
  });
  const labelled = within(entriesOf(document), front).flatMap((entry) => {
    const role = roleOf(entry.label);
    const name = role && nameAtStart(textOf(document, entry.value));
    // A later paper's signature block may misspell a name, so only its opening can bring a new one.
    const isSignature = !isOriginal(instrument) && entry.start > opening.end && opening.end > start;
    if (
      !role ||
      !name?.includes(' ') ||
      (isSignature && !nameKey(textOf(document, opening)).includes(nameKey(name)))
    )
      return [];
    return [{ role, name, start: entry.start, end: entry.value.start + name.length }];
  });
  const introduced = [...textOf(document, front).matchAll(ROLE_FIRST)].flatMap((match) => {
    const from = start + match.index + match[0].length;
    const role = roleOf(match[1] ?? match[2] ?? '');
    const name = nameAtStart(document.text.slice(from, from + LONGEST_DESCRIPTION));
    return role && name?.includes(' ')
      ? [{ role, name, start: start + match.index, end: from + name.length }]
      : [];
  });
  return [...tagged, ...labelled, ...introduced].sort((a, b) => a.start - b.start);
}

/** Whether it opens by speaking of a sublandlord, which says more than its title. */
export const hasSublandlord = remember(({ text }: Document) =>
  /\bsub-?(?:landlord|lessor)\b/i.test(text.slice(0, OPENING_LENGTH)),
);

/** An amendment that stands alone may be a sublease's. */
export function mayBeSublease(document: Document): boolean {
  return hasSublandlord(document) || inOrderOfEffect(document).find(isOriginal)?.kind !== 'lease';
}

/** A party's description starts after "between", the party before it or the date, or on a line. */
function partyBefore(
  document: Document,
  term: DefinedTerm,
  role: PartyRole,
  previous: DefinedTerm | undefined,
  floor: number,
): NamedParty | undefined {
  const { text } = document;
  // `by, as "Landlord", ACME LLC` gives the role first.
  if (
    /\b(?:by|and|between),? as $/i.test(text.slice(Math.max(0, term.start - 12), term.start + 3))
  ) {
    const start = term.end + (/^,? */.exec(text.slice(term.end, term.end + 3))?.[0].length ?? 0);
    const name = nameAtStart(
      text.slice(start, start + LONGEST_DESCRIPTION).replace(/,? and as\b.*/is, ''),
    );
    return name ? { role, name, start: term.start, end: start + name.length } : undefined;
  }
  const reach = Math.max(floor, term.start - LONGEST_DESCRIPTION);
  const stretch = text.slice(reach, term.start);
  const openers = [
    ...[...stretch.matchAll(BEFORE_A_NAME)].map(
      ({ 0: words, index }) => reach + index + words.length,
    ),
    ...[...stretch.matchAll(/(?<=\n(?:- )?)(?:and|AND)\b/g)].map(({ index }) => reach + index),
    previous?.end ?? -1,
  ].filter((offset) => offset >= reach);
  const lineStart = text.lastIndexOf('\n', term.start - 2) + 1;
  const date = datesIn(document, { start: Math.max(reach, lineStart), end: term.start })[0];
  const from = openers.length > 0 ? Math.max(...openers) : (date?.end ?? lineStart);
  if (from < reach) return undefined;
  const start = from + (JOINER.exec(text.slice(from, term.start))?.[0].length ?? 0);
  const name = nameAtStart(text.slice(start, term.start));
  const rest = text.slice(start + (name?.length ?? 0), term.start);
  // In "between A and B (the Tenant)", A is the other party.
  const isBoth =
    /between\W*$/i.test(text.slice(reach, start)) &&
    / and /.test(name ?? '') &&
    !/^\W*(?:and|an?|of|whose|having)\b/i.test(text.slice(term.end, term.end + 12));
  return name &&
    !isBoth &&
    !NAMES_ANOTHER.test(rest.replace(/\b(?:formerly|f\/k\/a|successor)\b.*/s, ''))
    ? { role, name, start, end: term.end }
    : undefined;
}
