import type { Document, Span } from '../../../document/document';
import { isUnticked } from '../../../evidence/context';
import { findFigures } from '../../../quantities/find';
import type { Figure } from '../../../quantities/quantity';
import { termsOf } from '../../../search/words';
import type { Inquiry } from './inquiry';
import { labelAfter, labelBefore } from './labels';
import { isShaky, settingOf, type Setting, type Statement } from './statements';
import { covers, hasHead, names, termSet, type Topic } from './topic';

/** A figure with the words round it. Its offsets are into the statement. */
export interface Mention {
  figure: Figure;
  statement: Statement;
  /** The statement's other figures, before this one. */
  earlier: Figure[];
  /** From the last of those, or the statement's start, up to the figure's bound. */
  before: string;
  /** "at least", "within". */
  bound: string;
  after: string;
}

/** How a mention bears on a topic. */
export interface Tie {
  /** The words that tie it, as they stand. */
  label: string;
  quotes: Span[];
  doubtful: boolean;
}

interface TieOptions {
  /** Words that may stand between the figure and its label. */
  links: Set<string>;
  /** Whether the rest of the topic may stand anywhere in the sentence. */
  wholeSentence?: boolean;
  endsAtArticle?: boolean;
}

const SIGN_IN_OWN_CELL = /([£$€])\t/g;
const BOUND =
  /\b((?:(?:not?|nor) (?:be )?(?:less|more|later|fewer|earlier|greater) than|at (?:least|most)|within(?: a period of)?|up to|a (?:minimum|maximum)(?: period)? of|not (?:to )?exceed(?:ing)?|capped at|limited to|approximately) )(?:the )?$/i;
const CONDITION = /(?:^|[,;:(] ?|\s)(?:if|unless|where|when|should|in the event|in case)\b[^,;]*/gi;
/** The figure is one of several, or a part of a formula. */
const ALTERNATIVES =
  /\b(?:(?:earlier|earliest|later|latest|greater|lesser|higher|lower) (?:to occur )?of|whichever|if (?:later|earlier|sooner|greater))\b/i;
/** Under these, a bare "deposit", "rent" or "fee" is not the lease's own. */
const SIDE_MATTERS = termSet(
  'pet animal dog cat parking garage storage locker key fob reservation',
);
const KEY_TERMS = /\bkey (?:term|fact|detail|point|date|figure|information|financial)/gi;
/** What a form falls back on where its blank is not filled in. */
const IF_BLANK = /^[^()]{0,20} if (?:left )?blank\)/i;
/** Its fee is often set out under the heading for late payment. */
export const FAILED_PAYMENT =
  /\b(?:returned|dishonou?red|bounce[ds]|rejected|NSF|insufficient funds)\b/i;
const IS_CHANGED = /\b(?:increased|reduced|changed|amended|extended) to $/i;
export const HOLDING_OVER = /\bhold(?:s|ing)?[ -]?over\b/i;
const BY_A_DATE = /\b(?:by|on or before) (?:the )?$/i;
const NEXT_DUTY = /;|, (?:and|but) | and (?:shall|must|will) /;
export const CHANGES = termSet(
  'amend increase reduce decrease change replace revise adjust rise vary new extend',
);

export function mentionsIn(document: Document, statement: Statement): Mention[] {
  const figures = findFigures(statement.text.replace(SIGN_IN_OWN_CELL, '$1 ')).filter(
    ({ kind }) => kind !== 'number',
  );
  return figures
    .map((figure, at) => {
      const lead = statement.text.slice(figures[at - 1]?.end ?? 0, figure.start);
      const [limit = '', bound = ''] = BOUND.exec(lead) ?? [];
      const before = lead.slice(0, lead.length - limit.length);
      const after = statement.text.slice(figure.end);
      return { figure, statement, earlier: figures.slice(0, at), before, bound, after };
    })
    .filter(
      (mention) =>
        !isUnticked(document, spanOf(mention)) &&
        !isSupposed(mention) &&
        !IF_BLANK.test(mention.after),
    );
}

export function spanOf({ figure, statement }: Mention): Span {
  return { start: statement.start + figure.start, end: statement.start + figure.end };
}

/** The conditions in a sentence: "if the rent is late". */
export function conditionsIn(text: string): string[] {
  return text.match(CONDITION) ?? [];
}

/** In "if the rent is £500, ..." the figure is supposed, not stated. */
function isSupposed({ figure, statement }: Mention): boolean {
  const lead = statement.text.slice(0, figure.start);
  const condition = conditionsIn(lead).at(-1);
  return (
    condition !== undefined &&
    lead.endsWith(condition) &&
    !/\b(?:shall|must|will|may|then)\b/i.test(condition)
  );
}

export function isDoubtful(document: Document, mention: Mention): boolean {
  const { figure, statement } = mention;
  return (
    figure.conflict !== undefined ||
    ALTERNATIVES.test(statement.text) ||
    isShaky(document, spanOf(mention))
  );
}

/**
 * Ties a figure to a topic where its label names the topic and nothing else, and the rest of the
 * topic stands close by.
 */
export function tie(
  { document, nearest }: Inquiry,
  mention: Mention,
  topic: Topic,
  { links: allLinks, wholeSentence = false, endsAtArticle = false }: TieOptions,
): Tie | undefined {
  const { statement, earlier, before, after } = mention;
  if (nearest) {
    if (!nearest.has(spanOf(mention).start)) return undefined;
    const doubtful = isDoubtful(document, mention) || IS_CHANGED.test(before);
    return { label: before, quotes: [statement], doubtful };
  }
  const links = new Set([...allLinks].filter((term) => !topic.head.includes(term)));
  const leading = labelBefore(before, links, endsAtArticle);
  const trailing = labelAfter(after, links);
  const isNamedAfter = trailing.firm || hasHead(trailing.terms, topic);
  const needsCaption =
    !isNamedAfter && leading.terms.length === 0 && leading.open && earlier.length === 0;
  if (!needsCaption && !hasHead([...leading.terms, ...trailing.terms], topic)) return undefined;

  const setting = settingOf(document, statement);
  const caption = needsCaption ? setting.caption : undefined;
  const own = caption ? labelBefore(caption.text, links).terms : leading.terms;
  // In "deposit $900 as security", the name after the figure only finishes the one before it.
  const finishes =
    !hasHead(trailing.terms, topic) && trailing.terms.every((term) => topic.terms.has(term));
  const overrides =
    (trailing.defines && !finishes) || (wholeSentence && hasHead(trailing.terms, topic));
  const terms = overrides ? trailing.terms : [...own, ...(isNamedAfter ? trailing.terms : [])];
  const unchanged = terms.filter((term) => topic.terms.has(term) || !CHANGES.has(term));
  if (!names(unchanged, topic)) return undefined;

  if (new Set(terms).size === 1 && isSideMatter(mention, setting, topic)) return undefined;

  const label = [
    caption?.text,
    before,
    mention.bound,
    isNamedAfter ? after.split(/[,;.]/, 1)[0] : '',
  ].join(' ');
  const near = wholeSentence ? [statement.text] : [label, ...conditionsIn(statement.text)];
  if (!covers([...near, setting.text].join('\n'), topic)) return undefined;
  return {
    label,
    quotes:
      caption && caption.end + 1 >= statement.start
        ? [{ start: caption.start, end: statement.end }]
        : [statement],
    doubtful: unchanged.length < terms.length || isDoubtful(document, mention),
  };
}

export function sideMattersIn(text: string): string[] {
  return termsOf(text.replace(KEY_TERMS, '')).filter((term) => SIDE_MATTERS.has(term));
}

function isSideMatter(
  { figure, statement, before }: Mention,
  setting: Setting,
  topic: Topic,
): boolean {
  if (figure.kind !== 'money') return false;
  const lead = `${setting.heading} ${before}`;
  return (
    sideMattersIn(lead).some((term) => !topic.terms.has(term)) ||
    (HOLDING_OVER.test(lead) && topic.needs.length === 1) ||
    (FAILED_PAYMENT.test(statement.text) && !covers(statement.text, topic))
  );
}

export function isDeadline({ figure, before, bound }: Mention): boolean {
  return /within|later than/i.test(bound) || (figure.kind === 'date' && BY_A_DATE.test(before));
}

/** A deadline needs no label where its part of the sentence says all that the question does. */
export function tieDeadline(
  document: Document,
  mention: Mention,
  topic: Topic,
): Pick<Tie, 'quotes' | 'doubtful'> | undefined {
  const { statement, figure, after } = mention;
  if (!isDeadline(mention) || topic.needs.length < 2) return undefined;
  const duty = [
    statement.text.slice(0, figure.start).split(NEXT_DUTY).at(-1),
    after.split(NEXT_DUTY)[0],
  ];
  const words = duty.join(' ');
  return covers(words, topic) && sideMattersIn(words).every((term) => topic.terms.has(term))
    ? { quotes: [statement], doubtful: isDoubtful(document, mention) }
    : undefined;
}
