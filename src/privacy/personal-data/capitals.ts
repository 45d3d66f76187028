import type { Span } from '../../document/document';
import { fold } from '../phrases';
import { ANY_NAMES, GIVEN_NAMES, isEnglish, PUBLIC_NAMES, SURNAMES } from './lexicon';
import { CONTRACT_WORD } from './words';

/** A word of the text, without a possessive ending. */
export interface WordToken extends Span {
  text: string;
  /** Folded. */
  key: string;
}

const TOKEN =
  /(?<![\p{L}\p{M}\d])\p{L}[\p{L}\p{M}]*(?:(?:-|['’](?![sS]\b))\p{L}[\p{L}\p{M}]*){0,4}(?![\d\p{L}\p{M}])/gu;
const PARTICLE =
  /^(?:van|von|de[rnl]?|d[aiu]|d[ao]s|l[aeo]s?|te[rn]?|bin|bint[ei]?|ibn|[ae]l|ap|ni|nic|mac|ua|y)$/;
const ROMAN_NUMERAL = /^(?=..)X{0,3}L?X{0,3}(?:I[XV]|V?I{0,3})$/;
const CONTRACTION = /['’](?:ll|re|ve|d|m)$|n['’]t$/;
const AFTER_ARTICLE = /\b(?:the|an?|any|each|such|this|no|all|its|your|our|every)\s["“]?$/i;
const MOST_IN_PASSING = 2;

export function tokensOf(text: string): WordToken[] {
  return [...text.matchAll(TOKEN)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    text: word,
    key: fold(word),
  }));
}

/** "McAdam", "al-Rashid" and "d'Arcy" all are. */
export function isCapitalised({ text }: WordToken): boolean {
  return /^(?:\p{Ll}{1,2}['’-])?\p{Lu}/u.test(text);
}

export function isInitial({ text }: WordToken): boolean {
  return /^\p{Lu}$/u.test(text);
}

export function isParticle({ key }: WordToken): boolean {
  return PARTICLE.test(key);
}

export function isCommonName({ key }: WordToken): boolean {
  return key.split('-').some((part) => GIVEN_NAMES.has(part) || SURNAMES.has(part));
}

export function followsArticle(text: string, { start }: Span): boolean {
  return AFTER_ARTICLE.test(text.slice(Math.max(0, start - 8), start));
}

/** Capitalised words that follow one another, with their initials, particles and nicknames. */
export function runsOf(text: string, tokens: WordToken[]): WordToken[][] {
  const runs: WordToken[][] = [];
  let run: WordToken[] = [];
  const close = (): void => {
    while (run.length > 0 && !run.slice(-1).every(isCapitalised)) run.pop();
    if (run.length > 0) runs.push(run);
    run = [];
  };
  for (const token of tokens) {
    const last = run.at(-1);
    const gap = last ? text.slice(last.end, token.start) : '';
    const isShort = last !== undefined && (isInitial(last) || last.key === 'st');
    if (!/^(?: |["”] | ["“]| [sd]\/o )$/.test(gap) && !(isShort && /^\. ?$/.test(gap))) close();
    if (isCapitalised(token) || isParticle(token)) run.push(token);
    else close();
  }
  close();
  return runs;
}

/** How one document uses its words. */
export class WordUse {
  readonly isInLatinLetters: boolean;
  private readonly lowerCase = new Set<string>();
  private readonly withArticle = new Set<string>();
  private readonly capitalised = new Map<string, number>();
  private readonly unknown = new Map<string, boolean>();

  constructor(text: string) {
    const prose = text.replace(/\S+/g, (word) => (/@|\w\.\w+\//.test(word) ? '' : word));
    const tokens = tokensOf(prose);
    this.isInLatinLetters =
      2 * tokens.filter(({ key }) => /^[a-z]/.test(key)).length > tokens.length;
    for (const token of tokens) {
      if (isCapitalised(token))
        this.capitalised.set(token.key, (this.capitalised.get(token.key) ?? 0) + 1);
      else this.lowerCase.add(token.key);
    }
    for (const [first, second] of runsOf(prose, tokens)) {
      if (first && followsArticle(prose, first))
        this.withArticle.add(`${first.key} ${second?.key ?? ''}`);
    }
  }

  /** Whether the document also writes it in lower case. */
  isPlain({ key }: WordToken): boolean {
    return this.lowerCase.has(key);
  }

  /** Only a defined term takes an article: "the Grace Period". */
  isTerm([first, second]: WordToken[]): boolean {
    return this.withArticle.has(`${first?.key ?? ''} ${second?.key ?? ''}`);
  }

  /** A defined term recurs, and a person in passing does not. */
  isInPassing(token: WordToken): boolean {
    return !this.isPlain(token) && (this.capitalised.get(token.key) ?? 0) <= MOST_IN_PASSING;
  }

  /** Whether no dictionary knows it as anything harmless. */
  isUnknown(token: WordToken): boolean {
    const { text, key } = token;
    const answer =
      this.unknown.get(text) ?? !(isInitial(token) || isKnown(text, key) || this.isJargon(token));
    this.unknown.set(text, answer);
    return answer;
  }

  mayBeName(token: WordToken): boolean {
    if (CONTRACT_WORD.test(token.key) && token.text !== 'A') return false;
    const isListed = token.key.split('-').every((part) => ANY_NAMES.has(part));
    return isListed || isInitial(token) || isParticle(token) || this.isUnknown(token);
  }

  private isJargon(token: WordToken): boolean {
    return this.isPlain(token) && token.key.length > 5 && !ANY_NAMES.has(token.key);
  }
}

function isKnown(text: string, key: string): boolean {
  if (ROMAN_NUMERAL.test(text) || CONTRACT_WORD.test(key)) return true;
  const isPublic = (word: string): boolean =>
    PUBLIC_NAMES.has(word) && !GIVEN_NAMES.has(word) && !SURNAMES.has(word);
  // An accent that folding took away, as in "Rosé" or "Lê", says that it is no English word.
  if (/[^ -~’]/.test(text) && !isPublic(key)) return false;
  const parts = key.replace(CONTRACTION, '').split('-');
  return (
    isEnglish(parts.join('')) ||
    parts.every((part) => part.length < 2 || isEnglish(part) || isPublic(part))
  );
}

/** The pieces of a run that its breaks leave. */
export function splitRun(
  run: WordToken[],
  isBreak: (token: WordToken, at: number) => boolean,
): WordToken[][] {
  const pieces: WordToken[][] = [[]];
  for (const [at, token] of run.entries()) {
    if (isBreak(token, at)) pieces.push([]);
    else pieces.at(-1)?.push(token);
  }
  return pieces.filter((piece) => piece.some(isCapitalised));
}

/** Without initials and particles. */
export function mainWords(tokens: WordToken[]): WordToken[] {
  return tokens.filter(
    (token) => !isInitial(token) && (isCapitalised(token) || !isParticle(token)),
  );
}
