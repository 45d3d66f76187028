import { termOf } from '../../../search/words';
import { termSet, topicFrom, type Topic } from './topic';

export const NOTICE = /\b(?:notice|warning)\b/i;

/** What a contract has notice given for. One sentence on notice looks much like another. */
const PURPOSES = {
  ending:
    /\b(?:terminat(?:e|ed|ing|ion)|end(?:s|ed|ing)?|cancel\w*|quit|vacat\w+|leav(?:e|ing)|mov(?:e|ing)[ -]out|break|evict\w*)\b/i,
  entry: /\b(?:enter\w*|entry|access|inspect\w*|view\w*|visit\w*|com(?:e|ing) in)\b/i,
  increase: /\b(?:increas\w+|rais\w+|review\w*|adjust\w*)\b/i,
  transfer: /\b(?:assign\w*|subl\w+|relocat\w+)\b/i,
  absence: /\b(?:absen(?:ce|t from)|be away|vacation|holiday|trip|temporar\w+|fumigat\w+)\b/i,
  buyout: /\bbuy(?:-?out|\w* \w+ way out)\b|\b(?:termination|cancellation|break) (?:fee|charge)\b/i,
  renewal: /(?<!not |declines? |refuses? )\bto (?:extend|renew)\b/i,
  event:
    /\b(?:who (?:is|has|becomes)|fire|sale|sells?|sold|military|deploy\w+|death|dies|demoli\w+)\b/i,
  fault:
    /\b(?:default\w*|breach\w*|fail\w*|non-?payment|unpaid|arrears|destroy\w*|casualty|condemn\w*|insolven\w+)\b/i,
};

/** "Before the end of the term" says when, and not what for. */
const MOMENT =
  /\b(?:preceding|before|prior to|after|following|upon|at|on|until|of) (?:the )?(?:\w+ or (?:\w+ )?)?(?:end|termination)\b/gi;
const EXCEPTION = /\b(?:except|save that|other than)\b[^,;.]*/gi;
const NOTICE_ROW = /\bnotice period[:\t]/i;
const ENDS_SOMETHING_ELSE =
  /\b(?:terminate|cancel|end|give up) (?:the|this|an?|its|your|such|any|\w+['’]s) (?!(?:[\w-]+ ){0,2}(?:lease|tenancy|agreement|contract|term|rental|arrangement|licen[cs]e)\b)/i;

/** Whether a sentence speaks of notice for what the question names, and for nothing else. */
export function fitOfNotice(question: string, sentence: string): 'fits' | 'unsure' | 'another' {
  const asked = purposesIn(question);
  const stated = purposesIn(sentence.replace(MOMENT, '').replace(EXCEPTION, ''));
  if (!asked.every((purpose) => stated.includes(purpose))) return 'another';
  if (asked.includes(PURPOSES.ending) && ENDS_SOMETHING_ELSE.test(sentence)) return 'another';
  if (asked.length === 0 && stated.length === 0 && NOTICE_ROW.test(sentence)) return 'fits';
  if (asked.length === 0)
    return stated.includes(PURPOSES.ending) && stated.length === 1 ? 'fits' : 'unsure';
  return stated.length === asked.length ? 'fits' : 'unsure';
}

export function asksAboutEntry(question: string): boolean {
  return PURPOSES.entry.test(question);
}

/** To notify is to give notice. What it is for is left to `fitOfNotice`, which knows more wordings. */
export function topicOfNotice(question: string, { head, needs, terms }: Topic): Topic {
  const rest = termSet(
    purposesIn(question).reduce((text, words) => text.replace(words, ''), question),
  );
  const widen = (ways: string[]): string[] =>
    ways.includes(termOf('notice')) ? [...ways, termOf('notify')] : ways;
  const isLeft = (way: string): boolean => way.split(' ').some((term) => rest.has(term));
  return topicFrom(widen(head), needs.filter((ways) => ways.some(isLeft)).map(widen), terms);
}

function purposesIn(text: string): RegExp[] {
  return Object.values(PURPOSES).filter((purpose) => purpose.test(text));
}
