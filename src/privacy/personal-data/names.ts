import type { Span } from '../../document/document';
import { findPhrase, spansOf } from '../phrases';
import { BUSINESS, NOT_A_NAME, OFFICE, PARTY, STREET } from './words';

const WORD = String.raw`\p{Lu}(?:\.|\p{L}*(?:['’-]\p{L}{2,})*)`;
const PARTICLE = '(?:van|von|de[rnl]?|da|di|la|le|bin|binte|al)';
const NAME = String.raw`${WORD}(?: (?:${PARTICLE} ){0,2}${WORD}){0,5}`;
const NAMES = String.raw`(?<![\p{L}'’-])(?<value>${NAME}(?:(?:,? and |, | & )${NAME}){0,5})`;
const HONORIFIC = String.raw`\b(?:M(?:rs?|s|x|iss|RS?|S|ISS)|Dr|Prof|Mdm)\.? `;
const RELATION = '(?:[Ee]mergency [Cc]ontact|[Nn]ext of [Kk]in|Spouse)';
const ROLE = String.raw`(?:${PARTY}|${RELATION}|Attention|Attn|By|Witness)(?:\(s\)|/s|s)?(?: #?\d)?["”)]{0,2}`;

/** Where a contract names a person. A name after an honorific needs no other sign. */
const AFTER_HONORIFIC = new RegExp(`${HONORIFIC}(?<value>${NAME})`, 'dgu');
/** What fills a form's box for a full name is one, whatever it is made of. */
const IN_A_FORM = new RegExp(
  String.raw`\b[Ff]ull [Nn]ame(?:\(s\)|/s|s)?:?[ \t](?<value>${NAME})(?<!${BUSINESS})$`,
  'dgmu',
);
const CUES = [
  // After a label we only look ahead, because the capitals may run on into the next label.
  String.raw`\b${ROLE}(?:(?: is| are| means| (?:shall|will) be):?\s|:\s{1,3}|\t| [-–] )(?=${NAMES})`,
  String.raw`^[\d.() ]{0,8}(?:The |THE )?${ROLE}[.\n]\s?${NAMES}(?=[.,\n]|$)`,
  String.raw`\b(?:(?:[Nn]ame|NAME)(?:\(s\)|/s|s)?|(?:Docu)?[Ss]igned(?: by)?|Dear|presence of):?\s{1,3}(?=${NAMES})`,
  String.raw`(?:\b(?:between|BETWEEN):?\s(?:\(1\)\s)?|/s/ ?|\(2\)\s)${NAMES}`,
  String.raw`${NAMES}(?:,? (?:of|residing at|an individual)[^()\n]{0,120}?)?,? \([^()\n]{0,40}?${PARTY}s?["”']?\)`,
  String.raw`${NAMES}, (?:as (?:the )?${PARTY}|(?:as )?(?:\p{Lu}\p{Ll}+ )?${OFFICE}\b|an individual)`,
  String.raw`${NAMES},? (?:herein(?:after)? )?(?:called|referred to as) (?:the )?["“]?${PARTY}`,
  String.raw`\band ${NAMES}, ${PARTY}s?[.,;]`,
  String.raw`(?:\bI|\bWe|\b[Tt]he ${PARTY}s?), ${NAMES}(?=[.,\n]|$)`,
  String.raw`\b(?:lease|let|rent)s (?:the \p{L}+ )?to ${NAMES}`,
  // A signature block: names in one row, and their roles in the next.
  String.raw`(?<=^|\t)${NAMES}(?=(?:\t[^\n]{0,60})?\s${PARTY}\s{1,3}Date\b)`,
].map((cue) => new RegExp(cue, 'dgmu'));

/** "priya.raman@" says that "Priya Raman" is a person. */
const NAME_IN_AN_EMAIL = /(?<![\w.+-])(\p{L}{2,30})[._](\p{L}{2,30})\d{0,4}@/gu;

const ENDS_LIKE_A_NOUN = /(?:\p{L}{4}(?:[st]ions?|ments?|ances?|icates?)| number| \p{L}\.?)$/iu;
const IS_BUSINESS_OR_PLACE = new RegExp(String.raw`\b${BUSINESS}\b| \S+ ${STREET}$`, 'u');
/** A company that heads a list of parties. */
const BUSINESS_AND = /^(?:(?! and ).)+ (?:LLC|Ltd|Limited|Inc),? and /;
const GOES_ON_AS_BUSINESS = new RegExp(
  String.raw`^(?:,? (?:& )?(?:\p{Lu}\p{L}+ ){0,2})(?=\p{Lu})${BUSINESS}\b`,
  'u',
);

/** The names of the people that a contract speaks of, and the surnames that stand for them. */
export function learnNames(text: string): string[] {
  const ordinary = new Set(text.replace(/\S*[@/]\S*/g, '').match(/(?<!\p{L})\p{Ll}{2,}/gu));
  const isOrdinary = (word: string): boolean => ordinary.has(word.toLowerCase());
  const isPlausible = (name: string): boolean => {
    const words = name.split(' ').filter((word) => /\p{L}{2}/u.test(word));
    const isMostlyOrdinary = 2 * words.filter(isOrdinary).length > words.length;
    // Only a defined term takes an article: "the Expansion Space".
    const isDefinedTerm = text.includes(`the ${name}`);
    return (
      name.includes(' ') &&
      words.length > 0 &&
      !isMostlyOrdinary &&
      !isDefinedTerm &&
      !ENDS_LIKE_A_NOUN.test(name)
    );
  };
  const namesAt = (pattern: RegExp): string[][] =>
    spansOf(text, pattern).map((span) => splitNames(text, span));

  const names = [
    ...namesAt(AFTER_HONORIFIC)
      .flat()
      .filter((name) => name.includes(' ') || !isOrdinary(name)),
    ...spansOf(text, IN_A_FORM)
      .map(({ start, end }) => text.slice(start, end))
      .filter((name) =>
        name.split(' ', 1).every((first) => !isOrdinary(first) && !NOT_A_NAME.test(first)),
      ),
    ...namesInEmails(text).filter(isPlausible),
    ...CUES.flatMap(namesAt).flatMap(withSharedSurname).filter(isPlausible),
  ];
  const surnames = names
    .map((name) => name.slice(name.lastIndexOf(' ') + 1))
    .filter((surname) => surname.length > 3 && !isOrdinary(surname) && !NOT_A_NAME.test(surname));
  return [...new Set([...names, ...surnames])].filter((name) => name.length > 2);
}

function namesInEmails(text: string): string[] {
  if (!text.includes('@')) return [];
  const capitalise = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  return [...text.matchAll(NAME_IN_AN_EMAIL)]
    .map(([, ...words]) => words.map(capitalise).join(' '))
    .filter((name) => text.includes(name))
    .flatMap((name) => splitNames(name, { start: 0, end: name.length }));
}

/** A list of candidates as single names, each cut where words that are no name begin. */
function splitNames(text: string, { start, end }: Span): string[] {
  const business = BUSINESS_AND.exec(text.slice(start, end));
  if (business) return splitNames(text, { start: start + business[0].length, end });
  const listed = text.slice(start, end).split(/,? and |, | & /);
  const isBusiness = (at: number): boolean =>
    IS_BUSINESS_OR_PLACE.test(listed[at] ?? '') ||
    new RegExp(`^${BUSINESS}$`).test(listed[at + 1] ?? '') ||
    (at === listed.length - 1 && GOES_ON_AS_BUSINESS.test(text.slice(end, end + 60)));
  // What follows a business or a street number is its address, and "A & B Ltd" is one business.
  if (/\d,? $/.test(text.slice(Math.max(0, start - 3), start))) return [];
  const firstBusiness = listed.findIndex((_, at) => isBusiness(at));
  if (firstBusiness >= 0 && text.slice(start, end).includes(' & ')) return [];
  return listed.slice(0, firstBusiness < 0 ? undefined : firstBusiness).map((candidate) => {
    const words = candidate.split(' ');
    const cut = words.findIndex((word) => NOT_A_NAME.test(word));
    return words.slice(0, cut < 0 ? undefined : cut).join(' ');
  });
}

/** "Agnes and Bertram Mudlark" also names "Agnes … Mudlark". */
function withSharedSurname(names: string[]): string[] {
  return names.flatMap((name, at) => {
    const next = names[at + 1];
    const sharesSurname = name && !name.includes(' ') && next?.includes(' ');
    return sharesSurname ? [`${name} and ${next}`] : [name];
  });
}

export function findNames(text: string, names: string[]): Span[] {
  return names
    .flatMap((name) => findPhrase(text, name))
    .filter(({ start, end }) => {
      const isCapitalised = /\p{Lu}/u.test(text.charAt(start));
      const isSurnameAlone = !text.slice(start, end).includes(' ');
      return (
        isCapitalised && !(isSurnameAlone && GOES_ON_AS_BUSINESS.test(text.slice(end, end + 60)))
      );
    });
}
