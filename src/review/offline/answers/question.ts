import { sentencesOf } from '../../../document/sentences';
import { rateIn } from '../../../facts/rent/step';
import { readStretch, withoutStretch, type TermStretch } from '../../../facts/rent/stretch';
import { findFigures } from '../../../quantities/find';
import type { TimeUnit } from '../../../quantities/quantity';
import { termOf, termsOf, wordsOf } from '../../../search/words';
import { readFormat, type AnswerFormat } from './format';

/** What the question word asks for. `judgement` is a yes or no, a reason or several things. */
export type AnswerShape =
  'name' | 'time' | 'period' | 'sum' | 'count' | 'place' | 'any' | 'judgement';

/** A question, taken apart. */
export interface Question {
  /** Without its instructions on how to answer. */
  query: string;
  /** In lower case, and without its part of the term. */
  subject: string;
  /** The stems of the words of `subject` that say what it is about. */
  terms: string[];
  shape: AnswerShape;
  /** "in year 2", "on 1 June 2031". */
  stretch: TermStretch | undefined;
  /** "the monthly rent". */
  per: TimeUnit | undefined;
  format: AnswerFormat;
}

const INSTRUCTION =
  /^(?:please )?(?:answer|reply|respond|format|give|show|use|write|put|end|start|return|express|just|only|if (?:not|none|there|it))\b/i;
const ASIDE =
  /\((?:e\.g\.|format|answer|in |as )[^)]*\)|,? (?:\(|in |as |using )?(?:the )?(?:format:? )?\b(?:DD?|MM?|YYYY)[-/. ][DMY,/. -]{4,}(?: format)?\)?|,? (?:exactly )?as written\b.*|,? (?:as a )?(?:number|digits|figures?) only\b/gi;
const UNIT_WANTED =
  /,? in (?:GBP|USD|EUR|pounds|sterling|euros|(?:US )?dollars|days|weeks|months|years)\b(?! \d)|,? if any\b|,? (?:as (?:it (?:now )?stands|amended|varied|extended)|after (?:all |the |any )*(?:amendments?|assignments?))\b/gi;
const COURTESY =
  /^(?:please |(?:can|could|would) you (?:please )?(?:tell me|find|say) |tell me )+/i;
const CALENDAR_YEAR = /\b(?:in|for|during) (?:calendar year )?((?:19|20)\d\d)\b/i;

/** The first that fits decides. */
const SHAPES: [AnswerShape, RegExp][] = [
  [
    'judgement',
    /^(?:is|are|am|was|were|do|does|did|can|could|may|must|shall|should|will|would|has|have)\b|\byes or no\b/,
  ],
  [
    'judgement',
    /\b(?:why|what if|(?:and|or),? (?:what|when|who|how|which|where|is|are|can|does))\b|^what (?:is|are) an? |^how much of\b|^what (?:is|are) .* for\?$/,
  ],
  ['name', /^(?:who|which (?:company|entity|party|person))\b|\bname\b/],
  [
    'period',
    /\bhow (?:long|soon|quickly|far|early|much (?:\w+ ){0,2}(?:notice|time|warning)|many (?:\w+ )?(?:hour|day|week|month|year)s(?!['’]? rent))\b/,
  ],
  ['time', /^(?:by |from |until )?when\b|\b(?:what|which) (?:date|day)\b/],
  ['sum', /\bhow (?:much|big|large|many (?:\w+ )?(?:sq|r?sf|months|weeks))|\bamount\b/],
  ['count', /\bhow many\b/],
  ['place', /^where\b/],
  // "What must the tenant give?" asks about no tenant.
  [
    'judgement',
    /^how\b|^(?!.*\buse).* (?:to|in|by|with|from)\?$|^what (?:do|does|did|must|shall|will|should|can|may|has)\b(?!.*\b(?:pay|cost|owe|use|be)\b)/,
  ],
];

/** Words that put a question, and never change what it is about. */
const FRAME = new Set(
  termsOf(`what whats which who when where how much many long is are was were be been does do did will would shall
  must has have the a an this that these our of for to under in on at by per from as and with there it its give
  identify name named list lease agreement contract tenancy document now current currently present today exact full
  amount figure specified set agreed applicable apply according please`),
);

export function readQuestion(asked: string): Question {
  const sentences = sentencesOf(asked).map(({ start, end }) => asked.slice(start, end));
  const kept = sentences.filter((sentence, at) => at === 0 || !INSTRUCTION.test(sentence));
  const query = kept.join(' ').replace(ASIDE, '').replace(COURTESY, '').trim() || asked;
  const { stretch, rest } = takeStretch(
    query.replace(UNIT_WANTED, '').replace(/-(?=year\b)|(?<=\byear)-/gi, ' '),
  );
  const subject = rest
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .replace(/ (?=\?)/, '')
    .trim();
  const shape = /yes or no/i.test(asked)
    ? 'judgement'
    : (SHAPES.find(([, pattern]) => pattern.test(subject))?.[0] ?? 'any');
  return {
    query,
    subject,
    terms: subjectTermsOf(subject),
    shape,
    stretch,
    per: rateIn(subject),
    format: readFormat(asked),
  };
}

export function subjectTermsOf(text: string): string[] {
  return wordsOf(text.replace(/\(s\)|^state\b|\bstated\b/g, ''))
    .map(termOf)
    .filter((term) => !FRAME.has(term));
}

/** A date that can be read in two ways stays in the question, so that it is not understood. */
export function takeStretch(text: string): { stretch: TermStretch | undefined; rest: string } {
  const dates = findFigures(text).flatMap((figure) =>
    figure.kind === 'date' && figure.readings.length === 1
      ? [{ ...figure, iso: figure.readings[0] }]
      : [],
  );
  const undated = dates.reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
    text,
  );
  const stretch = readStretch(text, dates);
  if (stretch)
    return {
      stretch,
      rest: withoutStretch(withoutStretch(undated)).replace(
        / ['’]s\b|(?:\b(?:for|in|on|during|from|to|through|the) +)+(?=\?|$)/g,
        '',
      ),
    };
  const year = CALENDAR_YEAR.exec(text)?.[1];
  return year
    ? {
        stretch: { from: `${year}-01-01`, to: `${year}-12-31` },
        rest: text.replace(CALENDAR_YEAR, ''),
      }
    : { stretch, rest: text };
}
