import { lineOf, oneOf, type SentenceWord } from './words';

/** A stretch of a sentence's words that says one thing: from `from`, up to but not including `to`. */
export interface SentencePart {
  from: number;
  to: number;
  /** Whether "and" or "or" joins it to the part before, so that they share an opening "If …,". */
  isJoined: boolean;
  /** How many items of a list, such as "; (b) …", have begun by here. Each is a case of its own. */
  item: number;
}

export const isVerb = oneOf(`shall will may must can should would is are agrees agree has have does
  do need needs gives give pays owes reserves covenants promises waives`);
const isConjunction = oneOf('and or plus');
const isContrast = oneOf('but whereas although though');
const isContrastAfterComma = oneOf('while provided however otherwise yet');
const isPreposition = oneOf('on upon with without at for otherwise after no if');
export const isCondition = oneOf('if when whenever where should unless because until event once');
const isPromise = oneOf('agree agrees promise promises covenants undertakes');
const isRelative = oneOf('that which who as');
const isAuxiliary = oneOf('shall will may must can need does do did is are was be has have would');
export const isModal = oneOf('shall will may must can agree agrees');
export const isNegator = oneOf('not no never nothing neither nor nobody none');
/** After a negation, these bring back what follows: "shall not enter without notice". */
const isRestorer = oneOf(`without unless until except than exceed exceeds exceeding beyond before
  past over above excess only save absent fail`);
const isExcepting = oneOf(
  'except excepting unless save absent barring apart aside outside besides',
);

export const isParty = (word: SentenceWord | undefined): boolean => word?.party !== undefined;

export const hasComma = (word: SentenceWord | undefined): boolean =>
  /[,()—–]/.test(word?.mark ?? '');

/** Cuts a sentence where one statement ends and the next begins. */
export function partsOf(words: SentenceWord[]): SentencePart[] {
  const starts = [0];
  let isInBrackets = false;
  for (let at = 1; at < words.length; at++) {
    // An aside in brackets belongs to the statement round it. "(a)" closes at once.
    for (const mark of words[at]?.mark ?? '') if ('();'.includes(mark)) isInBrackets = mark === '(';
    if (isInBrackets) continue;
    const from = starts.at(-1) ?? 0;
    const start = startsPart(words, from, at) ? at : cutBetweenFigures(words, from, at);
    if (start !== undefined) starts.push(start);
  }
  let item = 0;
  return starts.map((from, index) => {
    const isJoined = isConjunction(words[from]) && !words[from]?.mark.includes(';');
    if (!isJoined && /\(\w+\)/.test(words[from + Number(isConjunction(words[from]))]?.mark ?? ''))
      item++;
    return { from, to: starts[index + 1] ?? words.length, isJoined, item };
  });
}

function startsPart(words: SentenceWord[], from: number, at: number): boolean {
  const [word, next] = [words[at], words[at + 1]];
  if (!word) return false;
  if (word.mark.includes(';') || isContrast(word)) return true;
  if (/\(\w+\)/.test(word.mark) && /^(?:if|fail)/.test(word.text)) return true;
  if (hasComma(word) && isContrastAfterComma(word) && !isModal(words[at - 1])) return at > from + 1;
  if (isExcepting(word) && next?.text === 'that') return true;
  if (/[\t|]/.test(word.mark)) return !word.figure && words.slice(from, at).some(isAmount);
  if (
    !isConjunction(word) ||
    !words.slice(from, at).some((w) => isVerb(w) || (isAmount(w) && !isTime(w)))
  ) {
    return false;
  }
  if (word.text === 'or' && words[at - 1]?.text === 'with') return false;
  const reach = hasComma(word) ? 6 : isParty(next) && !isParty(words[at - 1]) ? 2 : 1;
  if (!isPreposition(next) && !words.slice(at + 1, at + 1 + reach).some(isVerb)) return false;
  return !isConditional(words, from, at) && exceptionStart(words, from, at) === undefined;
}

export const isAmount = (word: SentenceWord): boolean =>
  word.figure !== undefined && !isNumber(word);
const isNumber = (word: SentenceWord): boolean => word.figure?.placeholder === '<number>';
export const isTime = (word: SentenceWord | undefined): boolean =>
  word?.figure?.placeholder === '<period>';

/** Two sums, or two periods, mostly belong to two statements: "rent of $900 and a deposit of $950". */
function cutBetweenFigures(words: SentenceWord[], from: number, at: number): number | undefined {
  const word = words[at];
  if (!word || !isAmount(word)) return undefined;
  const earlier = words.findLastIndex(
    (other, index) => index < at && isAmount(other) && isTime(other) === isTime(word),
  );
  if (earlier < from) return undefined;
  const between = words.slice(earlier + 1, at + 1);
  // "Between 30 and 60 days."
  if (isTime(word) && between.length === 2) return undefined;
  const cut = [
    between.findIndex((other) => isConjunction(other) && hasComma(other)),
    between.findIndex((other) => isConjunction(other)),
    between.findIndex((other) => /[,.]/.test(other.mark)),
    // A form's line: "Rent: $900 Deposit: $950".
    word.mark.includes(':') && between.length > 1 ? 0 : -1,
  ].find((index) => index >= 0);
  return cut === undefined ? undefined : earlier + 1 + cut;
}

/** Where the run of words without a comma that holds `at` begins. */
export function runStart(words: SentenceWord[], from: number, at: number): number {
  let start = at;
  while (start > from && !hasComma(words[start]) && !words[start]?.mark.includes(':')) start--;
  return start;
}

/** Whether the word stands in an "if" or "when" clause, which promises nothing. */
export function isConditional(words: SentenceWord[], from: number, at: number): boolean {
  const start = runStart(words, from, at);
  let opening: number | undefined;
  for (let index = start; index <= at; index++) {
    if (index < at && isCondition(words[index]) && words[index - 1]?.text !== 'no') opening = index;
    else if (opening !== undefined && opensAct(words, index)) {
      // "If Tenant leaves early Tenant shall pay" has no comma to end its condition.
      if (words.slice(opening, index).some((it) => isParty(it) || isVerb(it))) opening = undefined;
    }
  }
  return opening !== undefined;
}

/** Whether a negation governs the word at `at`. `own` are the words of a phrase being matched. */
export function isDenied(
  words: SentenceWord[],
  from: number,
  at: number,
  own: number[] = [],
): boolean {
  let denied = false;
  for (let index = from; index <= at; index++) {
    const word = words[index];
    if (hasComma(word) && isParty(word) && isVerb(words[index + 1])) denied = false;
    if (isRestorer(word)) denied &&= own.includes(index);
    else if (own.includes(index) || !isNegator(word)) continue;
    else if (negatesStatement(words, from, index)) denied = true;
  }
  return denied;
}

function negatesStatement(words: SentenceWord[], from: number, index: number): boolean {
  const [before, word] = [words[index - 1], words[index]];
  if (/^no (?:event|case|time|circumstance)/.test(lineOf(words, index, index + 2))) return true;
  if (isConditional(words, from, index)) return false;
  // "Rent not paid by the fifth" and "so much as is not applied" only describe a thing.
  if (word?.text === 'not') {
    return (
      !isRelative(words[index - 2]) &&
      (isAuxiliary(before) || isPromise(before) || isConjunction(before) || isContrast(before))
    );
  }
  if (word?.text !== 'no') return true;
  // In "for no reason" and "with no interest", only the noun is denied.
  return (
    index === from ||
    hasComma(word) ||
    /^(?:has|have|is|are|be|makes?|under|gives?|and|but|that)$/.test(before?.text ?? '')
  );
}

/** Where the open "except …" or "unless …" that holds `at` begins. */
export function exceptionStart(
  words: SentenceWord[],
  from: number,
  at: number,
): number | undefined {
  let start: number | undefined;
  for (let index = from; index <= at; index++) {
    const [text, next] = [words[index]?.text, words[index + 1]?.text];
    if (
      isExcepting(words[index]) ||
      text === 'excluding' ||
      (text === 'other' && next === 'than')
    ) {
      start = next === 'that' ? undefined : index;
    } else if (start === undefined) continue;
    else if (words[index]?.mark.includes(')') || startsMainClause(words, index)) {
      start = undefined;
    } else if (start === from && words[from + 1]?.text === 'in' && opensAct(words, index)) {
      // "Except in an emergency Landlord will …" is often written with no comma.
      start = undefined;
    }
  }
  return start;
}

/** Whether "Landlord shall" opens a statement here, and is not tied to the words before it. */
export function opensAct(words: SentenceWord[], at: number): boolean {
  const isTied = [isCondition, isConjunction, isRelative].some((test) => test(words[at - 1]));
  return isParty(words[at]) && isModal(words[at + 1]) && !isTied;
}

function startsMainClause(words: SentenceWord[], at: number): boolean {
  if (
    !hasComma(words[at]) ||
    /^(?:when|where|in which|or|for which)\b/.test(lineOf(words, at, at + 2))
  ) {
    return false;
  }
  return (
    words.slice(at, at + (isParty(words[at]) ? 8 : 4)).some(isModal) ||
    /^(?:up)?on$/.test(words[at]?.text ?? '')
  );
}

/** The words that say when a period starts: "30 days [after Tenant returns the keys]". */
export function startingPointOf(words: SentenceWord[], at: number, to: number): [number, number] {
  if (!/^(?:next )?(?:after|of|from|following)\b/.test(lineOf(words, at + 1, at + 3)))
    return [at, at];
  let end = at + 2;
  const isAside =
    hasComma(words[runStart(words, 0, at)]) && isModal(words[runStart(words, 0, at) - 1]);
  const endsIt = (index: number): boolean =>
    (isAside && hasComma(words[index])) ||
    /^(?:(?:shall|will|must)\b|in which to)/.test(lineOf(words, index, index + 3)) ||
    (words[index]?.text === 'to' && !words[index + 1]?.hasArticle && !isParty(words[index + 1])) ||
    (isParty(words[index]) && /^(?:shall|will|must)$/.test(words[index + 1]?.text ?? ''));
  while (end < to && !endsIt(end)) end++;
  return [at + 1, end];
}
