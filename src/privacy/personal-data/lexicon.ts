import { readFileSync } from 'node:fs';
import { installedPath } from '../../runtime/installation';

/** One of the lists that `scripts/build/lexicon.mjs` writes: folded words, in order. */
class WordList {
  private words: string[] | undefined;

  constructor(private readonly name: string) {}

  /** By bisection, because a set of so many words takes longer to build than a lease to search. */
  has(word: string): boolean {
    this.words ??= readFileSync(installedPath('dist', 'privacy', `${this.name}.txt`), 'utf8').split(
      '\n',
    );
    let [low, high] = [0, this.words.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.words[middle] ?? '') < word) low = middle + 1;
      else high = middle;
    }
    return this.words[low] === word;
  }
}

const WORDS = new WordList('words');
const ABBREVIATIONS = new WordList('abbreviations');
/** Common ones. Some, such as "rose", are words too. */
export const GIVEN_NAMES = new WordList('givenNames');
export const SURNAMES = new WordList('surnames');
/** Whatever anyone has been called, "rent" included: it can rule a name out, but never in. */
export const ANY_NAMES = new WordList('anyNames');
/** Countries, regions, large cities, peoples and household names. */
export const PUBLIC_NAMES = new WordList('publicNames');
export const STREETS = new WordList('streets');

/** Common in leases, and missing from the dictionary. */
const TERMS_OF_ART =
  /^(?:shorthold|annexures?|docusign|pro|rata|majeure|wifi|covid|coronavirus|celsius|legionella)$/;
/** Lawyers coin words that no dictionary has: "sublessee", "nondisturbance", "indemnitor". */
const PREFIX = /^(?:sub|non|pre|post|un|re|co|over|under|inter|multi)(?=\p{L}{4})/u;
const SUFFIX = /(?<=\p{L}{5})(?:[oe]rs?|ees?|ability|able|ments?|ly|s)$/u;

/** Whether a folded word is English, apart from being anyone's name. */
export function isEnglish(word: string): boolean {
  if (WORDS.has(word) || ABBREVIATIONS.has(word) || TERMS_OF_ART.test(word)) return true;
  if (ANY_NAMES.has(word)) return false;
  const base = word.replace(PREFIX, '');
  const stems = [word, base].map((each) => each.replace(SUFFIX, ''));
  return [base, ...stems.flatMap((stem) => [stem, `${stem}e`, `${stem}y`])].some((stem) =>
    WORDS.has(stem),
  );
}
