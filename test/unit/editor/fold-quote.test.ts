import { array, assert, constantFrom, property } from 'fast-check';
import { expect, test } from 'vitest';
import { foldQuote } from '../../../src/webview/components/fold-quote';

const FILLER = 'and the rest of the usual wording follows here at some length '.repeat(5);
const LONG = `The Tenant shall on signing ${FILLER}pay a deposit of $4,200.00 to the Landlord ${FILLER}`;
const shown = ({ before, text, after }) => before + text + after;

test('a short quote is not folded', () => {
  expect(foldQuote({ before: '', text: 'The deposit is $900.', after: '' }, '$900')).toBe(
    undefined,
  );
});

test.each([
  ['the figure of the answer', { text: LONG }, '$4,200', 'deposit of $4,200.00'],
  ['the words of the question', { text: LONG }, 'Are deposits due?', 'pay a deposit'],
  ['a short quote in a long sentence', { before: LONG, text: 'by cheque' }, '', 'by cheque'],
  [
    'an exception far away',
    { text: LONG, after: 'unless it is waived.' },
    '',
    'unless it is waived',
  ],
])('a long quote shows its opening and %s', (_name, parts, about, words) => {
  const folded = shown(foldQuote({ before: '', after: '', ...parts }, about));
  expect(folded).toMatch(/^The Tenant shall on signing .*\[…\]/);
  expect(folded).toContain(words);
  expect(folded.length).toBeLessThan(LONG.length / 2);
});

test('what is shown is the sentence in order, with each gap marked and every "not" kept', () => {
  const word = constantFrom(
    'not',
    '$5',
    ...'the rent is due to a landlord each month'.repeat(9).split(' '),
  );
  const part = array(word, { minLength: 1, maxLength: 150, size: 'max' }).map((all) =>
    all.join(' '),
  );
  assert(
    property(part, part, part, (before, text, after) => {
      const whole = { before: `${before} `, text, after: ` ${after}` };
      const folded = shown(foldQuote(whole, '$5') ?? whole);
      let rest = shown(whole);
      for (const piece of folded.split('[…]')) {
        expect(rest).toContain(piece);
        rest = rest.slice(rest.indexOf(piece) + piece.length);
      }
      expect(folded.split(/\bnot\b/)).toHaveLength(shown(whole).split(/\bnot\b/).length);
    }),
    { seed: 13 },
  );
});
