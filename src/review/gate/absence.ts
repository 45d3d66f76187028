import type { Span } from '../../document/document';
import { sentencesOf } from '../../document/sentences';

const BARE_NEGATIVE =
  /^(?:no|none|nothing|nil|null|false|n\/?a|absent|silent|un(?:known|clear|specified|stated)|not applicable|no(?:t|ne|thing)[ _]found)$/i;
const SAYING =
  'mention|stat|specif|address|deal|contain|includ|provid|say|said|cover|found|find|give|set|nam|appear|refer|defin|identif|list';
const REPORTS_SILENCE = new RegExp(
  [
    String.raw`\bsilent\b|^nothing in\b.* (?:${SAYING}|refer)|\b(?:can|could) ?not (?:find|be found|be determined)\b`,
    String.raw`\bno (?:[\w-]+ ){0,4}(?:clause|provision|section|mention|reference|information)`,
    String.raw`(?:^|\b(?:is|are|was|were) )(?:not|nowhere) (?:\w+ly )?(?:${SAYING})`,
    String.raw`^(?:no|none|nothing)\b.* (?:is|are|was|were) (?:${SAYING})`,
    String.raw`\b(?:it|lease|agreement|contract|document|tenancy) (?:(?:does not|doesn['’]t) (?:\w+ly )?(?:have|${SAYING})|(?:has|makes|(?:${SAYING})\w*) no)`,
  ].join('|'),
  'i',
);
/** Where one statement ends within a sentence, and another starts. */
const BREAK =
  /[;:—]| [-–] |(?<=^\W{0,3}[\w/]+)[,.](?= )|,? (?:but|so|because|although|though)\b|, and\b| and (?=the |it )/gi;
/** Words that say what may or must be done, which silence never shows. */
const CONCLUDES =
  /\b(?:restrict|prohibit|forbid|ban\b|bar(?:s|red)?\b|prevent|oblig|free to|entitled|liable|therefore|thus\b|hence\b|meaning\b|which means)/i;
const NAMES_THE_TEXT = /\b(?:mention|stat(?:e|ed)\b|specif|silent|clause|provision|found|find)/i;
const PREAMBLE = /^(?:the )?answer(?::| is) /i;
const JSON_KEY = /"[^"]*" ?:/g;

/**
 * As much of an answer, from its start, as says only that the document is silent: "No", "N/A", "The
 * lease does not mention parking", or the words that the question sets for that in quotation marks.
 */
export function reportedAbsence(answer: string, question: string): string {
  if (answer.startsWith('{')) {
    const values = answer.replace(JSON_KEY, '').split(',');
    return values.every((value) => reportsAbsence(value, question)) ? answer : '';
  }
  const start = PREAMBLE.exec(answer)?.[0].length ?? 0;
  const text = answer.slice(start);
  let kept = 0;
  for (const statement of statementsOf(text)) {
    if (!reportsAbsence(text.slice(statement.start, statement.end), question)) {
      return answer.slice(0, kept);
    }
    kept = start + statement.end;
  }
  return answer;
}

function* statementsOf(text: string): Generator<Span> {
  for (const sentence of sentencesOf(text)) {
    let { start } = sentence;
    for (const { index, 0: mark } of text.slice(sentence.start, sentence.end).matchAll(BREAK)) {
      yield { start, end: sentence.start + index };
      start = sentence.start + index + mark.length;
    }
    yield { start, end: sentence.end };
  }
}

function reportsAbsence(statement: string, question: string): boolean {
  const words = statement.replace(/^\W+|(?<=\w)\W+$/g, '').toLowerCase();
  const isSet = question
    .toLowerCase()
    .replace(/['‘’“”]/g, '"')
    .includes(`"${words}"`);
  if (BARE_NEGATIVE.test(words) || (isSet && words !== 'yes')) return true;
  return REPORTS_SILENCE.test(words) && (!CONCLUDES.test(words) || NAMES_THE_TEXT.test(words));
}
