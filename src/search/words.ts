import { stem } from 'porter2';

/** Ranges, because `\p{L}` takes twice as long over a long contract. */
const LETTER = String.raw`[\u0300-\u1fffA-Za-zÀ-ÖØ-öø-\u02af\u3040-\ud7ff\ufb00-\ufb06]`;
/** A word, a number with its separators ("1,250.00"), or a sign that stands for a word. */
const WORD = new RegExp(String.raw`${LETTER}+(?:['’]${LETTER}+)?|\d+(?:[.,]\d+)*|[%£$€]`, 'g');

const MAX_REMEMBERED_WORDS = 50_000;
const MAX_COPIED_LETTERS = 12;
const remembered = new Map<string, string>();

const PLAIN_WORD = /^[a-z]+$/;

/** The same word in both spellings of English, and with or without a hyphen. */
const SPELLINGS: [RegExp, string][] = [
  [/(?<=\w{3})iz(?=e|ing|ation|abl)/, 'is'],
  [/(?<=\w{2}[bmnvi])our(?=s?$|ed$|ing$|abl|hood|ly$)/, 'or'],
  [/(?<=lic|def|off)enc(?=e|ing)/, 'ens'],
  [/judgement/, 'judgment'],
  [/instalment/, 'installment'],
];

/** Words that the stemmer would confuse with another, or would part from their own kin. */
const OWN_STEMS = new Map(
  Object.entries({
    paid: 'pay',
    given: 'give',
    gave: 'give',
    kept: 'keep',
    held: 'hold',
    lost: 'lose',
    left: 'leav',
    made: 'make',
    sent: 'send',
    sold: 'sell',
    taken: 'take',
    written: 'write',
    broken: 'break',
    children: 'child',
    shown: 'show',
    told: 'tell',
    thrown: 'throw',
    bought: 'buy',
    cannot: 'not',
    entry: 'enter',
    expiry: 'expir',
    allowance: 'allowance',
    allowances: 'allowance',
    parking: 'parking',
    evening: 'evening',
    possession: 'possession',
    possessions: 'possessions',
    fitting: 'fitting',
    fittings: 'fitting',
    goods: 'goods',
    damages: 'damages',
    premises: 'premises',
    generally: 'general',
    government: 'government',
    governmental: 'government',
    securities: 'securities',
    tenantable: 'tenantable',
    terms: 'terms',
  }),
);

/** Words that say how a question is put, not what it is about. They count only within a phrase. */
const STOP_WORDS = new Set(
  termsOf(`a about after again against all also am an and another any anyone anything are as at be
  because been before being between both but by can could did do does doing done during each either
  else etc for from get go going got had happen has have having he her here him his how i if in into
  is it its just know let like many may me might mine much must my myself need no nor not of off ok
  okay on onto or other our out over own please regarding s shall she should so some someone
  something such tell than that the their them then there these they this those to under up upon us
  want was way we were what whats when where whether which while who whom whose why will with would
  you your`),
);

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** The form in which a word is indexed and looked up. */
export function termOf(word: string): string {
  let term = remembered.get(word);
  if (term === undefined) {
    if (remembered.size >= MAX_REMEMBERED_WORDS) remembered.clear();
    term = normalise(word);
    // V8 keeps a longer word as a slice, which would hold its whole document in memory.
    if (word.length <= MAX_COPIED_LETTERS) remembered.set(word, term);
  }
  return term;
}

function normalise(word: string): string {
  const lower = word.toLowerCase();
  if (/^\d/.test(lower)) return lower.replaceAll(',', '').replace(/\.00$/, '');
  const plain = PLAIN_WORD.test(lower) ? lower : withoutMarks(lower);
  const respelt = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), plain);
  return OWN_STEMS.get(respelt) ?? stem(respelt);
}

export function termsOf(text: string): string[] {
  return wordsOf(text).map(termOf);
}

export function isStopTerm(term: string): boolean {
  return STOP_WORDS.has(term);
}

function withoutMarks(word: string): string {
  if (/n['’]t$/.test(word)) return 'not';
  return word
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/['’](?:s|m|d|ll|ve|re)$/, '');
}
