import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import { isBase } from '../instruments/instrument';
import { hasOriginal } from '../instruments/order';
import { SUBJECTS } from '../later/subjects';
import { labelOf } from '../text/mentions';
import { termProvisionsOf, type Provision } from '../text/provisions';
import { addressOf } from './address';
import { sentenceReader, stating, type Reading } from './reader';
import { statesIn } from './us-states';

const PLACE = String.raw`(?:\p{Lu}[\p{L}’'.]*(?: (?:of |and (?=Wales))?(?!(?:WITHOUT|AND|APPLICABLE|IN|SHALL|AS|EXCLUDING|THAT|WHERE)\b)\p{Lu}[\p{L}’']*){0,4})`;
const LAW_OF = new RegExp(
  String.raw`\b(?:[Ll]aws?|LAWS?)(?: \([^()]*\))?(?: in (?:force|effect)| located)? (?:(?:of|OF|in) (?:the |THE )?|(?=State of))((?:(?:state|commonwealth|province) of )?${PLACE})|\b(?!(?:The|This|Governing|Applicable|Such|Federal|State|All|Any|Of|Common|Building|Code|Case|Local|Environmental)\b)(\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)? law)\b`,
  'gu',
);
const BARE_PLACE = new RegExp(`^${PLACE}(?=\\.?$)`, 'u');
const GOVERNS =
  /\b(?:lease|agreement|amendment|contract|tenancy|sublease)\b.{0,200}\b(?:governed|construed|interpreted)\b(?! (?:as|to|so as)\b)|\b(?:lease|agreement) (?:is|shall be) subject to the laws of|\blaws?\b.{0,80}\b(?:governs?|controls?(?= (?:the \w+ of )?this)|appl(?:y|ies)(?: to this|(?=\.)))\b/i;
const OF_THE_LEASE = /\bthe (?:lease|tenancy)\b/i;
const LAW_LABEL = /^(?:(?:governing|applicable|choice of|proper) )?laws?\b/;
const OF_ANOTHER_MATTER =
  /\b(?:arbitrat|guarant|letter of credit|(?:security|loan|escrow) agreement|construction contract|work letter|organi[sz]ed|existing under|nothing|comply|not (?:be )?enforceable|unenforceable)/i;
const WHERE_LET =
  /\b(?:state|commonwealth|jurisdiction) (?:in which|where(?:in)?) the (?:\w+ )?(?:premises|property|building|project|center|land) (?:is|are) (?:located|situated)/i;
/** A federation's law goes with that of its state or province. */
const NO_CHOICE =
  /^(?:the )?(?:state|commonwealth|jurisdiction|province)$| State$|^United States|^Canada$|^(?:city|county|town) of/i;

export const governingLawOf = sentenceReader<string>({
  on: (document) => {
    const all = termProvisionsOf(document).filter(
      (provision) =>
        (hasOriginal(document)
          ? isBase(provision.instrument) || OF_THE_LEASE.test(provision.text)
          : !provision.instrument.attachedTo) &&
        /\blaws?\b/i.test(provision.text) &&
        lawIn(provision, document) !== undefined,
    );
    // An exhibit may choose a law for itself, and a stray mention adds nothing to a named place.
    const own = all.filter(
      ({ text, instrument }) =>
        instrument.kind !== 'exhibit' || /\bthis lease shall be governed/i.test(text),
    );
    const named = own.filter(
      (provision) => !isBase(provision.instrument) || lawIn(provision, document),
    );
    return named.length > 0 ? named : own;
  },
  read: (provision, document) => {
    const law = lawIn(provision, document);
    if (isBase(provision.instrument) || !hasOriginal(document)) return law;
    // A later paper that names another law may be choosing only for itself.
    const { quotes, stated } = stating(provision, law ?? false);
    return { quotes, derive: (previous) => (stated?.value === previous ? stated : undefined) };
  },
  subject: SUBJECTS.law,
  spares: ({ text }) => !OF_THE_LEASE.test(text) && GOVERNS.test(text),
});

function lawIn(provision: Provision, document: Document): Reading<string> | undefined {
  const { text, entry } = provision;
  const isHeaded = LAW_LABEL.test(labelOf(provision));
  const bare = isHeaded && entry && BARE_PLACE.exec(textOf(document, entry.value))?.[0];
  if (bare) return { value: placeKey(bare), words: bare.replace(/\.$/, '') };
  const chooses =
    GOVERNS.test(text) || (isHeaded && /\b(?:control|appl(?:y|ies)|determined)\b/i.test(text));
  if (!chooses || OF_ANOTHER_MATTER.test(text.slice(0, text.search(/governed|construed|$/i))))
    return undefined;
  const places = [...text.matchAll(LAW_OF)]
    .map((match) => (match[1] ?? match[2] ?? '').replace(/(?<!\.\p{L})\.$/u, ''))
    .filter((place) => !NO_CHOICE.test(place));
  const [place] = places;
  if (!place)
    return /\b(?:state|commonwealth|jurisdiction)\b/i.test(text)
      ? lawOfPremises(provision, document)
      : undefined;
  const hasException = /\bexcept (?:that|for)\b(?! its)/i.test(text);
  return (
    places.every((other) => placeKey(other) === placeKey(place)) && {
      value: placeKey(place),
      words: hasException ? `${place}, with an exception` : place,
    }
  );
}

/** "The law of the state in which the Premises are located", where their address names the state. */
function lawOfPremises(provision: Provision, document: Document): Reading<string> {
  const where = WHERE_LET.exec(provision.text)?.[0];
  const { value: street, quotes } = addressOf(document);
  const address = quotes[0] ? textOf(document, quotes[0]) : '';
  const at = street ? address.toLowerCase().indexOf(street) : -1;
  const [state, other] = at < 0 ? [] : statesIn(address.slice(at).split(/[;(]/, 1)[0] ?? '');
  if (!where || !state || other) return false;
  return {
    quotes: [provision, ...quotes],
    stated: { value: placeKey(state), words: `${state} (the ${where})` },
  };
}

function placeKey(place: string): string {
  return place.toLowerCase().replace(/^(?:state|commonwealth|province) of | law$|\.$/g, '');
}
