import type { Document } from '../../document/document';
import { SUBJECTS } from '../later/subjects';
import { mentionsIn, type NamedFigure } from '../text/mentions';
import { termProvisionsOf, type Provision } from '../text/provisions';
import { inWords, sentenceReader } from './reader';
import { UNDER_ANOTHER_LEASE } from './sums';

const HOLDING_OVER =
  /\bhold(?:s|ing)?[ -]?over|\boverhold|\bsufferance|\b(?:remains|stays)(?: on)? (?:after|beyond) (?:the )?(?:expir|term|end)|\b(?:remains?|continues?) in (?:possession|occupa)|\b(?:retains?|holds) possession|\b(?:fails? to|does not) (?:surrender|vacate)/i;
const MULTIPLE =
  /\b(?:twice|double[sd]?|triple[sd]?|trebled?|(?<!all |reasonable |such |other )times the)\b/i;
/** Words that make the rate one of several. */
const TIERED =
  /\b(?:greater|higher|lesser) of\b|\bwhichever\b|\b(?:first|initial) \S+ (?:\S+ )?(?:days|months)|thereafter/i;
const OPENING =
  /\b(?:the (?:greater|higher|lesser) of|(?:\(\w\) )?(?:for|during) the (?:first|initial)|increased? by)\b/i;
const RENT = String.raw`(?:rent(?:al)?|amount|rate|instal+ments?|charges?)\b`;
/** The rest of "150% of the sum of the Base Rent and Additional Rent". */
const OF_WHAT = new RegExp(
  String.raw`^(?:\)? (?:percent )?(?:of|times)\b[^,;.(]{0,60}?\b${RENT})?(?:(?: (?:of|and|plus))?(?: (?:the|all|monthly|annual|base|basic|minimum|fixed|additional))* ${RENT})*`,
  'i',
);
const MARKET = /\b(?:market|prevailing) (?:\w+ )?(?:rent|rate|value)/i;
const FOR_A_TIME = /\b(?:first|up to) \S+ (?:\S+ )?(?:days|months)/i;
const LONGEST_WORDING = 320;

/** What is paid for staying on, in the clause's own words. */
export const holdoverOf = sentenceReader<string>({
  // A rate is often set, or qualified, in the sentence after the one that names its subject.
  on: (document) =>
    termProvisionsOf(document).filter(({ text, start, entry, headings }, at, all) => {
      const previous = document.text[start - 1] === ' ' ? all[at - 1]?.text : '';
      return HOLDING_OVER.test([text, previous, entry?.label, ...headings.slice(0, 2)].join('\n'));
    }),
  read: (provision, document) => {
    const rates = ratesIn(document, provision);
    const [first] = rates;
    const { text, start } = provision;
    if (!first && /\bdouble rent\b/i.test(text) && !TIERED.test(text))
      return { value: '200', words: 'double rent (200%)' };
    if (!first || first.figure.kind === 'date')
      return MULTIPLE.test(text) || (MARKET.test(text) && /\bpay/.test(text)) ? false : undefined;
    const isTiered = rates.length > 1 || TIERED.test(text) || MARKET.test(text);
    const opening = first.before.search(
      isTiered ? OPENING : /\b(?:increased? by|not less than|at least|up to) $/i,
    );
    const from = opening < 0 ? first.figure.start - start : opening;
    const { after } = rates.at(-1) ?? first;
    const tail = isTiered
      ? after.split(
          /;(?! (?:and|or)\b)|\.(?:\s|$)|,? (?:provided|in addition|together with|and (?:\(\w\) )?(?:sub)?(?:tenant|lessee) shall)\b/i,
        )[0]
      : OF_WHAT.exec(after)?.[0];
    const words = text.slice(from, text.length - after.length) + (tail ?? '');
    const rest = text.replace(words, '');
    if (
      words.length > LONGEST_WORDING ||
      /\d $/.test(text.slice(0, from)) ||
      [MULTIPLE, MARKET, FOR_A_TIME].some((left) => left.test(rest)) ||
      UNDER_ANOTHER_LEASE.test(first.before + first.after.slice(0, 30)) ||
      (!isTiered && first.before.endsWith(' plus ')) ||
      rates.some(({ isDoubtful }) => isDoubtful)
    )
      return false;
    if (isTiered || opening >= 0 || first.figure.kind === 'money') return inWords(words);
    const value = first.figure.amount.mul(first.figure.kind === 'percentage' ? 1 : 100).toString();
    const consent =
      /\bwith (?:\S+ ){0,4}consent/i.test(text) && !/\bwithout\b.{0,40}consent/i.test(text)
        ? ', with consent'
        : '';
    return { value, words: (words.includes('%') ? words : `${words} (${value}%)`) + consent };
  },
  subject: SUBJECTS.holdover,
});

function ratesIn(document: Document, provision: Provision): NamedFigure[] {
  return mentionsIn(document, provision).filter(({ figure, before, after }) => {
    if (figure.kind === 'money') return !!figure.per && /\b(?:rent|pay)\b[^,;]*$/i.test(before);
    if (figure.kind === 'percentage')
      return figure.amount.gte(100) && !/^\)? of [^,.;]{0,30}\bcost/i.test(after);
    if (figure.kind === 'number') return figure.amount.lte(3) && /^\)? times\b/i.test(after);
    // "Two months' rent" is a sum, and no rate.
    return (
      figure.kind === 'rent' &&
      figure.amount.gte(1) &&
      /%|cent|times|^(?:twice|double|triple)|\dx/i.test(figure.text)
    );
  });
}
