const SIMPLE_FRACTION = /^(?:1\/[234]|2\/3|3\/4) \p{L}/u;
const FRACTION_CONTEXT = 6;
const POWER = /(\d{1,3}\.\d{1,6}|\([^()]{1,20}\))(?: ?\^ ?([2-9])(?!\.?\d)|([²³⁴⁵]))/g;

/** Short forms that a model may write, and that contracts seldom do. */
const SHORT_UNITS: [RegExp, string][] = [
  [/(?<=\d) ?pct?\b/gi, '%'],
  [/(?<=\d) ?mths?\b/gi, ' months'],
  [/(?<=\d)h\b/g, ' hours'],
  [/(?<=\w) quid\b/gi, ' pounds'],
  [/(?<=(?<![£$€][\d,.]{0,20})\d)k\b/g, ' thousand'],
];

/** Takes out Markdown, and sets "12x950", "14/36" and "30days" apart so that each number is found. */
export function respell(text: string): string {
  const plain = text
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/\*\*|__|`|\p{Cf}/gu, '')
    .replace(/\s{2,}/g, (gap) => (gap.includes('\n') ? '\n' : ' '));
  return SHORT_UNITS.reduce((all, [short, unit]) => all.replace(short, unit), plain)
    .replace(POWER, multiplyOut)
    .replace(/(?<=[\d)%]) ?x ?(?=[\d£$€(])/gi, ' × ')
    .replace(/(?<=[£$€][\d,.]{0,20}\d)(?!(?:k|m|bn)\b)(?=\p{L})/giu, ' ')
    .replace(/(?<=\d)(?=(?:(?:hour|day|week|month|year)s?|pcm|pw)\b)/gi, ' ')
    .replace(/(?<![\d/])\d+\/\d+(?![\d/])/g, (fraction, at: number, whole: string) =>
      SIMPLE_FRACTION.test(whole.slice(at, at + FRACTION_CONTEXT))
        ? fraction
        : fraction.replace('/', ' / '),
    );
}

/** "1.05²" is "(1.05 × 1.05)". */
function multiplyOut(_power: string, base: string, digit?: string, raised = ''): string {
  const length = Number(digit ?? raised.normalize('NFKC'));
  return `(${Array.from({ length }, () => base).join(' × ')})`;
}
