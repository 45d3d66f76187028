import { sentencesOf } from '../../document/sentences';

const BARE_NEGATIVE =
  /^(?:no|none|nothing|nil|null|false|n\/?a|absent|silent|unknown|un(?:specified|stated)|not applicable)$/i;
const SAYING =
  'mention|stat|specif|address|deal|contain|includ|provid|say|said|cover|found|find|give|set|nam|appear|refer|defin|identif|list';
const REPORTS_SILENCE = new RegExp(
  [
    String.raw`\bsilent\b|^there (?:is|are) no\b|^nothing in\b`,
    String.raw`\bno (?:[\w-]+ ){0,4}(?:clause|provision|mention|reference)`,
    String.raw`(?:^|\b(?:is|are|was|were) )(?:not|nowhere) (?:\w+ly )?(?:${SAYING})`,
    String.raw`^(?:no|none|nothing)\b.* (?:is|are|was|were) (?:${SAYING})`,
    String.raw`\b(?:it|lease|agreement|contract|document|tenancy) (?:(?:does not|doesn['’]t) (?:\w+ly )?(?:have|${SAYING})|(?:has|makes|(?:${SAYING})\w*) no)`,
  ].join('|'),
  'i',
);
/** Where one statement ends within a sentence, and another starts. */
const BREAK =
  /[;:—]| [-–] |(?<=^\W{0,3}[\w/]+)[,.](?= )|,? (?:but|so|because|although|though)\b|, and\b/gi;
const JSON_KEY = /"[^"]*" ?:/g;

/**
 * As much of an answer, from its start, as says only that the document is silent: "No", "N/A", "The
 * lease does not mention parking", or the words that the question sets for that in quotation marks.
 */
export function reportedAbsence(answer: string, question: string): string {
  const reportsAbsence = (statement: string): boolean => {
    const words = statement.replace(/^\W+|(?<=\w)\W+$/g, '');
    const isSet = ['""', "''", '“”', '‘’'].some(([open = '', close = '']) =>
      question.toLowerCase().includes(open + words.toLowerCase() + close),
    );
    return (
      BARE_NEGATIVE.test(words) || REPORTS_SILENCE.test(words) || (isSet && !/^yes$/i.test(words))
    );
  };
  if (answer.startsWith('{')) {
    return answer.replace(JSON_KEY, '').split(',').every(reportsAbsence) ? answer : '';
  }
  let kept = 0;
  for (const { start, end } of sentencesOf(answer)) {
    const sentence = answer.slice(start, end);
    let from = 0;
    for (const { index, 0: mark } of [...sentence.matchAll(BREAK), { index: end - start, 0: '' }]) {
      if (!reportsAbsence(sentence.slice(from, index))) return answer.slice(0, kept);
      kept = start + index;
      from = index + mark.length;
    }
  }
  return answer;
}
