import { isStopTerm, termOf, termsOf } from '../../../search/words';
import { LANDLORDS, TENANTS, termSet } from './topic';

/** The words that say what a value is the value of: "pet deposit" in "a pet deposit of $300". */
export interface Label {
  terms: string[];
  /** Whether it ran back to the start of the text, so that a heading may finish it. */
  open: boolean;
}

const TOKEN = /\p{L}[\p{L}'’]*|\d[\d.,]*\d|\d|_{2,}|\.{3,}|…|[,;:.\t\n]/gu;
const BLANK = /^(?:__|\.\.\.|…)/;
const ASIDE = /\((?:[^()]|\([^()]*\))*\)/g;
const CLOCK_TIME = /\b\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b\.?/gi;
const NUMBERING =
  /^\s*(?:(?:section|article|clause|item|§) ?)?(?:\d+(?:\.\d+)*[.)]?|\(?\w{1,3}[.)])[ \t]/i;

/** "A6" or "6.3", at the start of a form's cell. */
const CELL_NUMBER = /(?<=^|\t)(?:[A-Z]{1,2}\d\d?\.?|\d\d?\.\d\d?) /g;

/** A label ends at the party who acts, or where another part of the sentence starts. */
const BOUNDARIES = termSet(`${LANDLORDS} ${TENANTS} you we and but which that`);

/** Small words that change what a figure means, and so may not stand between it and its label. */
const MEANINGFUL = termSet(`not no nor if than over under up after before between other another
  each against out off about or either when where from`);

const DENIAL = /\b(?:not?|never|nor)\b(?![^,;]* (?:shall|will|must|incurs?|owes?)\b)[^,;]*$/i;

const LINKS = termSet('mean equal agree hereby follow currently hereunder herein per said');

/**
 * Reads back from a value, over `links` and small words, to the words that label it. "A late fee"
 * is whole at its article, but "a term" is not, in "may renew for a term of".
 */
export function labelBefore(before: string, links: Set<string>, endsAtArticle = false): Label {
  const tokens =
    before
      .replace(NUMBERING, '')
      .replace(CELL_NUMBER, '')
      .replace(ASIDE, ' ')
      .replace(CLOCK_TIME, ' ')
      .match(TOKEN) ?? [];
  const terms: string[] = [];
  let passedParty = false;
  for (const token of tokens.toReversed()) {
    const term = termOf(token);
    const isMark = /^(?:[,;:.\t\n]|\d\d?\.\d\d?)$/.test(token);
    const isWhole =
      endsAtArticle && terms.length > 0 && /^an?$/i.test(token) && !DENIAL.test(before);
    if (BLANK.test(token) || isWhole) return { terms, open: false };
    if (isMark || BOUNDARIES.has(term)) {
      if (terms.length > 0 || token === ';' || (token === ',' && passedParty))
        return { terms, open: false };
      passedParty ||= !isMark && !isStopTerm(term);
    } else if (
      !links.has(term) &&
      !LINKS.has(term) &&
      (MEANINGFUL.has(term) || !isStopTerm(term))
    ) {
      terms.unshift(term);
    }
  }
  return { terms, open: true };
}

const ENDS_A_NAME = termSet(
  'through via within without plus including commencing starting throughout',
);
const DEFINED_AS = /^,? ?\((?:[\p{L} ]{0,30} )?["“‘]([^"”’]{1,50})["”’]\)/u;
const FOLLOWING =
  /^(?:['’]s?)?(?:,? (?:to be )?held)?(?: (as|in(?= rent)|for|per|each|by way of|towards?))?(?: (?:an?|the|each|every|any|your))?((?:[ -]\p{L}+){1,4})/iu;

/** The name that follows a value. `firm` is false where the words may only be the sentence going on. */
export function labelAfter(
  after: string,
  links: Set<string>,
): { terms: string[]; firm: boolean; defines: boolean } {
  const defined = DEFINED_AS.exec(after)?.[1];
  const [, preposition, words = ''] = FOLLOWING.exec(after) ?? [];
  const all = termsOf(defined ?? words);
  const end = defined ? -1 : all.findIndex((term) => isStopTerm(term) || ENDS_A_NAME.has(term));
  const terms = all
    .slice(0, end < 0 ? undefined : end)
    .filter((term) => !links.has(term) && !isStopTerm(term) && !BOUNDARIES.has(term));
  return {
    terms,
    firm: Boolean(defined ?? preposition) && terms.length > 0,
    defines: Boolean(defined) || (preposition === 'as' && terms.length > 0),
  };
}
