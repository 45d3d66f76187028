import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRuleFile } from '../../../src/rules/files';
import { listPacks, loadPack, scopeWarning } from '../../../src/rules/pack';
import { parseRule } from '../../../src/rules/rule';
import { newRuleText } from '../../../src/rules/template';
import { scratchFolder } from '../../support/files';
import { judge } from '../verdicts/judge';

const RULE = `id: cap
title: Deposit
requirement: At most two months.
severity: high
test:
  at_most: 2 months' rent
  about: [deposit, security]
`;
const hashOf = (text) => parseRule('cap.yaml', text).value?.hash;

describe('parseRule', () => {
  test.each([
    ['a byte order mark and CRLF', `\uFEFF${RULE.replaceAll('\n', '\r\n')}`],
    ['tabs', RULE.replaceAll('  ', '\t')],
    ['curly quotes', RULE.replace('Deposit', '“Deposit”').replace('security', '‘security’')],
    [
      'another letter case',
      RULE.replace('at_most', 'At_Most').replace('high', 'HIGH').replace('cap', 'Cap'),
    ],
    ['commas for a list', RULE.replace('[deposit, security]', 'deposit, security')],
    ['comments and examples', `# Ours\n${RULE}examples:\n  - { verdict: Pass, text: None. }\n`],
    ['a position', `${RULE}wording: None.\nfallbacks: One, or two.\ninternal_note: Hold firm.\n`],
  ])('reads a file with %s like a clean one', (_name, text) => {
    expect(hashOf(text)).toBe(parseRule('cap.yaml', RULE).value.hash);
  });

  test('reads a limit with a curly apostrophe, and a changed limit changes the hash', () => {
    expect(hashOf(RULE.replace("2 months'", '3 Months’'))).toMatch(/^\w+$/);
    expect(hashOf(RULE.replace('2', '3'))).not.toBe(hashOf(RULE));
  });

  test.each([
    ['at_most', 'at_mots', '6:3', /Did you mean "at_most"/],
    ['high', 'hihg', '4:11', /Did you mean "high"/],
    ["months'", "moths'", '6:12', /must be one figure/],
    ["2 months' rent", 'two (3) days', '6:12', /must be one figure/],
    ['security]', "'secur.*']", '7:20', /must be plain words/],
    ['requirement: At most two months.\n', '', '1:1', /"requirement" is missing/],
    ['id: cap', 'id: my rule', '1:5', /letters, digits and hyphens/],
    ["  at_most: 2 months' rent\n", '', '5:1', /needs one of: at_most/],
    ['  about', '  at_least: 1 day\n  about', '7:13', /one rule for each limit/],
    ['test:', 'examples: [{ verdict: pass }]\ntest:', '5:', /either "text" or "pdf"/],
    ['test:', 'source: { name: Act, date: 01/05/2026 }\ntest:', '5:28', /reads one way only/],
  ])('places the problem when %j becomes %j', (from, to, place, message) => {
    const { value, problems } = parseRule('cap.yaml', RULE.replace(from, to));
    expect(value).toBeUndefined();
    const problem = problems.find((each) => message.test(each.message));
    expect(`${problem.line}:${problem.column}`).toMatch(new RegExp(`^${place}`));
  });

  test('needs only a requirement', () => {
    const text = 'requirement: No relocation.\nmust_be_present: Yes\nfallbacks: Once, at its cost.';
    expect(parseRule('No Relocation.yaml', text).value).toMatchObject({
      id: 'no-relocation',
      title: 'No relocation',
      mustBePresent: true,
      position: { fallbacks: ['Once, at its cost.'] },
    });
  });

  test("finds an example's PDF from the rule's folder", () => {
    const folder = scratchFolder();
    const text = `${RULE}examples:\n  - verdict: pass\n    pdf: leases\\one.pdf\n`;
    const [example] = parseRule(join(folder, 'cap.yaml'), text).value.examples;
    expect(example.pdf).toBe(join(folder, 'leases', 'one.pdf'));
  });

  test('gives a damaged rule problems, or a test that runs', async () => {
    const template = newRuleText('fee');
    const damage = fc.constantFrom(...':-[]{}"\'#&*/\n\t ', '...', 'null', '<sum>', '0');
    const property = fc.asyncProperty(
      fc.nat(template.length),
      fc.nat(12),
      damage,
      async (at, cut, piece) => {
        const { value, problems } = parseRule(
          'fee.yaml',
          template.slice(0, at) + piece + template.slice(at + cut),
        );
        expect(value === undefined).toBe(problems.length > 0);
        if (value)
          expect((await judge(value, 'A returned check costs $25.')).failure).toBeUndefined();
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test("the template's own examples hold", async () => {
    const rule = parseRule('fee.yaml', newRuleText('fee')).value;
    const results = await Promise.all(rule.examples.map(({ text }) => judge(rule, text)));
    expect(results.map(({ verdict }) => verdict)).toEqual(['pass', 'fail', 'unclear']);
  });
});

describe('packs', () => {
  const workspace = () =>
    scratchFolder({
      'our packs/café/PACK.YML':
        'title: Ours\napplies_to: { jurisdiction: Ohio, from: 1 May 2026 }',
      'our packs/café/a.YAML': RULE,
      'our packs/café/b.yml': RULE,
      'our packs/café/broken.yaml': 'id: [',
      'our packs/café/more/c.yaml': RULE.replace('id: cap', 'id: other'),
      'rules/cap.yaml': RULE,
      'empty/notes.txt': '',
    });

  test('a broken file and a repeated id are reported, and their neighbours load', async () => {
    const pack = await loadPack('café', workspace());
    expect(pack).toMatchObject({ title: 'Ours', scope: 'Ohio; from 1 May 2026' });
    expect(pack.rules.map(({ id }) => id)).toEqual(['cap', 'other']);
    expect(pack.problems).toMatchObject([
      {
        file: expect.stringMatching(/b\.yml$/),
        line: 1,
        message: expect.stringContaining('a.YAML'),
      },
      {
        file: expect.stringMatching(/broken\.yaml$/),
        message: expect.stringContaining('not valid YAML'),
      },
    ]);
  });

  test("one rule file keeps its pack's scope", async () => {
    const pack = await loadPack('our packs/café/b.yml', workspace());
    expect(pack).toMatchObject({ title: 'Ours', rules: [{ id: 'cap' }], problems: [] });
  });

  test('the bundled packs are listed first', async () => {
    const names = (await listPacks(workspace())).map(({ name }) => name);
    expect(names).toEqual([
      'commercial-tenant',
      'england-residential',
      'us-residential',
      'café',
      'rules',
    ]);
  });

  test.each([
    ['us-residental', /Did you mean "us-residential"/],
    ['empty', /holds no rule files/],
  ])('refuses %s', async (reference, message) => {
    await expect(loadPack(reference, workspace())).rejects.toThrow(message);
  });

  test.each([
    ['anywhere.yml', RULE, true],
    ['our packs/café/new.yaml', '', true],
    ['our packs/café/PACK.YML', 'title: Ours', false],
    ['compose.yaml', 'services: {}', false],
  ])('isRuleFile %s', async (path, text, expected) => {
    expect(await isRuleFile(join(workspace(), path), text)).toBe(expected);
  });

  test.each([
    ['us-residential', 'The apartment rents for $900.', undefined],
    ['us-residential', 'The rent is £900, and council tax is extra.', /it says "£", "council tax"/],
    ['england-residential', 'A home in England, let from 1 June 2026.', undefined],
    [
      'england-residential',
      'A home in England, let from 1 June 2021.',
      /dates are before 1 May 2026/,
    ],
    ['england-residential', 'A private residential tenancy in Scotland.', /it says "Scotland"/],
  ])('%s on "%s"', async (name, text, warning) => {
    const found = scopeWarning(await loadPack(name, scratchFolder()), text);
    expect(found).toEqual(warning && expect.stringMatching(warning));
  });
});
