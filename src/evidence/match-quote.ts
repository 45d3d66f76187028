/** Strings in, offsets out. Typography is forgiven here; a word or a digit never is. */

export interface QuotableText {
  text: string;
  /** Offsets at which a word goes on after a line-end hyphen. */
  hyphenBreaks: ReadonlySet<number>;
  /** For each offset at which a page starts, the headers and footers that a quote may hold there. */
  pageBreaks: ReadonlyMap<number, string[]>;
}

export interface MatchAttempt {
  outcome: 'match' | 'cuts-a-word' | 'differs';
  start: number;
  /** Where the match ends, or where the text and the quote part. */
  end: number;
  /** How many characters of the quote were matched. */
  matched: number;
}

/** Every place that matches; or, where none does, the attempt that came closest. */
export function matchQuote(
  source: QuotableText,
  quote: string,
): { matches: MatchAttempt[]; closest?: MatchAttempt } {
  const first = fold(quote.charAt(0)).charAt(0);
  const matches: MatchAttempt[] = [];
  let closest: MatchAttempt | undefined;
  for (let start = 0; start < source.text.length; start++) {
    if (!fold(source.text.charAt(start)).startsWith(first)) continue;
    const attempt = matchAt(source, quote, start);
    if (attempt.outcome === 'match') matches.push(attempt);
    else if (attempt.matched > (closest?.matched ?? 0)) closest = attempt;
  }
  return { matches, closest };
}

/** `quote` is as `prepareQuote` gives it. */
export function matchAt(source: QuotableText, quote: string, start: number): MatchAttempt {
  const { end, matched } = walk(source, quote, start, 0);
  if (matched < quote.length) return { outcome: 'differs', start, end, matched };
  const cuts = isInsideWord(source.text, start) || isInsideWord(source.text, end);
  return { outcome: cuts ? 'cuts-a-word' : 'match', start, end, matched };
}

export function prepareQuote(quote: string): string {
  return quote.replace(/[^]/g, fold).trim();
}

interface Reach {
  end: number;
  matched: number;
}

/** Follows the text from `at` and the quote from `from`, for as long as they agree. */
function walk(
  source: QuotableText,
  quote: string,
  at: number,
  from: number,
  spaced = false,
): Reach {
  const { text } = source;
  let furthest: Reach = { end: at, matched: from };
  while (from < quote.length && at < text.length) {
    const [nextAt, nextFrom] = [skipSpace(text, at), skipSpace(quote, from)];
    if (isMarkLeftOut(text, at, quote, from)) {
      at = pastFootnoteMark(text, at);
      continue;
    }
    if (!spaced && nextAt > at && nextFrom === from && isTight(quote, from)) break;
    if (!spaced && nextFrom > from && nextAt === at && isTight(text, at)) break;
    if (!spaced && source.pageBreaks.size > 0) {
      for (const after of pastFurniture(source, quote, at, nextAt, nextFrom)) {
        const reach = walk(source, quote, nextAt, after, true);
        if (reach.matched === quote.length) return reach;
        if (reach.matched > furthest.matched) furthest = reach;
      }
    }
    const wanted = fold(text.charAt(nextAt));
    spaced = false;
    if (nextAt < text.length && quote.startsWith(wanted, nextFrom)) {
      [at, from] = [nextAt + 1, nextFrom + wanted.length];
    } else if (wanted === '-' && isLineEndHyphen(source, nextAt)) {
      at = nextAt + 1;
    } else if (quote[nextFrom] === '-' && breaksWord(source, nextAt, quote, nextFrom)) {
      from = skipSpace(quote, nextFrom + 1);
    } else break;
  }
  return from >= furthest.matched ? { end: at, matched: from } : furthest;
}

/** Where the quote would go on, were it to hold some of a page break's headers and footers here. */
function pastFurniture(
  source: QuotableText,
  quote: string,
  at: number,
  nextAt: number,
  from: number,
): number[] {
  const pieces: string[] = [];
  for (let offset = at + 1; offset <= nextAt; offset++) {
    pieces.push(...(source.pageBreaks.get(offset) ?? []));
  }
  if (nextAt === at && source.hyphenBreaks.has(at))
    pieces.push(...(source.pageBreaks.get(at) ?? []));
  const ends: number[] = [];
  while (pieces.length > 0) {
    const reaches = pieces.map((piece) => walk(plain(piece), quote, 0, ends.at(-1) ?? from, true));
    const found = reaches.findIndex(
      ({ end, matched }, index) => end === pieces[index]?.length && !isTight(quote, matched),
    );
    const reach = reaches[found];
    if (!reach) break;
    ends.push(reach.matched);
    pieces.splice(found, 1);
  }
  return ends;
}

/** The raised figure of "m²" or "10³" is a power. */
const FOOTNOTE_MARK =
  /(?<=\S)(?!(?<=(?:^|[^\p{L}])(?:[ck]?m|ft|yd)|(?:^|\s)10)[²³])(?:[¹²³⁰⁴-⁹ᵃᵇᶜᵈᵉᶠᵍʰⁱ]+(?:,[¹²³⁰⁴-⁹]+)*|[†‡])/uy;

/** A quote may leave a footnote's mark out. */
function isMarkLeftOut(text: string, at: number, quote: string, from: number): boolean {
  const isMark = text.charCodeAt(at) > 0x7f && pastFootnoteMark(text, at) > at;
  return isMark && !quote.startsWith(fold(text.charAt(at)), from);
}

function pastFootnoteMark(text: string, at: number): number {
  FOOTNOTE_MARK.lastIndex = at;
  return FOOTNOTE_MARK.test(text) ? FOOTNOTE_MARK.lastIndex : at;
}

function plain(text: string): QuotableText {
  return { text, hyphenBreaks: new Set(), pageBreaks: new Map() };
}

/** "two-/bedroom" may be quoted without its hyphen; "10-/20" may not. */
function isLineEndHyphen({ text, hyphenBreaks }: QuotableText, at: number): boolean {
  return hyphenBreaks.has(at + 1) && isBetweenLetters(text, at, at + 1);
}

/** Whether the quote's hyphen only breaks a word: at a line end of the page, or of the quote. */
function breaksWord(source: QuotableText, at: number, quote: string, hyphen: number): boolean {
  const endsLine =
    source.hyphenBreaks.has(at) || /^-[ \r]*\n/.test(quote.slice(hyphen, hyphen + 4));
  return endsLine && isBetweenLetters(source.text, at, at);
}

function isBetweenLetters(text: string, start: number, end: number): boolean {
  return /^\p{L}{2}$/u.test(text.charAt(start - 1) + text.charAt(end));
}

const SPACE = /\s/;

function skipSpace(text: string, at: number): number {
  while (SPACE.test(text.charAt(at))) at++;
  return at;
}

/** Scripts that are written without spaces have no word boundary to respect. */
const LETTER = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}]`;
const ALPHANUMERIC = String.raw`(?:${LETTER}|\p{N})`;
const JOINER = `[-‐‑'’]`;

const TIGHT = new RegExp(
  String.raw`(?<=${LETTER})${LETTER}|(?<=\p{N})[.,]?\p{N}|(?<=\p{N}[.,])\p{N}`,
  'uy',
);
const INSIDE_WORD = new RegExp(
  [
    `(?<=${ALPHANUMERIC})${JOINER}?${ALPHANUMERIC}`,
    `(?<=${ALPHANUMERIC}${JOINER})${ALPHANUMERIC}`,
    String.raw`(?<=\p{N})[.,/:–]\p{N}|(?<=\p{N}[.,/:–])\p{N}`,
    String.raw`(?<=(?:^|[\s£$€(])\.)\p{N}`,
  ].join('|'),
  'uy',
);

/** Whether a space at `at` would change a word or a number: "not able", "1 500", "1. 5". */
function isTight(text: string, at: number): boolean {
  TIGHT.lastIndex = at;
  return TIGHT.test(text);
}

/** Also inside "non-refundable", "can't" and "05/09/2022". */
function isInsideWord(text: string, at: number): boolean {
  INSIDE_WORD.lastIndex = at;
  return INSIDE_WORD.test(text) && pastFootnoteMark(text, at) === at;
}

const folded = new Map<string, string>();

/** One character without its typography. Digits keep their form: "10²" is not "102". */
function fold(character: string): string {
  let plainForm = folded.get(character);
  if (plainForm === undefined) {
    plainForm = (
      /\p{N}/u.test(character) ? character : character.replace('´', "'").normalize('NFKD')
    )
      .toLowerCase()
      .replace(/[‘’‚‛′`ʼ]/g, "'")
      .replace(/[“”„‟]|''/g, '"')
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/\p{Cf}/gu, '');
    folded.set(character, plainForm);
  }
  return plainForm;
}
