import type Fraction from 'fraction.js';
import type { Document } from '../../document/document';
import { showNumber } from '../../quantities/display';
import type { Fact, Statement, Worded } from '../fact';
import { isBase, isOriginal } from '../instruments/instrument';
import { inOrderOfEffect } from '../instruments/order';
import { remember } from '../remember';
import { settle } from '../settle';
import { mentionsIn, plainName, provisionsOn, type Mention } from '../text/mentions';
import { quoteOf, type Provision } from '../text/provisions';
import { BLANK } from './sums';

const UNIT =
  /^\)?(?: ?\+\/-)?[ -]((?:(?:net|gross|total|contiguous|rentable|leasable|usable|useable) )*)(square f[eo]+t|sq\.? ?f(?:ee)?t\b\.?|r?s\.?f\b|square met(?:re|er)s|sq\.? ?m\b)/i;
const PREMISES = String.raw`(?:(?:sub)?leased |demised |rented )?(?:premises|property|dwelling|home|apartment|unit)`;
const PREMISES_LABEL = new RegExp(
  String.raw`^(?:(?:address|description|location) of (?:the )?)?${PREMISES}(?: address| description)?$`,
);
const AREA_LABEL =
  /^(?:approximate |agreed )?(?:(?:premises|tenant's) )?(?:(?:net |gross |total )?(?:rentable |leasable |floor )?(?:area|square f(?:eet|ootage))|size|rsf)(?: (?:of|in) (?:the )?(?:leased |demised )?premises)?$/;
const WHOLE = /\b(?:building|project|cent(?:er|re)|complex|park|land|campus|lot|parcel)\b/gi;
const PART =
  /\b(?:premises|space|suite|store|unit|leases?d? to|leases from|demises|subleases|property)\b/gi;
const OTHER_SPACE =
  /\b(?:expansion|additional|offer|refusal|temporary|storage|surrender\w*|original|reduction|mezzanine|patio|terrace|roof\w*|option|swing|relocat\w+|must-take|give-?back|as if|if|except\w*|excluding|other than|may|per|exceed\w*|less than|more than|at least|up to|every|each|parking|sublet\w*|signs?)\b/i;
const SIDE_SPACE =
  /\b(?:offer|refusal|temporary|storage|swing|option|parking|signs?|signage|roof\w*|patio|allowance|share|expenses?)\b/i;
const BLANK_AREA = new RegExp(String.raw`${BLANK} ?(?:rentable )?(?:square f|sq\.? ?f)`, 'i');
/** The words that give an area to what they follow. */
const MEASURES =
  /(?:\b(?:contain\w*|consist\w* of|compris\w+(?: of)?|totall?ing|measuring|area of|of|is|be|to|with|from|(?:tenant|lessee)(?:,| \([^()]*\))?|forth)|[,:(\t])(?: an? (?:total|area)(?: area)? of)?(?: (?:approximately|approx\.|about))?[ \t]?$/i;
const CHANGES_PREMISES =
  /\b(?:expansion|additional|new|substitut\w+|relocation|reduction|surrender(?:ed)?|remainder|remaining|give-?back|relinquished) (?:premises|space|area)\b|\bre-?measure|\bpremises\W? (?:is|are|shall be) (?:hereby )?(?:amended|expanded|reduced|increased|relocated)/i;
const STREET_TYPES =
  'Street|St|Avenue|Ave|Road|Rd|Drive|Dr|Boulevard|Blvd|Lane|Ln|Way|Parkway|Pkwy|Place|Pl|Court|Ct|Circle|Highway|Hwy|Pike|Plaza|Square|Terrace|Trail|Row|Walk|Close|Crescent|Gardens|Grove|Hill|Mews|Wynd|Path|Alley|Loop|Turnpike|Freeway|Expressway|Broadway|Center|Park|Route';
const UNIT_NAME = String.raw`(?:Suites?|Ste\.?|Flat|Apartment|Apt\.?|Unit|Store|Room|Loft|Bay) (?:No\. ?|#)?[A-Z]?-?\d+[A-Z]?\b|(?:Suite|Flat|Apartment|Unit) [A-Z]\b`;
const PLACE = String.raw`(?:(?:St\.|Ft\.|\p{Lu}[\p{L}’'-]+)(?: (?:upon |on |of )?(?!\S+:)\p{Lu}[\p{L}’'-]+(?![\p{L}\d])){0,3})`;
const STREET_WORD = String.raw`(?:\p{Lu}[\p{L}’'-]*\.?|\d+(?:st|nd|rd|th))`;
/** It ends in "Street" or the like, or else a town and a state follow it. */
const STREET = String.raw`(?:\d+[A-Z]?(?:-\d+)?|One|Two|Three) (?:(?:${STREET_WORD} ){0,4}(?:${STREET_TYPES})\b(?:(?<=Highway|Route|Road) \d{1,4}\b)?|(?<=\d\d )(?:${STREET_WORD} ){0,2}${STREET_WORD}(?=, ${PLACE}, \p{Lu}))`;
const ADDRESS = new RegExp(
  String.raw`(?:(?:${UNIT_NAME}), (?:${PLACE}, )?)?(?<![\d,.$-])(?<street>${STREET})(?: (?:North|South|East|West|[NS][EW])\b)?\.?(?:,? (?:${UNIT_NAME}))?(?:[,\n] ?(?!\S+:)${PLACE}(?![\p{L}\d])){0,3}(?:,? (?:\d{5}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})\b)?`,
  'gu',
);
const SOMEONES_ADDRESS =
  /\b(?:having|whose|residing|resides|offices? (?:is )?(?:located )?at|place of business|c\/o|care of|notices?|mailing address of|registered)\b[^()]*$/i;

/** Standing alone, an amendment's recitals are all that there is on the premises. */
function counts(document: Document, { isRecital }: Provision): boolean {
  return !isRecital || !inOrderOfEffect(document).some(isOriginal);
}

function touches({ text, headings }: Provision): boolean {
  return (
    CHANGES_PREMISES.test(text) &&
    /\b(?:lease[sd]?|add(?:s|ed)?|include[sd]?|remov\w+|surrender\w*|expand\w*|reduc\w+|amended|relocat\w+|re-?measure\w*|vacate)\b/i.test(
      text.replace(/(?:the|this) lease|leased premises/gi, ''),
    ) &&
    !/\b(?:option|first (?:offer|refusal)|right to|if)\b/i.test(`${headings[0] ?? ''} ${text}`)
  );
}

export const areaOf = remember((document: Document): Fact<Fraction> => {
  const statements = provisionsOn(
    document,
    /square f|sq\.? ?[fm]|\br?sf\b|square met|rentable area/i,
  )
    .filter(
      (provision) => counts(document, provision) && !SIDE_SPACE.test(provision.headings[0] ?? ''),
    )
    .flatMap((provision) => areaIn(document, provision));
  return settle(document, { statements, touches, isSame: (a, b) => a.equals(b) });
});

function areaIn(document: Document, provision: Provision): Statement<Fraction>[] {
  const label = plainName(provision.entry?.label ?? '');
  const areas = mentionsIn(document, provision).filter(
    ({ figure, after, names }) =>
      figure.kind === 'number' && (UNIT.test(after) || names.some((name) => AREA_LABEL.test(name))),
  );
  const rentable = areas.filter(({ after }) => !/^\)? use?able/i.test(after));
  const counted = rentable.length > 0 ? rentable : areas;
  const isLater = !isBase(provision.instrument) && !provision.isRecital;
  const [first, ...others] = counted.filter((mention) =>
    isLater ? isNewTotal(mention) : isOfPremises(mention, label),
  );
  if (!first && isLater)
    return counted
      .filter(
        ({ before }) =>
          !SIDE_SPACE.test(before) && !/\b(?:building|per|each|every|if)\b[^,]*$/i.test(before),
      )
      .map(sameAsBefore);
  if (!first)
    return BLANK_AREA.test(provision.text) && /\bpremises\b/i.test(provision.text)
      ? [{ quotes: [provision] }]
      : [];
  const stated = areaAt(first);
  const areParts =
    others.length === 0 ||
    /\b(?:consisting|compris|includ|of which|made up|being)|^[^,)]*[(:]/i.test(
      document.text.slice(first.figure.end, others[0]?.figure.start),
    );
  const isWhole =
    stated && areParts && others.every((other) => areaAt(other)?.value.lte(stated.value));
  return [{ quotes: [quoteOf(provision)], stated: isWhole ? stated : undefined }];
}

function areaAt({ figure, after, isDoubtful }: Mention): Worded<Fraction> | undefined {
  const [, kind = '', unit = 'square feet'] = UNIT.exec(after) ?? [];
  const name = /^rs/i.test(unit)
    ? 'rentable square feet'
    : `${kind.toLowerCase()}${/m/i.test(unit) ? 'square metres' : 'square feet'}`;
  return figure.kind === 'number' && !isDoubtful
    ? { value: figure.amount, words: `${showNumber(figure.amount)} ${name}` }
    : undefined;
}

/** Any other area in an amendment may be space that it adds or takes away. */
function sameAsBefore(mention: Mention): Statement<Fraction> {
  const area = areaAt(mention);
  return {
    quotes: [mention.provision],
    derive: (previous) => (area?.value.equals(previous) ? area : undefined),
  };
}

function isOfPremises({ before, after, provision }: Mention, label: string): boolean {
  const lead = before.replace(/\([^()]*\)|\b(?:in|of) the Building,/g, '');
  if (
    OTHER_SPACE.test(lead.slice(-90)) ||
    (/^[^.;,]{0,50}\(the ["“](?!(?:\w+ed )?Premises|Property|Rentable|RSF)/.test(after) &&
      !PREMISES_LABEL.test(label) &&
      !/\bpremises\b/i.test(lead))
  )
    return false;
  if (
    /^[^.;,(]{0,45}\b(?:of|in) the (?:building|project|center)\b/i.test(after) &&
    /\bthe $/i.test(before)
  )
    return false;
  if (AREA_LABEL.test(label) && !/building|project/i.test(provision.headings[0] ?? '')) return true;
  if (/\b(?:building|project|center)\b/.test(label)) return false;
  if (/^[^.;()]{0,50}\((?:the )?["“](?:\w+ed )?Premises["”]/.test(after)) return true;
  const { headings } = provision;
  const lastOf = (pattern: RegExp): number => [...lead.matchAll(pattern)].at(-1)?.index ?? -1;
  const isAboutPremises =
    headings.length === 0 ||
    /premises|property|area|demise|grant|lease|basic|summary|defin|recital/i.test(headings.join());
  return (
    (lastOf(PART) > lastOf(WHOLE) && MEASURES.test(lead) && isAboutPremises) ||
    (PREMISES_LABEL.test(label) && lastOf(WHOLE) < 0)
  );
}

/** "From that date the Premises shall contain 9,000 square feet". */
function isNewTotal({ before }: Mention): boolean {
  const lead = before.replace(/\([^()]*\)/g, '');
  const subject =
    /\b(?:the|entire|total|term) ["“]?(?:leased |demised )?premises\b((?:(?!\. ).){0,200})$/i.exec(
      lead,
    )?.[1];
  return (
    subject !== undefined &&
    !/\bif\b/i.test(lead) &&
    /\b(?:contain|consist of|comprise|total(?: of)?|be|is|to|mean|of|containing|comprising)(?: a total of)?(?: approximately)? $/i.test(
      subject,
    ) &&
    /\b(?:shall|will|is|are)\b/.test(subject) &&
    !/\b(?:include|add|by|additional|portion)\b[^,]*$/i.test(subject.replace(/.*\btotal\b/, ''))
  );
}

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
    touches: (provision) =>
      touches(provision) && /relocat|substitut|new premises/i.test(provision.text),
  });
});

/** The premises' own address comes before that of the building they are in. */
function addressIn(
  document: Document,
  provision: Provision,
): (Statement<string> & { rank: number })[] {
  const { entry, headings } = provision;
  const label = plainName(entry?.label ?? headings[0] ?? '');
  const isEntry =
    !!entry && provision.start <= entry.value.start && entry.value.start < provision.end;
  const span = isEntry
    ? { start: provision.start, end: Math.max(provision.end, entry.end) }
    : provision;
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
    /\b(?:leases?|lets|rents?|demises|subleases|holds|occupies)\b.*\b(?:at|as|of:?|premises:?) $|\b(?:premises|property|home|dwelling|located in)\b.*(?:\b(?:at|as|is|address of):?|,) $/i.test(
      before,
    ) || /\((?:the )?["“](?:\w+ed )?(?:Premises|Property)["”]/.test(text.slice(match.index));
  const isOwn = PREMISES_LABEL.test(label) || isLet;
  if (!isOwn && !/^(?:building|project|shopping center)(?: address)?$/.test(label)) return [];
  const address = match[0].replace(/\n/g, ', ').replace(/\.$/, '');
  const unit = new RegExp(UNIT_NAME).exec(before.replace(/.*["”]\),? (?:and |of )/, ''))?.[0];
  const words = unit && !new RegExp(UNIT_NAME).test(address) ? `${unit}, ${address}` : address;
  const value = (match.groups?.street ?? '').toLowerCase().split(' ', 2).join(' ');
  const isOne =
    found.every(({ groups }) => groups?.street === match.groups?.street) &&
    !/\d(?:,| and| &) $/.test(before);
  return [
    {
      quotes: [isEntry ? entry : provision],
      rank: isOwn ? 0 : 1,
      stated: isOne ? { value, words } : undefined,
    },
  ];
}
