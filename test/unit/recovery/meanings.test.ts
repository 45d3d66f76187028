import { assert, array, constantFrom, integer, property, record } from 'fast-check';
import { expect, test } from 'vitest';
import { learnMeanings } from '../../../src/document/recovery/fonts/meanings';

/** Each glyph is its advance, then what OCR read for it, as text and confidence. */
function learn(...described) {
  const glyphs = described.map(([advance]) => ({ advance }));
  const sightings = new Map(
    described.map(([, ...seen], index) => [
      glyphs[index],
      seen.map(([text, confidence]) => ({ text, confidence })),
    ]),
  );
  const inkOf = ({ advance }) => ({ left: 0, right: advance, bottom: 0, top: 0.7 });
  return [...learnMeanings(glyphs, sightings, inkOf).values()]
    .map(({ text, sure }) => (sure ? text : `${text}?`))
    .join(' ');
}

const seen = (advance, ...texts) => [advance, ...texts.map((text) => [text, 95])];

test.each([
  ['a digit seen twice is sure', [seen(0.5, '7', '7')], '7'],
  ['a digit seen once is unknown', [seen(0.5, '7')], '�?'],
  ['a digit seen two ways is unknown', [seen(0.5, '7', '7', '1')], '�?'],
  ['a letter seen once is sure', [seen(0.5, 'k')], 'k'],
  ['a letter seen two ways is a doubt', [seen(0.5, 'k', 'k', 'h')], 'k?'],
  ['a glyph never seen is unknown', [seen(0.5)], '�?'],
  ['two glyphs are not one digit', [seen(0.5, '8', '8', '8'), seen(0.5, '8', '8')], '8 �?'],
  ['the weaker of two noughts is an O', [seen(0.5, '0', '0', '0'), seen(0.7, '0', '0')], '0 O?'],
  [
    'a nought that is wider than the other digits is unknown',
    [seen(0.5, '2', '2'), seen(0.5, '3', '3'), seen(0.7, '0', '0')],
    '2 3 �?',
  ],
  ['a tall "s" is a capital', [seen(0.6, 's')], 'S'],
])('%s', (_, glyphs, expected) => {
  expect(learn(...glyphs)).toBe(expected);
});

test('a digit is given only where it is sure, was seen twice, and belongs to one glyph', () => {
  const sighting = record({
    text: constantFrom(...'018lOB'),
    confidence: integer({ min: 10, max: 99 }),
  });
  const font = array(array(sighting, { maxLength: 5 }), { minLength: 1, maxLength: 6 });
  const holds = (glyphs) => {
    const described = glyphs.map((all) => [0.5, ...all.map(Object.values)]);
    const meanings = learn(...described).split(' ');
    meanings.forEach((meaning, index) => {
      if (!/\d/.test(meaning)) return;
      expect(glyphs[index].filter(({ text }) => text === meaning).length).toBeGreaterThan(1);
      expect(meanings.lastIndexOf(meaning)).toBe(index);
    });
  };
  assert(property(font, holds), { seed: 29, numRuns: 500 });
});
