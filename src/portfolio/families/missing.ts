import { basename } from 'node:path';
import { filesOf, type FileFamily } from './family';
import type { FileIdentity, SignedPaper } from './identity';

const ORDINALS = 'First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth'.split(' ');
/** A higher number is a misreading, or no count of amendments. */
const MAX_ORDINAL = 60;
const LEFT_OUT = /^(?:Exhibit|Schedule|Annex|Appendix|Rider) /;

/** What a family's files speak of, or imply, and none of them is. */
export function missingFrom(family: Pick<FileFamily, 'lease' | 'later'>): string[] {
  const files = filesOf(family);
  const identities = files.flatMap(({ identity }) => identity ?? []);
  const held = identities.flatMap(({ papers }) => papers);
  const recited = identities.flatMap((identity) => identity.recited);
  const lacking = distinct(recited.filter((paper) => !isAmong(paper, identities)));
  const exhibits = new Set(identities.flatMap(({ exhibits }) => exhibits.held));
  return [
    ...(family.lease ? [] : [missingLease(identities)]),
    ...[...lacking, ...gapsIn([...held, ...lacking])].map(describePaper),
    ...files.flatMap(({ identity, path }) =>
      (identity?.exhibits.missing ?? [])
        .filter((label) => !exhibits.has(label))
        .map((label) => `${label} of ${basename(path)}`),
    ),
  ];
}

/** Whether an entry of `missing` is an attachment, where the others may change the terms. */
export function isAttachment(missing: string): boolean {
  return LEFT_OUT.test(missing);
}

function missingLease([first]: FileIdentity[]): string {
  const name = first?.ofSublease ? 'the sublease' : 'the lease';
  return describePaper({ name, date: first?.leaseDates[0] });
}

/** A paper may be recited by the day it was signed, or by the day it took effect. */
function isAmong(paper: SignedPaper, identities: FileIdentity[]): boolean {
  return identities.some(({ papers, dates, recited, kind }) => {
    const isOwnDate = (date: string): boolean =>
      dates.includes(date) && !recited.some((earlier) => earlier.date === date);
    if (paper.date && kind === paper.kind && isOwnDate(paper.date)) return true;
    return papers.some((held) => isSamePaper(paper, held));
  });
}

function isSamePaper(a: SignedPaper, b: SignedPaper): boolean {
  if (a.ordinal && b.ordinal && a.kind === b.kind) return a.ordinal === b.ordinal;
  return a.date && b.date ? a.date === b.date : a.kind === b.kind;
}

/** Of several recitals of one paper, one that numbers it says the most. */
function distinct(papers: SignedPaper[]): SignedPaper[] {
  const kept: SignedPaper[] = [];
  for (const paper of papers.toSorted((a, b) => Number(!a.ordinal) - Number(!b.ordinal))) {
    if (!kept.some((other) => isSamePaper(paper, other))) kept.push(paper);
  }
  return kept.sort((a, b) => (a.date ?? '').localeCompare(b.date ?? ''));
}

/** A Third Amendment implies two before it. One that has no number may be either. */
function gapsIn(papers: SignedPaper[]): SignedPaper[] {
  const amendments = papers.filter(
    ({ kind, name }) => kind === 'amendment' || /amendment|modification/i.test(name),
  );
  const ordinals = amendments.flatMap(({ ordinal = Infinity }) =>
    ordinal <= MAX_ORDINAL ? ordinal : [],
  );
  const last = Math.max(0, ...ordinals);
  const lastDate = amendments.find(({ ordinal }) => ordinal === last)?.date;
  const unnumbered = amendments.filter(
    ({ ordinal, date }) => !ordinal && !(date && lastDate && date > lastDate),
  );
  return Array.from({ length: last }, (_, at) => at + 1)
    .filter((ordinal) => !ordinals.includes(ordinal))
    .slice(unnumbered.length)
    .map((ordinal) => {
      const word = ORDINALS[ordinal - 1];
      return { kind: 'amendment', name: word ? `${word} Amendment` : `Amendment No. ${ordinal}` };
    });
}

export function describePaper({ name, date }: Pick<SignedPaper, 'name' | 'date'>): string {
  return date ? `${name} dated ${date}` : name;
}
