import type { Clause, Document, Span } from './document';
import { clausesAt, indexAt, spanAt } from './places';

const POSSIBLE_END = /[.!?]["'”’)\]]*[ \t]+(?=["'“‘([]?[\p{Lu}\d☐☒])|\n/gu;

/** A full stop after one of these, or after an initial, does not end a sentence. */
const ABBREVIATION =
  /(?:^|[^\p{L}\d'’])(?:\p{L}|Nos?|Mrs?|Ms|Dr|St|Ste|Apt|Ave|Blvd|Rd|Inc|Ltd|Pte|Pty|Co|Corp|Jr|Sr|Esq|Secs?|ss|Arts?|Paras?|Sch|cl|pp|Reg|vs|viz|approx|Civ|Stat|Gen|Rev|Ann|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)$/iu;
const LETTERED_PART = /\b(?:Exhibit|Schedule|Annex|Appendix|Part|Rider|Addendum|Unit) \p{Lu}$/u;
const ONLY_A_NUMBER = /^\s*(?:(?:section|article|clause) )?(?:[\d.]+|[ivxlc]+)$/i;
const LOOK_BACK = 24;

/** The sentences of a stretch of text, in order and trimmed. */
export function sentencesOf(text: string, within: Span = { start: 0, end: text.length }): Span[] {
  const stretch = text.slice(within.start, within.end);
  const sentences: Span[] = [];
  let start = 0;
  const close = (end: number): void => {
    const sentence = stretch.slice(start, end);
    const from = within.start + end - sentence.trimStart().length;
    const length = sentence.trim().length;
    if (length > 0) sentences.push({ start: from, end: from + length });
    start = end;
  };
  for (const { 0: mark, index } of stretch.matchAll(POSSIBLE_END)) {
    const before = stretch.slice(Math.max(start, index - LOOK_BACK), index);
    const after = stretch.slice(index + mark.length, index + mark.length + LOOK_BACK);
    if (endsSentence(before, mark, after)) close(index + mark.length);
  }
  close(stretch.length);
  return sentences;
}

function endsSentence(before: string, mark: string, after: string): boolean {
  if (mark === '\n') return !(/[\p{Ll},]$/u.test(before) && /^\p{Ll}+[ ,]/u.test(after));
  if (!mark.startsWith('.') || LETTERED_PART.test(before)) return true;
  return !ABBREVIATION.test(before) && !ONLY_A_NUMBER.test(before);
}

const knownSentences = new WeakMap<Clause, Span[]>();

/** A clause may run for pages, and be asked about at each of its sentences. */
function sentencesOfClause(text: string, clause: Clause): Span[] {
  const sentences = knownSentences.get(clause) ?? sentencesOf(text, clause);
  knownSentences.set(clause, sentences);
  return sentences;
}

/** `span`, widened to whole sentences. */
export function wholeSentences(document: Document, span: Span): Span {
  const around = (offset: number): Span | undefined => {
    const [clause] = clausesAt(document, offset);
    return clause && spanAt(sentencesOfClause(document.text, clause), offset);
  };
  return {
    start: around(span.start)?.start ?? span.start,
    end: around(span.end - 1)?.end ?? span.end,
  };
}

const MOST_ITEMS = 200;
const OPENS_A_LIST = /[:—–-]$/;
const IS_FINISHED = /[.!?;]["'”’)\]]*$/;
const GOVERNS_WHAT_FOLLOWS = /\b(?:not|never|shall|must|will|may|agrees?|following|follows)\b/i;
/** What opens all the terms, or all the definitions, says nothing of any one of them. */
const OPENS_EVERYTHING =
  /\b(?:terms|words|expressions|definitions|phrases)\b[^:]{0,160}\b(?:meanings?|defined|apply)\b|\bdefined terms\b|\b(?:parties|it is|landlord and tenant|hereby acknowledged)\b[^:]{0,160}\bagreed?(?: as follows)?:$/i;

/**
 * The sentences that the one at `offset` completes, outermost first: "The Tenant shall not:" for
 * "(b) keep a pet".
 */
export function leadInsOf(document: Document, offset: number): Span[] {
  const { text } = document;
  const leadIns: Span[] = [];
  for (const [depth, clause] of clausesAt(document, offset).entries()) {
    const sentences = sentencesOfClause(text, clause);
    const at = indexAt(sentences, offset);
    const last = (sentences[at]?.end ?? Infinity) <= offset ? at : at - 1;
    const leadIn =
      depth === 0 ? openListIn(text, sentences, last) : parentsLeadIn(text, sentences[last]);
    const words = leadIn ? text.slice(leadIn.start, leadIn.end) : '';
    const isOnlyTitle =
      clause.kind === 'heading' && !/\p{Ll}/u.test(words) && !GOVERNS_WHAT_FOLLOWS.test(words);
    if (leadIn && !isOnlyTitle && !OPENS_EVERYTHING.test(words)) leadIns.unshift(leadIn);
  }
  return leadIns;
}

/** The headings of the table in one of whose later rows `offset` is. */
export function tableHeadAt({ tables }: Document, offset: number): Span | undefined {
  const head = spanAt(tables, offset)?.head;
  return head && offset > head.end ? head : undefined;
}

/** The last sentence that opened a list, unless a full stop has closed that list. */
function openListIn(text: string, sentences: Span[], last: number): Span | undefined {
  for (let at = last; at >= 0 && at > last - MOST_ITEMS; at--) {
    const words = text.slice(sentences[at]?.start, sentences[at]?.end);
    if (OPENS_A_LIST.test(words)) return sentences[at];
    if (/^[“"]?\p{Lu}.*\.$/u.test(words)) break;
  }
  return undefined;
}

function parentsLeadIn(text: string, last: Span | undefined): Span | undefined {
  const words = last ? text.slice(last.start, last.end) : '';
  const isUnfinished = !IS_FINISHED.test(words) || /as follows|the following\b/i.test(words);
  return OPENS_A_LIST.test(words) || (isUnfinished && GOVERNS_WHAT_FOLLOWS.test(words))
    ? last
    : undefined;
}
