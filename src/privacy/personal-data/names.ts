import type { Span } from '../../document/document';
import { spanOver } from '../../document/places';
import {
  followsArticle,
  isCapitalised,
  isCommonName,
  isInitial,
  isParticle,
  mainWords,
  runsOf,
  splitRun,
  tokensOf,
  type WordToken,
  type WordUse,
} from './capitals';
import type { TextAsCells } from './cells';
import { isMonthOfDate } from './dates';
import { withoutInstitution } from './institutions';
import { ANY_NAMES, GIVEN_NAMES, isEnglish, PUBLIC_NAMES } from './lexicon';
import { cueFor, type NameCue } from './name-cues';
import { CONTRACT_WORD, MONTH } from './words';

export interface PersonName extends Span {
  /** A "possible name" is only a capitalised word that nothing shows to be harmless. */
  detail: 'name' | 'possible name';
  tokens: WordToken[];
}

/** Capitalised words that could all be parts of a name, and what stands round them. */
interface PossibleName {
  tokens: WordToken[];
  words: [WordToken, ...WordToken[]];
  cue: NameCue | undefined;
  before: string;
  after: string;
}

const IS_IN_CALENDAR = new RegExp(
  `^(?:${MONTH}|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|easter|christmas)$`,
);
const ACRONYM = /^\p{Lu}{2,6}s?$/u;
const IN_A_SENTENCE = /\p{Ll},? $/u;
const GOES_ON_AS_SUBJECT =
  /^(?:['’]s| (?:may|shall|will|must|can|is|was|has|and \p{Lu}\p{L}+|\p{Ll}+s (?:to|that|the|in|at)))\b/u;
const TAKES_A_MODAL = /^ (?:may|shall|will|must|can|has|agrees)\b/;
const IS_INTRODUCED = /^(?:,? \(|, (?:as|the) |$|[\t\n])/;
const OPENS_A_SENTENCE = /(?:^|\n|[.?!] )$/;
const LONGEST_NAME = 5;
const CONTEXT = 32;

/** The words of one text that may name a person, judged each where it stands. */
export function findNames(cells: TextAsCells, use: WordUse): PersonName[] {
  const tokens = tokensOf(cells.text);
  const capitalised = runsOf(cells.text, tokens)
    .map((run) => withoutInstitution(cells.text, run, use))
    .flatMap((run) =>
      splitRun(run, (token, at) => CONTRACT_WORD.test(token.key) && !isInitialOf(run, at)),
    )
    .flatMap((run) => namesInRun(cells, run, use));
  return [...capitalised, ...inLowerCase(cells, tokens, use)];
}

export function nameOf(tokens: WordToken[], detail: PersonName['detail'] = 'name'): PersonName {
  return { ...spanOver(tokens), detail, tokens };
}

/** "A" is an initial in "Scott A Berney" and in "A. Berney". */
function isInitialOf(run: WordToken[], at: number): boolean {
  const [token, next] = [run[at], run[at + 1]];
  return !!token && !!next && isInitial(token) && (at > 0 || next.start > token.end + 1);
}

function namesInRun(cells: TextAsCells, run: WordToken[], use: WordUse): PersonName[] {
  const { text } = cells;
  if (run.length <= LONGEST_NAME && cueFor(cells, spanOver(run)) === 'certain') {
    const isLabel = mainWords(run).every((token) => use.isPlain(token) && !isCommonName(token));
    if (!isLabel && run.some((token) => use.mayBeName(token))) return [nameOf(run)];
  }
  const pieces = splitRun(run, (_, at) => !isInName(cells, run, at, use));
  return pieces.flatMap((tokens) => {
    const [first, ...rest] = mainWords(tokens);
    const span = spanOver(tokens);
    if (!first || isMonthOfDate(text, span)) return [];
    const candidate: PossibleName = {
      tokens,
      words: [first, ...rest],
      cue: cueFor(cells, span),
      before: text.slice(Math.max(0, span.start - CONTEXT), span.start),
      after: text.slice(span.end, span.end + CONTEXT),
    };
    const standsAlone = tokens.length === run.length && !use.isTerm(tokens);
    const detail = candidate.words.some((word) => use.isUnknown(word))
      ? judgeUnknown(candidate, use)
      : standsAlone && !followsArticle(text, span) && judgeOrdinary(candidate, use);
    return detail ? [nameOf(tokens, detail)] : [];
  });
}

function isInName(cells: TextAsCells, run: WordToken[], at: number, use: WordUse): boolean {
  const [before, token, after] = [run[at - 1], run[at], run[at + 1]];
  if (!token) return false;
  const isRare = (word: WordToken | undefined): boolean =>
    word !== undefined && use.isUnknown(word);
  if (!use.mayBeName(token)) {
    // Any word may be a name after a given one, or between two: "Priya Rainwater".
    const followsGivenName =
      before !== undefined && GIVEN_NAMES.has(before.key) && !use.isPlain(token);
    return isRare(before) && (followsGivenName || isRare(after));
  }
  // "Then" and "Ask" are somebody's names too.
  const isOrdinary =
    use.isPlain(token) && !isCommonName(token) && !isInitial(token) && !isParticle(token);
  const opensSentence = OPENS_A_SENTENCE.test(
    cells.text.slice(Math.max(0, token.start - 2), token.start),
  );
  return !(isOrdinary && opensSentence && run.some(isRare) && !cueFor(cells, spanOver(run)));
}

/** A word that no dictionary knows goes, unless it is a public place or an abbreviation. */
function judgeUnknown(candidate: PossibleName, use: WordUse): PersonName['detail'] | false {
  const { tokens, words, cue, before } = candidate;
  const hasCue = cue !== undefined;
  const areListed = words.every((word) => ANY_NAMES.has(word.key));
  const isPublic = PUBLIC_NAMES.has(tokens.map(({ key }) => key).join(' '));
  if (isPublic && !hasCue && (tokens.length > 1 || /\b(?:of|in|the) $/i.test(before))) return false;
  const unknown = words.filter((word) => use.isUnknown(word));
  if (unknown.length === 1 && unknown.every(({ text }) => ACRONYM.test(text))) {
    if (use.isTerm(tokens)) return false;
    const areNames = areListed && !words.some((word) => use.isPlain(word));
    const isLikeAName =
      tokens.length > 1
        ? hasCue || areNames
        : areNames && (cue === 'likely' || words[0].key.length > 4);
    if (!isLikeAName && !words.some(isCommonName)) return false;
  }
  return hasCue || words.some(isCommonName) || (areListed ? words : unknown).length > 1
    ? 'name'
    : 'possible name';
}

/** Where every word is an ordinary one, as in "Will Price", it takes some sign of a person. */
function judgeOrdinary(candidate: PossibleName, use: WordUse): PersonName['detail'] | false {
  const { tokens, words, cue, before, after } = candidate;
  const fresh = words.filter((word) => !use.isPlain(word));
  const hasCommonName = words.some(isCommonName);
  const isInSentence = IN_A_SENTENCE.test(before);
  const isSubject = GOES_ON_AS_SUBJECT.test(after);
  if (tokens.length === 1) {
    if (
      IS_IN_CALENDAR.test(words[0].key) &&
      !(hasCommonName && TAKES_A_MODAL.test(after) && !isInSentence)
    )
      return false;
    if (!hasCommonName) {
      const isOddOneOut =
        use.isInPassing(words[0]) &&
        /\p{Ll}/u.test(words[0].text) &&
        !PUBLIC_NAMES.has(words[0].key);
      return (
        isOddOneOut &&
        (isInSentence || cue === 'likely' || TAKES_A_MODAL.test(after)) &&
        'possible name'
      );
    }
    const signs = [cue, isSubject, isInSentence].filter(Boolean).length;
    return signs >= (fresh.length > 0 ? 1 : 2) && 'name';
  }
  const startsAsAName = GIVEN_NAMES.has(words[0].key) || tokens.slice(0, 1).every(isInitial);
  if (/^(?:may|will)$/.test(words[0].key) && /\p{Lu}\p{L}* $|\p{Lu}, $/u.test(before)) return false;
  if (cue && (hasCommonName || fresh.length > 0 || (cue === 'likely' && IS_INTRODUCED.test(after))))
    return 'name';
  if (startsAsAName && hasCommonName && (fresh.length > 0 || isInSentence)) return 'name';
  return fresh.length > 1 && (hasCommonName || isInSentence) && 'possible name';
}

/** A name typed without capitals, or in a script that has none. */
function inLowerCase(cells: TextAsCells, tokens: WordToken[], use: WordUse): PersonName[] {
  const names: WordToken[][] = [];
  for (const token of tokens.filter((each) => !isCapitalised(each))) {
    const parts = token.key.split(/['’-]/);
    const isRare =
      token.key.length > 2 && parts.some((part) => part.length > 1 && !isEnglish(part));
    const last = names.at(-1);
    const follows =
      last && token.start === spanOver(last).end + 1 && cells.text[token.start - 1] === ' ';
    const endsCell = (): boolean => token.end === cells.at(token.start).end;
    const startsAName = (): boolean =>
      /^\p{Lo}/u.test(token.text)
        ? use.isInLatinLetters
        : isRare && (isCommonName(token) || cueFor(cells, token) === 'certain');
    if (follows && (isRare || (endsCell() && ANY_NAMES.has(token.key)))) last.push(token);
    else if (startsAName()) names.push([token]);
  }
  return names.map((each) => nameOf(each));
}
