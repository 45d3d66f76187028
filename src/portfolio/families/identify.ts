import type { Document, Span } from '../../document/document';
import { textOf } from '../../document/places';
import { factsOf } from '../../facts/facts';
import { instrumentAt } from '../../facts/instruments/find-instruments';
import {
  isOriginal,
  type Instrument,
  type RecitedInstrument,
} from '../../facts/instruments/instrument';
import { nameOf, titleKindOf } from '../../facts/instruments/titles';
import type { PartyRole } from '../../facts/parties/named-parties';
import { nameKey } from '../../facts/parties/names';
import { datesIn } from '../../facts/text/figures';
import { hashContent } from '../../store/hash';
import { exhibitsOf } from './exhibits';
import type { FileIdentity, SignedPaper } from './identity';
import { streetsIn, unitsIn } from './premises';

/** A cover, the contents and a summary may stand before a lease's premises. */
const LEASE_FRONT = 14_000;
const LATER_FRONT = 3000;
const RECITAL_LENGTH = 300;
const SIGNATURES = 1500;
const LONGEST_LETTER = 8000;
const SALUTATION = /^(?:dear\b|(?:ladies and )?gentlemen)/im;
const SUBJECT_LINE = /^(?:re|subject|dear)\b/im;
const CAPITALISED = /\p{Lu}[\p{L}\d.'’-]*(?:,? (?:(?:&|and|of) )?[\p{Lu}\d][\p{L}\d.'’-]*)*/gu;
const MAX_NAME_WORDS = 8;
const MAX_NAMES = 400;

const TENANT_ROLES: PartyRole[] = ['tenant', 'subtenant'];
const LANDLORD_ROLES: PartyRole[] = ['landlord', 'sublandlord'];

export function identify(document: Document): FileIdentity {
  const facts = factsOf(document);
  const first = instrumentAt(document, 0);
  const papers = facts.instruments.filter(({ attachedTo }) => !attachedTo);
  const parties = papers.flatMap((paper) => facts.partiesNamedIn(paper));
  const self = selfOf(document, first);
  const isLater = !isOriginal({ kind: self.kind });
  const ofSublease =
    /\b(?:sub-?|under)lease\b/i.test(first.title) ||
    (isLater && first.recited.some(({ kind }) => kind === 'sublease'));
  const named = (roles: PartyRole[]): string[] => {
    const wanted =
      ofSublease && parties.some(({ role }) => role === roles[1]) ? roles.slice(1) : roles;
    return unique(
      parties.filter(({ role }) => wanted.includes(role)).map(({ name }) => nameKey(name)),
    );
  };

  const reach = Math.max(first.opening.end, isLater ? LATER_FRONT : LEASE_FRONT);
  const front = { start: 0, end: Math.min(reach, document.text.length) };
  const text = textOf(document, front);
  const scope = {
    from: self.kind === 'letter' ? Math.max(0, text.search(SUBJECT_LINE)) : 0,
    spread: isLater ? RECITAL_LENGTH : Infinity,
  };
  const end: Span = { start: Math.max(front.end, first.end - SIGNATURES), end: first.end };
  const leases = first.recited.filter(({ kind }) =>
    ofSublease ? kind === 'sublease' : isOriginal({ kind }),
  );
  return {
    ...self,
    isLater,
    ofSublease,
    textHash: hashContent(document.text.replace(/\s+/g, '')),
    leaseDates: leaseDatesOf(leases, self),
    dates: unique([front, end].flatMap((span) => datesIn(document, span)).map(({ iso }) => iso)),
    tenants: named(TENANT_ROLES),
    landlords: named(LANDLORD_ROLES),
    assignors: named(['assignor']),
    assignees: named(['assignee']),
    names: namesIn(document.text.slice(0, isLater ? reach : 0), parties),
    streets: streetsIn(text, scope),
    units: unitsIn(text, scope),
    papers: [self, ...papers.filter((paper) => paper !== first).map(paperFrom)],
    recited: papers
      .filter((paper) => (paper === first ? isLater : !isOriginal(paper)))
      .flatMap(({ recited }) => recited)
      .filter((paper) => !isOriginal(paper))
      .map(paperFrom),
    exhibits: exhibitsOf(document),
  };
}

/**
 * A file with no lease's title is taken for a lease. It is none where it starts as an exhibit or a letter, or
 * where it recites a lease of an earlier date, as a notice or a plain "Agreement" does.
 */
function selfOf(document: Document, first: Instrument): SignedPaper & Pick<Instrument, 'kind'> {
  const paper = paperFrom(first);
  if (!isOriginal(first) || /lease|tenancy/i.test(first.title)) return paper;
  const [heading = ''] = document.text.split('\n', 1);
  if (first.kind === 'lease' && titleKindOf(heading) === 'exhibit') {
    return { ...paper, kind: 'exhibit', name: nameOf('exhibit', heading) };
  }
  const isShort = document.text.length < LONGEST_LETTER;
  if (first.kind === 'lease' && isShort && SALUTATION.test(document.text)) {
    const date = paper.date ?? datesIn(document, first)[0]?.iso;
    return { kind: 'letter', name: 'letter', date };
  }
  const followsLease = first.recited.some(
    ({ kind, title, date }) => kind === 'lease' && /^\P{Ll}|^lease/u.test(title) && date,
  );
  const title = first.title || (heading.length < 80 ? heading : 'Agreement');
  return followsLease ? { ...paper, kind: 'other', name: nameOf('other', title) } : paper;
}

/** A lease that is recited as a lease comes before any other agreement. */
function leaseDatesOf(recited: RecitedInstrument[], self: SignedPaper): string[] {
  const leases = recited.filter(({ kind }) => kind !== 'contract');
  const dates = (leases.length > 0 ? leases : recited).flatMap(({ date }) => date?.iso ?? []);
  return unique(self.kind === 'lease' ? dates.filter((date) => date !== self.date) : dates);
}

function paperFrom(paper: Instrument | RecitedInstrument): SignedPaper & Pick<Instrument, 'kind'> {
  const { kind, title, ordinal, date } = paper;
  return { kind, name: nameOf(kind, title), ordinal, date: date?.iso };
}

/** A name may stand anywhere in a run of capitalised words, so each stretch of the run is kept. */
function namesIn(text: string, parties: { name: string }[]): string[] {
  const stretches = (text.match(CAPITALISED) ?? []).flatMap((run) => {
    const words = run.split(' ').slice(0, 2 * MAX_NAME_WORDS);
    return words.flatMap((_, first) =>
      words
        .slice(first, first + MAX_NAME_WORDS)
        .map((_word, more) => words.slice(first, first + more + 1))
        .filter(({ length }) => length > 1)
        .map((stretch) => nameKey(stretch.join(' '))),
    );
  });
  return unique([...parties.map(({ name }) => nameKey(name)), ...stretches]).slice(0, MAX_NAMES);
}

function unique(keys: string[]): string[] {
  return [...new Set(keys)].filter(Boolean);
}
