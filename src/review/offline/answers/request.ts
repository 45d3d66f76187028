import { sentencesOf } from '../../../document/sentences';
import type { TimeUnit } from '../../../quantities/quantity';
import { readFormat, type AnswerFormat } from './format';
import { reword } from './rewordings';
import { takeStretch, type Stretch } from './stretch';

export type ValueKind =
  | 'amount'
  | 'percentage'
  | 'period'
  | 'date'
  | 'due-day'
  | 'party'
  | 'address'
  | 'governing-law'
  | 'statute'
  | 'name';

/** A question, taken apart. */
export interface Request {
  /** The question without its instructions on how to answer. */
  query: string;
  /** What it asks about, without the stretch of time. */
  subject: string;
  /** The kinds of value that would answer it, likeliest first. Empty where no one value would. */
  kinds: ValueKind[];
  /** "in year 2", "for months 13-24". */
  stretch: Stretch | undefined;
  /** "the monthly rent". */
  per: TimeUnit | undefined;
  format: AnswerFormat;
}

const INSTRUCTION =
  /^(?:please )?(?:answer|reply|respond|format|give|show|use|write|put|end|start|return|express|just|only|if (?:not|none|there|it))\b/i;
const ASIDE =
  /\((?:e\.g\.|format|answer|in |as )[^)]*\)|,? (?:\(|in |as |using )?(?:the )?(?:format:? )?\b(?:DD?|MM?|YYYY)[-/. ][DMY,/. -]{4,}(?: format)?\)?|,? (?:exactly )?as written\b.*|,? (?:as a )?(?:number|digits|figures?) only\b/gi;
const COURTESY =
  /^(?:please |(?:can|could|would) you (?:please )?(?:tell me|find|say) |tell me )+/i;

/** These need judgement, or more than one value. */
const YES_OR_NO =
  /^(?:is|are|am|was|were|do|does|did|can|could|may|must|shall|should|will|would|has|have)\b|\byes or no\b/i;
const OPEN_ENDED =
  /\b(?:why|what happens|what if|explain|list|compare|summari[sz]e|difference|used for|covers?|includes?|(?:and|or),? (?:what|when|who|how|which|where|is|are|can|does))\b|^what (?:is|are) an? |\bfor\?$|^how much of\b|^how (?!much|long|many|soon|quickly|far|big|large|high)/i;

/** The first pattern that fits decides. */
const KINDS: [RegExp, ValueKind[]][] = [
  [
    /\b(?:governing|applicable) law\b|\b(?:what|which|whose) (?:\S+ )?laws? (?:govern|appl)/i,
    ['governing-law'],
  ],
  [/\b(?:what|which) (?:statute|act|legislation)\b/i, ['statute']],
  [
    /^(?:who(?: is| are|['’]s)|what(?: is| are|['’]s) the names? of) (?:the|my|our) [\p{L} ]+\??$|^what(?: is|['’]s) (?:the|my) \p{L}+['’]s name\b/iu,
    ['party'],
  ],
  [/^(?:landlord|lessor|tenant|lessee)s?(?:(?:['’]s)? name)?\??$/i, ['party']],
  [/^(?:premises|property)(?: address)?\??$/i, ['address']],
  [/^what\b.*\baddress\b|^where is the \p{L}+(?: located| situated)?\??$/iu, ['address']],
  [/\b(?:what|which) day\b|\bdue date\b/i, ['due-day', 'date']],
  [
    /\bhow (?:long|soon|quickly|far (?:in advance|ahead)|much (?:\w+ )?(?:notice|time|warning)|many (?:\w+ )?(?:hour|day|week|month|year)s)\b/i,
    ['period'],
  ],
  [/^(?:by |from |until )?when\b|^by wh\w+ date\b/i, ['date', 'due-day', 'period']],
  [
    /^(?:how much|what(?:['’]s| is) the)\b(?!.*\b(?:date|notice|period|deadline|rent after)\b).*\bincreases?\b/i,
    ['percentage', 'amount'],
  ],
  [/^how much\b(?! (?:\w+ )?interest)/i, ['amount']],
  [/\bdate\b/i, ['date', 'due-day']],
  [/\bdeadline\b/i, ['period', 'date']],
  [
    /\b(?:period|duration|length|notice)\b|(?<!(?:over|for|during) the (?:\w+ )?)\bterm(?: of the \w+)?\??$/i,
    ['period'],
  ],
  [/\bwhat (?:percent(?:age)?|per cent)\b/i, ['percentage']],
  [/\b(?:percent(?:age)?|per cent|rate|interest|share)\b/i, ['percentage', 'amount']],
  [/^(?:\w+ )?which\b/i, ['name']],
  [
    /^how (?:much|big|large|high)\b|^what(?:['’]s| is| are| was| will be) (?:the|my|our)\b/i,
    ['amount'],
  ],
  [
    /^what (?:\w+ ){0,2}(?:amount|sum|level|discount|rent|deposit|fee|charge|price|penalty)\b|^what .* (?:cost|come to|owe|pay|charged?)\b|^what will (?:the |my )?rent be\b/i,
    ['amount'],
  ],
  // A bare name, as a column of a grid may have.
  [/^(?!wh|how)[\p{L}\d -]+\??$/iu, ['amount']],
];

const RATES: [RegExp, TimeUnit][] = [
  [/\b(?:monthly|(?:per|a|each|every) (?:calendar )?month|pcm)\b/i, 'month'],
  [/\b(?:weekly|(?:per|a|each|every) week)\b/i, 'week'],
  [/\b(?:annual(?:ly)?|yearly|(?:per|a|each|every) (?:year|annum))\b/i, 'year'],
];

export function readRequest(question: string): Request {
  const sentences = sentencesOf(question).map(({ start, end }) => question.slice(start, end));
  const asked = sentences.filter((sentence, at) => at === 0 || !INSTRUCTION.test(sentence));
  const query = asked.join(' ').replace(ASIDE, '').replace(COURTESY, '').trim() || question;
  const { stretch, rest: subject } = takeStretch(reword(query));
  const needsJudgement =
    YES_OR_NO.test(query) || OPEN_ENDED.test(query) || /yes or no/i.test(question);
  const kinds = needsJudgement ? [] : (KINDS.find(([pattern]) => pattern.test(subject))?.[1] ?? []);
  return { query, subject, kinds, stretch, per: rateIn(subject), format: readFormat(question) };
}

/** How often a sum falls due, where words such as "monthly" say so. */
export function rateIn(text: string): TimeUnit | undefined {
  return RATES.find(([pattern]) => pattern.test(text))?.[1];
}
