import type { Document } from '../../document/document';
import type { Fact, Statement } from '../fact';
import { isBase } from '../instruments/instrument';
import { remember } from '../remember';
import { settle } from '../settle';
import type { TermSubject } from '../later/subjects';
import { labelOf, provisionsOn } from '../text/mentions';
import { opensEntry, type Provision } from '../text/provisions';
import { counts, OTHER_SPACE, PREMISES_LABEL } from './premises';

const STREET_TYPES =
  'Street|St|Avenue|Ave|Road|Rd|Drive|Dr|Boulevard|Blvd|Lane|Ln|Way|Parkway|Pkwy|Place|Pl|Court|Ct|Circle|Highway|Hwy|Pike|Plaza|Square|Terrace|Trail|Row|Walk|Close|Crescent|Gardens|Grove|Hill|Mews|Wynd|Path|Alley|Loop|Turnpike|Freeway|Expressway|Broadway|Center|Park|Route';
const UNIT_NAME = String.raw`(?:(?:Suite|Ste\.?|Flat|Apartment|Apt\.?|Unit|Store|Room|Loft|Bay) (?:No\. ?|#)?[A-Z]?-?\d+[A-Z]?\b|(?:Suite|Flat|Apartment|Unit) [A-Z]\b)(?!,? (?:and |& )[A-Z]?\d*\b|, [A-Z],)`;
const PLACE = String.raw`(?:(?:St\.|Ft\.|\p{Lu}[\p{L}’'-]+)(?: (?:upon |on |of )?(?!\S+:)\p{Lu}[\p{L}’'-]+(?![\p{L}\d])){0,3})`;
const STREET_WORD = String.raw`(?:\p{Lu}[\p{L}’'-]*\.?|\d+(?:st|nd|rd|th)|(?<=\b[NS][EW] )\d+)`;
/** It ends in "Street" or the like, or else a town and a state follow it. */
const STREET = String.raw`(?:\d+[A-Z]?(?:-\d+)?|One|Two|Three) (?:(?:${STREET_WORD} ){0,4}(?:${STREET_TYPES})\b(?:(?<=Highway|Route|Road) \d{1,4}\b)?|(?<=\d\d )(?:${STREET_WORD} ){0,2}${STREET_WORD}(?=, ${PLACE}, \p{Lu}))`;
const ADDRESS = new RegExp(
  String.raw`(?:(?:${UNIT_NAME}), (?:${PLACE}, )?)?(?<![\d,.$-])(?<street>${STREET})(?: (?:North|South|East|West|[NS][EW])\b)?\.?(?:,? (?:${UNIT_NAME})| ${PLACE}(?=, ${PLACE},? \d{5}))?(?:[,\n] ?(?!\S+:|Suite)${PLACE}(?![\p{L}\d])){0,3}(?:,? (?:\d{5}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})\b)?`,
  'gu',
);
const SOMEONES_ADDRESS =
  /\b(?:having|whose|former(?:ly)?|previous(?:ly)?|(?:now|currently|presently) (?:occupies|leases)|residing|resides|offices? (?:is )?(?:located )?at|place of business|c\/o|care of|notices?|mailing address of|registered)\b[^()]*$/i;

const MOVE: TermSubject = {
  name: /\b(?:relocat\w+|(?:substitut\w+|new) (?:premises|space|suite))\b/i,
  words: /\bmoves? (?:\w+ ){0,3}to\b/i,
  figures: ['space'],
};

export const addressOf = remember((document: Document): Fact<string> => {
  const candidates = provisionsOn(
    document,
    /premises|property|building|dwelling|address|\b(?:leases|lets|rents|demises|home|apartment)\b|relating to/i,
  )
    .filter(
      (provision) =>
        counts(document, provision) && (isBase(provision.instrument) || provision.isRecital),
    )
    .flatMap((provision) => addressIn(document, provision));
  const best = Math.min(...candidates.map(({ rank }) => rank));
  return settle(document, {
    statements: candidates.filter(({ rank }) => rank === best),
    subject: MOVE,
  });
});

/** The premises' own address comes before that of the building they are in. */
function addressIn(
  document: Document,
  provision: Provision,
): (Statement<string> & { rank: number })[] {
  const label = labelOf(provision);
  const quote = opensEntry(provision) ? provision.entry : provision;
  const span = { start: provision.start, end: Math.max(provision.end, quote.end) };
  const text = document.text.slice(span.start, span.end);
  const found = [...text.matchAll(ADDRESS)].filter(
    ({ index }) => !SOMEONES_ADDRESS.test(text.slice(0, index)),
  );
  const [match] = found;
  if (
    !match ||
    /\b(?:landlord|tenant|lessor|lessee|notice|broker|agent|payment|rent)/.test(label) ||
    OTHER_SPACE.test(label)
  )
    return [];
  const before = text.slice(0, match.index);
  const isLet =
    /\b(?:leases?|lets|rents?|demises|subleases|holds|occupies)\b.*\b(?:at|as|of:?|premises:?) $|(?<!(?:to|for|its|open) (?:the )?)\b(?:premises|property|home|dwelling|located in)\b(?! manager).*(?:\b(?:at|as|is|address of):?|,) $/i.test(
      before,
    ) || /\((?:the )?["“](?:\w+ed )?(?:Premises|Property)["”]/.test(text.slice(match.index));
  const isOwn = PREMISES_LABEL.test(label) || isLet;
  if (
    !isOwn &&
    !/^(?:address of (?:the )?)?(?:building|project|shopping center)(?: address)?$/.test(label)
  )
    return [];
  const address = match[0].replace(/\n/g, ', ').replace(/\.$/, '');
  const unit = new RegExp(UNIT_NAME).exec(before.replace(/^.*["”]\),? (?:and |of )/, ''))?.[0];
  const words = unit && !new RegExp(UNIT_NAME).test(address) ? `${unit}, ${address}` : address;
  const value = (match.groups?.street ?? '').toLowerCase().split(' ', 2).join(' ');
  const isOne =
    found.every(({ groups }) => groups?.street === match.groups?.street) &&
    !/\d(?:,| and| &) $/.test(before);
  return [{ quotes: [quote], rank: isOwn ? 0 : 1, stated: isOne ? { value, words } : undefined }];
}
