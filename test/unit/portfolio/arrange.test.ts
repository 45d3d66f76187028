import { expect, test } from 'vitest';
import { sortValueOf } from '../../../src/portfolio/sort-value';
import { filterRows, markWaiting, NO_FILTER, sortRows } from '../../../src/webview/grid/arrange';

const OUTCOMES = ['pass', 'fail', 'unclear', 'absent', 'not-run'];

function cell(headline, state) {
  const outcome = OUTCOMES.includes(headline) ? headline : 'supported';
  const signOff = state && { state };
  return { outcome, headline, support: '', signOff, sortValue: sortValueOf(headline) };
}

test.each([
  ['question', ['$900', '$1,200.50', '$400 per week', 'absent'], 3],
  ['question', ['30 March 2025', 'April 1, 2025', '2 January 2026'], 3],
  ['question', ['48 hours', 'two weeks', 'one month', '1 year', 'Ada', 'not-run'], 4],
  ['question', ['9 Mill Lane', '10 Abbey Road', 'Flat 2'], 3],
  ['rule', ['fail', 'unclear', 'pass', 'not-run'], 3],
])('a %s sorts as %j', (kind, headlines, comparable) => {
  const rows = headlines.map((headline) => ({ name: headline, cells: [cell(headline)] })).reverse();
  const sorted = (descending) =>
    sortRows(rows, [{ id: 'it', kind }], { columnId: 'it', descending }).map(({ name }) => name);
  expect(sorted(false)).toEqual(headlines);
  const reversed = headlines.slice(0, comparable).reverse();
  expect(sorted(true)).toEqual([...reversed, ...headlines.slice(comparable)]);
});

test.each([
  [{}, 'abc'],
  [{ kind: 'fail' }, 'ab'],
  [{ kind: 'fail', columnId: 'second' }, 'b'],
  [{ kind: 'stale' }, 'b'],
  [{ kind: 'unsigned', columnId: 'first' }, 'b'],
  [{ kind: 'unfinished' }, 'c'],
  [{ text: 'C.PDF' }, 'c'],
  [{ text: '900' }, 'a'],
  [{ text: 'zoe' }, 'b'],
  [{ text: 'c-rider' }, 'c'],
  [{ text: '900', columnId: 'first' }, ''],
])('the filter %j leaves %j', (filter, names) => {
  const rows = [
    { name: 'a.pdf', cells: [cell('fail', 'confirmed'), cell('$900')] },
    { name: 'b.pdf', cells: [{ ...cell('pass', 'stale'), notes: 'Ask Zoe' }, cell('fail')] },
    { name: 'c.pdf', cells: [cell('not-run'), cell('pass')] },
  ].map((row) => ({ ...row, files: [row, { name: `${row.name[0]}-rider.pdf` }] }));
  const shown = filterRows(rows, [{ id: 'first' }, { id: 'second' }], { ...NO_FILTER, ...filter });
  expect(shown.map(({ name }) => name[0]).join('')).toBe(names);
});

test('a sign-off is not called stale while its result is on its way', () => {
  const [{ cells }] = markWaiting([
    { name: 'a.pdf', cells: [cell('not-run', 'stale'), cell('pass', 'stale')] },
  ]);
  expect(cells.map(({ headline, signOff }) => [headline, signOff?.state])).toEqual([
    ['Waiting…', undefined],
    ['pass', 'stale'],
  ]);
});
