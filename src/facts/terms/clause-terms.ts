import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import type { Fact, Statement } from '../fact';
import { isBase, isOriginal, paperOf } from '../instruments/instrument';
import { inOrderOfEffect } from '../instruments/order';
import { remember } from '../remember';
import { settle } from '../settle';
import { mentionsIn, plainName, provisionsOn } from '../text/mentions';
import { provisionAt, quoteOf, type Provision } from '../text/provisions';

const PLACE = String.raw`(?:\p{Lu}[\p{L}’'.]*(?: (?:of |and (?=Wales))?(?!(?:WITHOUT|AND|APPLICABLE|IN|SHALL|AS|EXCLUDING|THAT|WHERE)\b)\p{Lu}[\p{L}’']*){0,4})`;
const LAW_OF = new RegExp(
  String.raw`\b(?:[Ll]aws?|LAWS?)(?: \([^()]*\))?(?: in (?:force|effect))? (?:(?:of|OF|in) (?:the |THE )?|(?=State of))((?:(?:state|commonwealth|province) of )?${PLACE})|\b(?!(?:The|This|Governing|Applicable|Such|Federal|State|All|Any|Of)\b)(\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)? law)\b`,
  'gu',
);
const GOVERNS =
  /\b(?:lease|agreement|amendment|contract|tenancy|sublease)\b.{0,200}\b(?:governed|construed|interpreted)\b|\blaws?\b.{0,80}\b(?:governs?|appl(?:y|ies) to this)\b/i;
const UNNAMED_PLACE = /^(?:the )?(?:state|commonwealth|jurisdiction|province)$/i;

export const governingLawOf = remember((document: Document): Fact<string> => {
  const hasOriginal = inOrderOfEffect(document).some(isOriginal);
  const statements = provisionsOn(document, /\blaws?\b/i)
    .filter(({ instrument }) =>
      hasOriginal ? isBase(instrument) && instrument.kind !== 'exhibit' : !instrument.attachedTo,
    )
    .flatMap((provision): Statement<string>[] => {
      const { text, entry } = provision;
      const isLabelled = entry && /^(?:governing|applicable) law$/.test(plainName(entry.label));
      const bare =
        isLabelled && new RegExp(`^${PLACE}\\.?$`, 'u').exec(textOf(document, entry.value))?.[0];
      if (bare)
        return [
          { quotes: [entry], stated: { value: placeKey(bare), words: bare.replace(/\.$/, '') } },
        ];
      if (
        !GOVERNS.test(text) ||
        /\b(?:arbitrat|guarant|letter of credit|organi[sz]ed|existing under)/i.test(
          text.slice(0, text.search(/governed|construed|$/i)),
        )
      )
        return [];
      const places = [...text.matchAll(LAW_OF)]
        .map((match) => (match[1] ?? match[2] ?? '').replace(/(?<!\.\p{L})\.$/u, ''))
        .filter((place) => !UNNAMED_PLACE.test(place) && !/^United States/i.test(place));
      const [words] = places;
      if (!words)
        return /\b(?:state|jurisdiction)\b/i.test(text) && /governed/i.test(text)
          ? [{ quotes: [provision] }]
          : [];
      const isOne = places.every((place) => placeKey(place) === placeKey(words));
      return [
        {
          quotes: [provision],
          stated: isOne
            ? {
                value: placeKey(words),
                words: /\bexcept (?:that|for)\b(?! its)/i.test(text)
                  ? `${words}, with an exception`
                  : words,
              }
            : undefined,
        },
      ];
    });
  const named = statements.filter(({ stated }) => stated);
  return settle(document, { statements: named.length > 0 ? named : statements });
});

function placeKey(place: string): string {
  return place.toLowerCase().replace(/^(?:state|commonwealth|province) of | law$|\.$/g, '');
}

const HOLDING_OVER =
  /\bhold(?:s|ing)?[ -]?over|\bsufferance|\b(?:remains?|continues?) in (?:possession|occupa)|\bretains? possession|\bfails? to (?:surrender|vacate)/i;
const MULTIPLE =
  /\b(?:twice|double[sd]?|triple[sd]?|trebled?|(?<!all |reasonable |such |other )times the)\b/i;
const LONGEST_WORDING = 320;

/** What is paid for staying on, in the clause's own words. */
export const holdoverOf = remember((document: Document): Fact<string> => {
  const statements = withNext(document, provisionsOn(document, HOLDING_OVER)).flatMap(
    (provision): Statement<string>[] => {
      const { text, start } = provision;
      const rates = mentionsIn(document, provision).filter(
        ({ figure }) =>
          (figure.kind === 'percentage' && figure.amount.gte(100)) ||
          (figure.kind === 'rent' &&
            figure.amount.gt(1) &&
            !/months?|weeks?/i.test(
              figure.text
                .split(' ')
                .slice(0, 3)
                .join(' ')
                .replace(/monthly/i, ''),
            )) ||
          (figure.kind === 'number' &&
            figure.amount.lte(3) &&
            /^\)? times\b/i.test(text.slice(figure.end - start))),
      );
      const [first] = rates;
      if (!first || first.figure.kind === 'date')
        return MULTIPLE.test(text) ? [{ quotes: [provision] }] : [];
      const isTiered =
        rates.length > 1 ||
        /\b(?:greater|higher|lesser) of\b|\bfirst \S+ (?:\S+ )?(?:days|months)|thereafter/i.test(
          text,
        );
      const opening = isTiered
        ? text.search(
            /\b(?:the (?:greater|higher|lesser) of|(?:\(\w\) )?(?:for|during) the (?:first|initial))\b/i,
          )
        : -1;
      const from = Math.min(first.figure.start - start, opening < 0 ? Infinity : opening);
      const end = (rates.at(-1) ?? first).figure.end - start;
      const last =
        end +
        (/^[^,;.]{0,60}?\b(?:rent|rental|amount|rate)\b/i.exec(text.slice(end))?.[0].length ?? 0);
      const stop = text
        .slice(last)
        .search(
          isTiered
            ? /;|\.(?:\s|$)|,? (?:provided|plus|in addition|together with)\b/i
            : /[,;]|\.(?:\s|$)| \(| (?:plus|and (?:tenant|lessee|shall|all|otherwise)|for each|which|that|under|payable|in effect|last|applicable|due|during)\b/i,
        );
      const words = text.slice(from, stop < 0 ? undefined : last + stop);
      const isRead =
        words.length <= LONGEST_WORDING &&
        !MULTIPLE.test(text.replace(words, '')) &&
        rates.every(({ isDoubtful }) => !isDoubtful);
      const share = first.figure.amount
        .mul(first.figure.kind === 'percentage' ? 1 : 100)
        .toString();
      const shown = words.includes('%') || isTiered ? words : `${words} (${share}%)`;
      return [
        {
          quotes: [provision],
          stated: isRead ? { value: isTiered ? words : share, words: shown } : undefined,
        },
      ];
    },
  );
  return settle(document, {
    statements,
    touches: ({ text, headings }) =>
      /hold(?:ing)?[ -]?over/i.test(headings[0] ?? '') ||
      /hold(?:ing)?[ -]?over (?:rent|rate)/i.test(text),
  });
});

/** A rate is often set, or qualified, in the sentence after the one that names its subject. */
function withNext(document: Document, provisions: Provision[]): Provision[] {
  const next = provisions.flatMap(({ end }) =>
    document.text[end] === ' ' ? (provisionAt(document, end + 1) ?? []) : [],
  );
  return [...new Set([...provisions, ...next])].sort((a, b) => a.start - b.start);
}

const USE_LABEL =
  /^(?:(?:permitted|authori[sz]ed|agreed|tenant's|allowed) uses?|use)(?: of (?:the )?premises)?$/;
const USED_FOR =
  /\b(?:(?:premises|property)\b[^.;]{0,40}\b(?:shall|may|will|are to|is to) (?:only )?be (?:used|occupied)|(?:shall|may|will) (?:only )?(?:use|occupy)(?: and (?:use|occupy))? the (?:\w+ )?(?:premises|property))(?: and (?:used|occupied))?(?: by \w+)?(?: (?:only|solely|exclusively))* (?:for|as)(?: use for| the purposes? of)? /i;

export const permittedUseOf = remember((document: Document): Fact<string> => {
  const statements = provisionsOn(document, /\bus(?:e|es|ed)\b/i).flatMap(
    (provision): Statement<string>[] => {
      const words = useIn(document, provision);
      if (
        !words ||
        /^(?:the )?(?:permitted|authori[sz]ed|agreed) use|^(?:see|as set|any (?:purpose|use) (?:other|which|that))|\b(?:set (?:forth|out)|specified|described|stated|shown|listed|identified|provided)\b.{0,30}\b(?:in|on|above|below)\b|\{|\[|^(?:no|the (?:use|purpose)s?)\b|__/i.test(
          words,
        )
      )
        return [];
      return [
        {
          quotes: [quoteOf(provision)],
          stated:
            words.length <= 2 * LONGEST_WORDING && !words.endsWith(':')
              ? { value: words.toLowerCase(), words }
              : undefined,
        },
      ];
    },
  );
  return settle(document, {
    statements,
    touches: ({ text, headings }) =>
      /permitted use\W{0,2} (?:\w+ ){0,5}(?:is|shall)\b/i.test(text) ||
      USE_LABEL.test(plainName(headings[0] ?? '')),
  });
});

function useIn(document: Document, provision: Provision): string | undefined {
  const { text, entry, headings, instrument } = provision;
  const lead = USED_FOR.exec(text);
  const isOnUse =
    /\b(?:uses?|purposes?|business|premises)\b/i.test(entry?.label ?? headings.join(' ')) ||
    headings.length === 0;
  const isLabelled =
    entry &&
    USE_LABEL.test(plainName(entry.label)) &&
    provision.start <= entry.value.start &&
    entry.value.start < provision.end;
  const value = isLabelled
    ? textOf(document, { start: entry.value.start, end: provision.end })
    : undefined;
  if (
    paperOf(instrument) !== instrument ||
    !isOnUse ||
    /\b(?:represents|not)\b/i.test(text.slice(0, lead?.index ?? 0)) ||
    /^\d+$/.test(value ?? '')
  )
    return undefined;
  const words = lead
    ? text.slice(lead.index + lead[0].length)
    : /\b(?:shall|will|may|agrees)\b/.test(value ?? '')
      ? undefined
      : value;
  return words?.replace(
    /(?:,? and (?:for )?no(?:thing)? (?:other|else)| ?\((?:the )?["“]|,? and shall\b).*|[.;]$/is,
    '',
  );
}
