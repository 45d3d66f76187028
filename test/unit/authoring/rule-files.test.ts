import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addExample } from '../../../src/rules/add-example';
import { isRuleFile } from '../../../src/rules/files';
import { parseRule } from '../../../src/rules/rule';
import { newRuleText } from '../../../src/rules/template';
import { scratchFolder } from '../../support/files';

const FILE = join(scratchFolder(), 'fee.yaml');
const RULE = '# Ours\nrequirement:   “No fee.”  # agreed\n';
const PASSAGE = `“Rent” for Unit #4: ${'due monthly, '.repeat(12)}in advance.\n\n- Fee\t$5`;

describe('keeping an example', () => {
  function add(source, example) {
    const { offset, length, text } = addExample(FILE, source, example);
    const edited = source.slice(0, offset) + text + source.slice(offset + length);
    return { edited, examples: parseRule(FILE, edited).value.examples };
  }

  test.each([
    ['no examples', RULE],
    ['no last line end', RULE.trimEnd()],
    ['the template', newRuleText('fee')],
    ['CRLF', newRuleText('fee').replaceAll('\n', '\r\n')],
    ['tabs', `${RULE}Examples:\n\t- text: a\n\t  verdict: pass\n`],
    ['no indent', `examples: # mine\n# first\n- text: a\n  verdict: pass\n\n# next\n${RULE}`],
    ['a # in a passage', `${RULE}examples:\n  - verdict: pass\n    text: |\n      a\n      #4\n`],
    ['an empty list', `examples: [] # soon\n${RULE}`],
    ['a list in brackets', `${RULE}examples: [{ text: a, verdict: pass }]\n`],
  ])('in a file with %s changes nothing else', (_name, source) => {
    const example = { name: 'From a: b.pdf', verdict: 'fail', text: PASSAGE };
    const { edited, examples } = add(source, example);
    expect(examples).toContainEqual(example);
    for (const { text } of parseRule(FILE, source).value.examples) {
      expect(examples).toContainEqual(expect.objectContaining({ text }));
    }
    const others = source.split('\n').filter((line) => !line.includes('examples: ['));
    expect(edited.split('\n')).toEqual(expect.arrayContaining(others));
  });

  test('names a document by its path from the rule', () => {
    const pdf = join(FILE, '../../leases/Unit #4.pdf');
    const { edited, examples } = add(RULE, { name: 'Silent', verdict: 'unclear', pdf });
    expect(edited).toContain('pdf: "../leases/Unit #4.pdf"');
    expect(examples[0].pdf).toBe(pdf);
  });
});

test.each([
  ['requirment: The fee is at most $5.', true],
  ['Requirements: >\n  No fee.', true],
  [' requirement: No fee.', true],
  ['needs: No fee.\nqueries: fee\ntest:\n  at_most: $5', true],
  ['requirements:\n  - numpy and more', false],
  ['requirements: requirements.txt', false],
  ['queries:\n  - uses: security', false],
])('%j is a rule: %s', async (text, isRule) => expect(await isRuleFile(FILE, text)).toBe(isRule));
