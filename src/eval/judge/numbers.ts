import { SPACE, withAsciiDigits } from './python-text';

const AMOUNT = new RegExp(String.raw`(?:£${SPACE}?|GBP${SPACE}*)(\d[\d,]*(?:\.\d+)?)`, 'giv');

/** The numbers of an answer, read as bluntly as the task's own judge reads them: 13-24 is 13, -24. */
export function numbersIn(text: string): number[] {
  const bare = withAsciiDigits(text).replace(/[£$,]/g, '');
  return [...bare.matchAll(/-?\d+(?:\.\d+)?/g)].map(([number]) => Number(number));
}

/** The numbers that follow a £ or GBP. */
export function amountsIn(text: string): number[] {
  const found = [...withAsciiDigits(text).matchAll(AMOUNT)];
  return found.map(([, amount = '']) => Number(amount.replaceAll(',', '')));
}
