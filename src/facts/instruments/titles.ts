import { findFigures } from '../../quantities/find';
import type { InstrumentKind } from './instrument';

/** The first that fits decides. */
const KINDS: [InstrumentKind, RegExp][] = [
  ['exhibit', /^(?:exhibit|schedule|annex(?:ure)?|appendix|attachment)\b/i],
  [
    'other',
    /\b(?:estoppel|status certificate|subordination|non-?disturbance|memorandum of lease|deposit deed|collateral assignment|assignment of (?:leases and )?rents)\b/i,
  ],
  ['letter', /^notice (?:to tenant )?of (?:change|sale|transfer)\b/i],
  ['guaranty', /\bguarant(?:y|ee)\b(?!.*\bamendment)(?<!amendment.*)/i],
  ['consent', /^(?:\w+['’]?s? )?(?:consent|licen[cs]e) (?:to|for) (?!assign\b)/i],
  ['assignment', /\bassign(?:ment)?\b|\bdeed of transfer\b/i],
  [
    'confirmation',
    /\bcommencement (?:date )?(?:letter|memo|agreement|certificate|notice|confirmation)|\b(?:confirmation|notice|memorandum|acknowledge?ment) of (?:lease |rent )?(?:term|commencement)|\brent review memorandum/i,
  ],
  [
    'amendment',
    /\b(?:amendment|amending|variation|modification)\b|\b(?:extension|renewal|expansion|termination|surrender|deferral|relocation) (?:agreement|of (?:\w+ )?(?:lease|tenancy))|\blease (?:extension|renewal)\b|\bdeed of surrender|\bexercise of (?:\w+ )?option/i,
  ],
  ['rider', /\b(?:rider|addendum)\b/i],
  ['letter', /\b(?:side letter|letter agreement)\b/i],
  ['sublease', /\b(?:sub-?lease|underlease)\b/i],
  ['lease', /\b(?:lease|tenancy|(?:rental|lodger|occupancy|occupation) (?:agreement|contract))\b/i],
  ['contract', /\b(?:agreement|contract|licen[cs]e|deed)\b/i],
];

const MAX_TITLE_LENGTH = 130;
const SMALL_WORD = /^(?:a|an|and|of|to|for|the|in|on|or|by|with|no\.)$/;
/** The label that a filing puts on the whole file: "EX-10.1 …", "Exhibit 10.13". */
const FILING_LABEL = /^(?:EX-\d|exhibit \d+\.\d|exhibit (?:10|99)\b)/i;
const NUMBERED = /^(?:(?:sec(?:tion)?\.?|article|clause|part) [\dIVX]|\(?\w{1,4}[.)] |\d)/i;
const ATTACHMENT_LABEL =
  /^(?:exhibit|schedule|annex(?:ure)?|appendix|attachment) [“"‘]?(?:([A-Z])\1?|\d{1,2}|[IVX]+)(?:[-.]\d)?[”"’]?(?![\w'’])/i;

export function kindOfTitle(title: string): InstrumentKind | undefined {
  return KINDS.find(([, pattern]) => pattern.test(title))?.[0];
}

/** The kind of instrument that a line would be the title of. */
export function titleKindOf(line: string): InstrumentKind | undefined {
  if (line.length > MAX_TITLE_LENGTH || FILING_LABEL.test(line) || /[,;:\]]$|\t\d+$/.test(line)) {
    return undefined;
  }
  const isNumbered = NUMBERED.test(line) && !/^\d+(?:st|nd|rd|th) /i.test(line);
  const isHeadline = line
    .split(/\s/)
    .every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORD.test(word));
  const kind = isHeadline && !isNumbered ? kindOfTitle(line) : undefined;
  return kind === 'exhibit' && !ATTACHMENT_LABEL.test(line) ? undefined : kind;
}

export function ordinalOf(title: string): number | undefined {
  const numbered = /\b(?:amendment|addendum|modification)\b.*?(?:\bno\.?|\bnumber|#) ?(\w+)/i.exec(
    title,
  );
  const written =
    numbered?.[1] ??
    /^(?:the )?([\w-]+) .*\b(?:amendment|addendum|modification|variation)/i.exec(
      title.replace(' ', '  '),
    )?.[1];
  const [figure] = findFigures(written ?? '');
  const isOrdinal = figure?.kind === 'number' && (!!numbered || figure.ordinal);
  return isOrdinal ? figure.amount.valueOf() : undefined;
}

/** What to call an instrument in a sentence. */
export function nameOf(kind: InstrumentKind, title: string): string {
  if (kind === 'lease' || kind === 'sublease') return kind;
  if (kind === 'contract') return 'agreement';
  const label = ATTACHMENT_LABEL.exec(title)?.[0].replace(/[“”"‘’]/g, '');
  const short =
    label ?? title.replace(/ (?:to|of) (?:the )?(?:\S+ ){0,4}(?:sub)?(?:lease|agreement)\b.*/i, '');
  const words = short.split(/\s+/).map((word, at) => {
    const lower = word.toLowerCase();
    if (at > 0 && label) return word;
    return at > 0 && SMALL_WORD.test(lower) && lower !== 'no.'
      ? lower
      : lower.replace(/^./, (first) => first.toUpperCase());
  });
  return words.join(' ') || kind;
}
