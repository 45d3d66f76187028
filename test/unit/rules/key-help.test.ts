import { expect, test } from 'vitest';
import { keyOn, keysFor } from '../../../src/rules/key-help';

/** `|` marks the line that is being typed. */
function at(text) {
  const lines = text.split('\n');
  return [
    lines.map((line) => line.replace('|', '')),
    lines.findIndex((line) => line.includes('|')),
  ];
}

test.each([
  ['rule', 'id: a\n|\nTitle: A', 'requirement', 'title'],
  ['rule', 'test:\n  about: [a]\n  at_|', 'at_most', 'about'],
  ['rule', 'test:\n\thigh_rent:\n\t\t|', 'limit', 'at_most'],
  ['rule', 'test:\n  about:\n    - a\n|', 'examples', 'at_most'],
  ['rule', 'examples:\n  - name: a\n    verdict: pass\n  - name: b\n    |', 'verdict', 'name'],
  ['rule', 'examples:\n- name: a\n- |', 'name', 'id'],
  ['pack', 'applies_to:\n  |', 'jurisdiction', 'title'],
])('a %s at %j is offered %s, and not %s', (kind, text, offered, withheld) => {
  const names = keysFor(kind, ...at(text)).map(({ name }) => name);
  expect(names).toContain(offered);
  expect(names).not.toContain(withheld);
});

test('no key is offered inside text or a list of phrases', () => {
  expect(keysFor('rule', ...at('guidance: >\n  |'))).toEqual([]);
  expect(keysFor('rule', ...at('test:\n  about:\n    - |'))).toEqual([]);
});

test('a key has its description, shape and choices', () => {
  expect(keyOn('rule', ...at('examples:\n  - Verdict: |'))).toMatchObject({
    column: 4,
    choices: ['pass', 'fail', 'unclear'],
  });
  expect(keyOn('rule', ...at('test:\n  not_near:|'))).toMatchObject({
    shape: 'list',
    description: expect.stringContaining('Decoys'),
  });
});
