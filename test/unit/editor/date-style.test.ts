import { expect, test } from 'vitest';
import { dateStyleOf } from '../../../src/vscode/panel/date-style';

const WORDS = 'May 1, 2026 + 12 months − 1 day = 30 April 2027';

test.each([
  ['Dated March 3, 2020.', 'May 1, 2026 + 12 months − 1 day = April 30, 2027'],
  ['Dated 3 March 2020.', '1 May 2026 + 12 months − 1 day = 30 April 2027'],
  [
    'From 3 May 2020 to 2 May 2021. Form of June 1, 2019.',
    '1 May 2026 + 12 months − 1 day = 30 April 2027',
  ],
  ['It has no date.', '1 May 2026 + 12 months − 1 day = 30 April 2027'],
])('dates are shown as in "%s"', (contract, expected) => {
  expect(dateStyleOf(contract)(WORDS)).toBe(expected);
});
