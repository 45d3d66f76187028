import type { Span } from '../../document/document';
import { findPhrase, spansOf } from '../phrases';
import { mayStartAsAName, startsAsAName } from './given-names';
import {
  AFTER_HONORIFIC,
  ANYWHERE,
  cellsOfNames,
  CUES,
  IN_A_FORM,
  PART_OF_A_NAME,
  SURNAME_FIRST,
} from './name-cues';
import { BUSINESS, LANDMARK, NOT_A_NAME, STATE, STREET } from './words';

/** "priya.raman@" says that "Priya Raman" is a person. */
const NAME_IN_AN_EMAIL = /(?<![\w.+-])(\p{L}{2,30})[._](\p{L}{2,30})\d{0,4}@/gu;

const ENDS_LIKE_A_NOUN =
  /(?:\p{L}{4}(?:[st]ions?|ments?|ances?|icates?|ators)| number| \p{L}\.?)$/iu;
const IS_BUSINESS_OR_PLACE = new RegExp(String.raw`\b${BUSINESS}\b| \S+ ${STREET}$`, 'u');
/** A company that heads a list of parties. */
const BUSINESS_AND = /^(?:(?! and ).)+ (?:LLC|Ltd|Limited|Inc),? and /;
const GOES_ON_AS_BUSINESS = new RegExp(
  String.raw`^(?:,? (?:& )?(?:\p{Lu}\p{L}+ ){0,2})(?=\p{Lu})${BUSINESS}\b`,
  'u',
);

/** Streets, buildings, saints and statutes are named after people. */
const NAMED_AFTER_SOMEONE = new RegExp(String.raw` (?:${STREET}|${LANDMARK})\b`, 'u');
const BEFORE_NO_PERSON =
  /(?:\b(?:the|St\.?|Saint|San|Santa|Fort|Port|Lake|Mount|King|Queen|Prince|v\.?)|\d,?) $/i;

const BEFORE_A_STATE = new RegExp(String.raw`^\)?, ${STATE}\b`);
const AFTER_A_LABEL = /(?:name[^\n\t]{0,32}|:)\s$/i;

/** The names of the people that a contract speaks of, and the surnames that stand for them. */
export function learnNames(text: string): string[] {
  const ordinary = new Set(text.replace(/\S*[@/]\S*/g, '').match(/(?<!\p{L})\p{Ll}{2,}/gu));
  const isOrdinary = (word: string): boolean => ordinary.has(word.toLowerCase());
  const isPlausible = (name: string): boolean => {
    const words = name
      .split(' ')
      .filter((word) => /\p{L}{2}/u.test(word) && !/^[IVX]+$/.test(word));
    const isMostlyOrdinary = 2 * words.filter(isOrdinary).length > words.length;
    const soundsRight =
      mayStartAsAName(name) || (!isMostlyOrdinary && !ENDS_LIKE_A_NOUN.test(name));
    // Only a defined term takes an article: "the Expansion Space".
    return name.includes(' ') && words.length > 0 && soundsRight && !text.includes(`the ${name}`);
  };
  const standsAlone = (name: string): boolean =>
    mayStartAsAName(name) || !name.split(' ').some(isOrdinary);
  const namesIn = (spans: Span[]): string[][] => spans.map((span) => splitNames(text, span));
  const namesAt = (pattern: RegExp): string[][] => namesIn(spansOf(text, pattern));
  const textsAt = (pattern: RegExp): string[] =>
    spansOf(text, pattern).map(({ start, end }) => text.slice(start, end));

  const reversed = spansOf(text, SURNAME_FIRST).flatMap((span) => {
    const [surname = '', given = ''] = splitNames(text, span);
    const isLabelled = AFTER_A_LABEL.test(text.slice(Math.max(0, span.start - 40), span.start));
    const isName = isLabelled
      ? mayStartAsAName(given) || standsAlone(`${given} ${surname}`)
      : startsAsAName(given);
    return surname && given && isName ? [`${surname}, ${given}`, `${given} ${surname}`] : [];
  });
  const names = [
    ...namesAt(AFTER_HONORIFIC)
      .flat()
      .filter((name) => name.includes(' ') || !isOrdinary(name)),
    ...textsAt(IN_A_FORM).filter((name) =>
      name.split(' ', 1).every((first) => standsAlone(first) && !NOT_A_NAME.test(first)),
    ),
    ...namesAt(PART_OF_A_NAME).flat().filter(standsAlone),
    ...reversed,
    ...[
      ...namesInEmails(text),
      ...namesInPassing(text, isOrdinary),
      ...namesIn(cellsOfNames(text)).flat(),
      ...CUES.flatMap(namesAt).flatMap(withSharedSurname),
    ].filter(isPlausible),
  ];
  const surnames = names
    .filter((name) => !name.includes(','))
    .map((name) => name.slice(name.lastIndexOf(' ') + 1))
    .filter((surname) => surname.length > 3 && !isOrdinary(surname) && !NOT_A_NAME.test(surname));
  return [...new Set([...names, ...surnames])].filter((name) => /\p{L}\p{Ll}|\p{L}{3}/u.test(name));
}

/** With no cue it takes a given name, and either that or what follows must be no ordinary word. */
function namesInPassing(text: string, isOrdinary: (word: string) => boolean): string[] {
  return spansOf(text, ANYWHERE)
    .filter(({ start, end }) => {
      const words = text.slice(start, end);
      const before = text.slice(Math.max(0, start - 24), start);
      // In a heading, "Will" and "May" are verbs.
      const isInTitleCase = /\p{Lu}\p{L}* $/u.test(before);
      return (
        (isInTitleCase ? startsAsAName(words) : mayStartAsAName(words)) &&
        !NAMED_AFTER_SOMEONE.test(words) &&
        !BEFORE_NO_PERSON.test(before) &&
        !BEFORE_A_STATE.test(text.slice(end, end + 20))
      );
    })
    .flatMap((span) => splitNames(text, span))
    .filter((name) => {
      const [, ...rest] = name.split(' ');
      const isRare = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word) && !isOrdinary(word);
      return startsAsAName(name) || (rest.every(isRare) && !ENDS_LIKE_A_NOUN.test(name));
    });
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
  const listed = text.slice(start, end).split(/,? and |[,;] | & /);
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
      const words = text.slice(start, end).split(/\s/);
      const isCapitalised = [words[0], words.at(-1)].every((word = '') => /\p{Lu}/u.test(word));
      const isSurnameAlone = words.length === 1;
      return (
        isCapitalised && !(isSurnameAlone && GOES_ON_AS_BUSINESS.test(text.slice(end, end + 60)))
      );
    });
}
