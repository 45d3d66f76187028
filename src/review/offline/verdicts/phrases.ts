import { isParty, isVerb } from './grammar';
import { readWords, type Word } from './words';

interface Step {
  /** Any one of these. */
  terms: Set<string>;
  afterGap: boolean;
}

/** A rule's phrase, ready to match. It is never a regular expression, so it cannot run away. */
export interface Phrase {
  text: string;
  steps: Step[];
}

/** Where a phrase stands: the index of the word that each of its steps matched. */
export interface Match {
  phrase: Phrase;
  at: number[];
  first: number;
  last: number;
}

const MAX_GAP_WORDS = 24;
const PARTY_NAMES = new Map([
  ['landlord', 'landlord'],
  ['tenant', 'tenant'],
] as const);

export function compilePhrases(texts: string[] = []): Phrase[] {
  return texts.map(compile).filter(({ steps }) => steps.length > 0);
}

function compile(text: string): Phrase {
  const steps: Step[] = [];
  // In a phrase, four dots are a gap too, and no blank.
  for (const word of readWords(text.replace(/\.{3,}|…+/g, '…'), 0, PARTY_NAMES)) {
    const previous = word.mark === '/' ? steps.at(-1) : undefined;
    if (previous) previous.terms.add(word.term);
    else steps.push({ terms: new Set([word.term]), afterGap: word.mark.includes('…') });
  }
  return { text, steps };
}

export function findPhrases(phrases: Phrase[], words: Word[]): Match[] {
  const matches: Match[] = [];
  for (const phrase of phrases) {
    for (let first = 0; first < words.length; first++) {
      const at = fits(phrase.steps[0], words[first]) && matchFrom(phrase.steps, words, first);
      if (at) matches.push({ phrase, at, first, last: at.at(-1) ?? first });
    }
  }
  return matches;
}

export const hasPhrase = (phrases: Phrase[], words: Word[]): boolean =>
  findPhrases(phrases, words).length > 0;

function fits(step: Step | undefined, word: Word | undefined): boolean {
  if (!step || !word) return false;
  return step.terms.has(word.term) || step.terms.has(word.figure?.placeholder ?? '');
}

/** Each gap closes at the first place where the words after it fit. */
function matchFrom(steps: Step[], words: Word[], first: number): number[] | undefined {
  const at: number[] = [];
  let next = first;
  for (const [index, step] of steps.entries()) {
    if (step.afterGap && index > 0) {
      const limit = Math.min(words.length, next + MAX_GAP_WORDS);
      while (next < limit && !runFits(steps, index, words, next)) {
        if (blocksGap(words, first, next)) return undefined;
        next++;
      }
    }
    if (!fits(step, words[next]) || (index > 0 && words[next]?.mark.includes(';')))
      return undefined;
    at.push(next++);
  }
  return at;
}

function runFits(steps: Step[], from: number, words: Word[], at: number): boolean {
  const length =
    steps.slice(from + 1).findIndex((step) => step.afterGap) + 1 || steps.length - from;
  return steps.slice(from, from + length).every((step, index) => fits(step, words[at + index]));
}

/** A gap does not cross a semicolon, nor let another party take over as the one who acts. */
function blocksGap(words: Word[], first: number, at: number): boolean {
  const [opener, word] = [words[first], words[at]];
  if (word?.mark.includes(';')) return true;
  return isParty(opener) && isParty(word) && opener?.term !== word?.term && isVerb(words[at + 1]);
}
