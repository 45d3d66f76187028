import { expect, test } from 'vitest';
import { dateStyleOf, noteInStyle } from '../../../src/vscode/date-style';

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

test.each([
  ['the lease dated 2021-10-15', 'the lease dated October 15, 2021'],
  ['Exhibit A of lease 2021-10-15.pdf', 'Exhibit A of lease 2021-10-15.pdf'],
  ['schedule 2021-44-15', 'schedule 2021-44-15'],
])('the note "%s" reads "%s"', (note, expected) => {
  expect(noteInStyle(note, dateStyleOf('Dated March 3, 2020.'))).toBe(expected);
});
