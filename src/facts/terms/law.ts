import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import type { Fact, Statement } from '../fact';
import { isBase, isOriginal } from '../instruments/instrument';
import { inOrderOfEffect } from '../instruments/order';
import { remember } from '../remember';
import { settle } from '../settle';
import { SUBJECTS } from '../later/subjects';
import { plainName, provisionsOn } from '../text/mentions';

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
  return settle(document, {
    statements: named.length > 0 ? named : statements,
    subject: SUBJECTS.law,
    // An amendment's choice of law for itself leaves the lease's alone.
    spares: ({ text }) =>
      (GOVERNS.test(text) && !/\bthe (?:lease|tenancy)\b/i.test(text)) ||
      [...text.matchAll(LAW_OF)].every((match) =>
        named.some(({ stated }) => stated?.value === placeKey(match[1] ?? match[2] ?? '')),
      ),
  });
});

function placeKey(place: string): string {
  return place.toLowerCase().replace(/^(?:state|commonwealth|province) of | law$|\.$/g, '');
}
