import { expect, test } from 'vitest';
import { BoxIndex } from '../../../src/document/box-index';
import { checkPoints } from '../../../src/document/recovery/ocr/missed-points';

/** What becomes of OCR's `text`, where the marks on the page are those of `print`. */
function check(print, text, startsLine) {
  const marks = [...print].map((character, index) => {
    const [width, height] = character === '.' ? [4, 4] : [16, 26];
    return { left: index * 20, right: index * 20 + width, top: 100 - height, bottom: 100 };
  });
  const box = { left: 0, right: print.length * 20, top: 74, bottom: 100 };
  const word = { text, box, confidence: 96, baseline: 100, lineHeight: 36 };
  const checked = checkPoints(word, startsLine, new BoxIndex(marks, (mark) => mark));
  return checked.confidence < 96 ? `${checked.text}?` : checked.text;
}

test.each([
  ['1.4', '14', true, '1.4'],
  ['2.1.3', '2.13', true, '2.1.3'],
  ['1.4.', '14.', true, '1.4.'],
  ['14', '14', true, '14'],
  ['14.', '14', true, '14'],
  ['12.50', '12.50', false, '12.50'],
  ['12.50', '1250', false, '1250?'],
  ['£12.50', '£1250', true, '£1250?'],
])('%s read as %s (at the start of a line: %s) is %s', (print, text, startsLine, expected) => {
  expect(check(print, text, startsLine)).toBe(expected);
});
