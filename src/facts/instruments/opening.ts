import type { Document, Span } from '../../document/document';
import { textOf } from '../../document/places';
import { datesIn, type WrittenDate } from '../text/figures';
import type { TextLine } from '../text/lines';
import { isOriginal, type InstrumentKind, type RecitedInstrument } from './instrument';
import { kindOfTitle, ordinalOf } from './titles';

const RECITALS =
  /^(?:[A-Z]\. |\([A-Z]\) )?(?:whereas\b|(?:r ?e ?c ?i ?t ?a ?l ?s?|background|preliminary statements?)\W*$)/i;
const OPERATIVE =
  /^(?:now,? (?:therefore|this|it is)|(?:agreements?|(?:agreed |operative )?(?:terms|provisions)|it is (?:hereby )?agreed)\W*$)|\bagrees?(?: \w+){0,8} as follows\b/i;
const FIRST_CLAUSE =
  /^(?:(?:section|article|sec\.) )?(?:1|I|first(?=:))(?:\.0?1)?(?:[.:)]?(?:\s(?!\w+ \d{4})|$)|\.(?=[a-z]))/i;
const OPENS = /^(?:whereas\b|this\b.{0,200}\b(?:between|among)\b|dated?\b|parties\b)/i;
const LONGEST_OPENING = 12_000;
const OPENING_WITHOUT_AN_END = 2500;

/** From the first line up to the operative words. */
export function openingOf(lines: TextLine[], whole: Span, kind: InstrumentKind): Span {
  const near = lines.filter(({ start }) => start < whole.start + LONGEST_OPENING);
  const recitals = near.findIndex(({ text }) => RECITALS.test(text));
  const firstClause = near.find(({ text }) => FIRST_CLAUSE.test(text));
  const hasRecitals =
    recitals >= 0 && (near[recitals]?.start ?? 0) < (firstClause?.start ?? Infinity);
  const operative = hasRecitals
    ? near.slice(recitals).find(({ text }) => OPERATIVE.test(text))
    : undefined;
  const limit = whole.start + OPENING_WITHOUT_AN_END;
  const lastOpener = near.findLast(({ text, start }) => start < limit && OPENS.test(text));
  const otherwise = isOriginal({ kind }) ? limit : (lastOpener?.end ?? whole.start);
  const end = operative?.start ?? firstClause?.start ?? otherwise;
  return { start: whole.start, end: Math.min(end, whole.end) };
}

/** The opening without its recitals. */
export function preambleOf(lines: TextLine[], opening: Span): Span {
  const recitals = lines.find(({ text, start }) => start < opening.end && RECITALS.test(text));
  return { start: opening.start, end: recitals?.start ?? opening.end };
}

const NOUN =
  '(?:[Ss]ub-?|[Uu]nder)?(?:[Ll]ease|LEASE|[Aa]greement|[Aa]mendment|[Aa]ddendum|[Dd]eed|[Aa]ssignment|[Gg]uarant(?:y|ee)|[Ll]etter|[Ll]icen[cs]e|[Mm]emorandum|[Mm]odification|[Vv]ariation|[Tt]enancy)';
const TITLE = String.raw`(?:(?:[A-Z][\w/-]*|\d+(?:st|nd|rd|th)|first|second|third|fourth|fifth|side) (?:and )?){0,6}${NOUN}\b(?: (?:No\.|Number|#) ?\w+)?(?:(?: (?:to|of|and)(?: the)?)?(?: [A-Z][\w-]*){0,5} ${NOUN}\b)*`;
const DATED = String.raw`,? (?:dated|made|entered into|with an effective date of|effective)(?: effective| for reference purposes(?: only)?)?(?: as of| on| the)* `;
/** A title, then perhaps its parties or its premises, and then "dated". */
const RECITAL = new RegExp(
  String.raw`(?<![\w“"])(?<title>${TITLE})(?<between>(?: \([^()]{1,60}\))?(?:,? (?:of|for|with|by|between|relating|covering)\b(?:(?!\b${NOUN}\b)[^;\n]){1,200}?)?)${DATED}|\bas (?<verb>amended|varied|assigned|modified) on `,
  'dg',
);
const IS_ITSELF = /\bthis (?:[\w-]+ ){0,2}$/i;
const BLANK_DATE_LENGTH = 40;

/** The instruments that a stretch of text names by their dates. */
export function recitedIn(document: Document, span: Span): RecitedInstrument[] {
  const text = textOf(document, span);
  return [...text.matchAll(RECITAL)].flatMap(({ 0: words, index, groups = {} }) => {
    const { title = groups.verb === 'assigned' ? 'assignment' : 'amendment', between = '' } =
      groups;
    const before = text.slice(Math.max(0, index - BLANK_DATE_LENGTH), index);
    const isNamedAfterIt = /\bto (?:the|that certain) .* Agreement$/.test(title) && !between;
    const isItself =
      /^this\b/i.test(title) || IS_ITSELF.test(before) || /\(this\b|\b(?:is|are)\b/.test(between);
    if (isItself && !isNamedAfterIt) return [];
    const end = span.start + index + words.length;
    const [first] = datesIn(document, {
      start: end,
      end: Math.min(end + BLANK_DATE_LENGTH, span.end),
    });
    const date = first?.start === end ? first : undefined;
    if (!date && !words.includes('dated')) return [];
    const kind =
      /^deed$/i.test(title) && /varied/.test(before)
        ? 'amendment'
        : (kindOfTitle(title) ?? 'other');
    return [
      {
        start: span.start + index,
        end: date?.end ?? end,
        kind,
        title,
        ordinal: ordinalOf(title),
        date,
      },
    ];
  });
}

const OWN_DATE =
  /(?:\b(?:made|dated|entered(?: into)?|executed|signed|effective|that)(?: (?:and|effective|as|of|on|this|the|for reference purposes|only))*,?|(?:^|\n|\t)(?:[\d.]+ |\(?\w\) )?(?:(?:lease|agreement|reference) )?date(?: of (?:this )?(?:lease|agreement))?(?: ?:)?)[\s:_]+$/i;
const ANY_BLANK_DATE = /\b(?:made|dated|entered into)\b[^.\n]{0,30}(?:__|[a-z] , ?\d{4})/i;
/** A trust is known by its date: "the Ames Family Trust dated May 1, 2004". */
const OF_A_TRUST =
  /\b(?:trust|u\/[at]\/?d?)\b(?:(?!\b(?:lease|landlord|tenant|lessor|lessee)\b)[^()])*$/i;
const LEAD_LENGTH = 80;

/** The first date that the preamble gives to the instrument itself. */
export function ownDate(
  document: Document,
  kind: InstrumentKind,
  preamble: Span,
  recited: RecitedInstrument[],
): WrittenDate | undefined {
  const { text } = document;
  const isOwn = ({ start }: Span): boolean =>
    isOriginal({ kind }) &&
    !/\b(?:the|an?|certain) $/i.test(text.slice(Math.max(0, start - 10), start));
  // Within the clauses, "effective" gives the start of the term, and not the date of signing.
  const firstClause = `${textOf(document, preamble)}\n1. `.search(/\n\d\. /);
  const others = recited.filter((each) => !isOwn(each));
  const dates = datesIn(document, preamble).filter(({ start, end }) => {
    if (others.some(({ date }) => date?.start === start)) return false;
    if (OF_A_TRUST.test(text.slice(Math.max(0, start - LEAD_LENGTH), start))) return false;
    if (
      start > preamble.start + firstClause &&
      /\beffective\b[^.]*$/i.test(text.slice(start - 20, start))
    )
      return false;
    if (ANY_BLANK_DATE.test(text.slice(preamble.start, start))) return false;
    const isAlone =
      kind === 'letter' && /^\n\n$/.test((text[start - 1] ?? '\n') + text.charAt(end));
    return (
      isAlone || OWN_DATE.test(text.slice(Math.max(preamble.start, start - LEAD_LENGTH), start))
    );
  });
  // An amendment's title may end in the date of the lease.
  const isInTitle = ({ start }: Span): boolean =>
    !isOriginal({ kind }) &&
    /\b(?:lease|agreement) dated $/i.test(text.slice(Math.max(0, start - 20), start));
  return dates.find((date) => !isInTitle(date)) ?? dates[0];
}
