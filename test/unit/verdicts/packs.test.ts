import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { openDocument } from '../../../src/review/open-document';
import { listPacks } from '../../../src/rules/pack';
import { fixture } from '../../support/files';
import { bundledRules, judge, ruleFrom } from './judge';

describe.each(await listPacks(undefined))('$name', (pack) => {
  test('loads whole, and every rule shows a pass, a fail and an unclear', () => {
    expect(pack.problems).toEqual([]);
    for (const { examples } of pack.rules) {
      expect(new Set(examples.map(({ verdict }) => verdict)).size).toBe(3);
    }
  });

  describe.each(pack.rules)('$id', (rule) => {
    test.each(rule.examples)('$name', async ({ text, verdict }) => {
      expect((await judge(rule, text)).verdict).toBe(verdict);
    });
  });
});

test('every England rule names its source', async () => {
  for (const { source } of await bundledRules('england-residential')) {
    expect(source.name).toMatch(/Act \d{4}, (?:sections?|Schedule) \d/);
  }
});

const casesIn = (name) =>
  parse(readFileSync(join(import.meta.dirname, 'cases', `${name}.yaml`), 'utf8'));
const usRules = await bundledRules('us-residential');
const englandRules = await bundledRules('england-residential');
const CASES = [
  ...usRules.map((rule) => [rule.id, rule, casesIn(rule.id)]),
  ...Object.entries(casesIn('england')).map(([id, cases]) => [
    `English ${id}`,
    englandRules.find((rule) => rule.id === id),
    cases,
  ]),
  ...Object.entries(casesIn('new-rules')).map(([id, { rule, ...cases }]) => [
    `new ${id}`,
    ruleFrom(rule),
    cases,
  ]),
  ...(await Promise.all(
    ['narrowed', 'drafting']
      .flatMap((file) => Object.entries(casesIn(file)))
      .map(async ([name, { rule, ...cases }]) => {
        const [pack, id] = name.split('/');
        const bundled = rule ? [] : await bundledRules(pack);
        return [name, rule ? ruleFrom(rule) : bundled.find((it) => it.id === id), cases];
      }),
  )),
];

/** Under `pass or unclear` and `fail or unclear` stand the passages that the engine may decline. */
describe.each(CASES)('other drafting of %s', (_name, rule, cases) => {
  test.each(Object.entries(cases).flatMap(([label, texts]) => texts.map((text) => [label, text])))(
    '%s: %s',
    async (label, text) => expect(label.split(' or ')).toContain((await judge(rule, text)).verdict),
  );
});

test.each([...usRules, ...(await bundledRules('commercial-tenant'))])(
  'the wording of $id meets its own rule',
  async (rule) => {
    expect((await judge(rule, rule.position.wording)).verdict).toBe('pass');
  },
);

test.each([
  ['rule-leases', 0.85],
  ['fresh-leases', 0.8],
])(
  'on %s, no pass or fail is wrong, and at least %d of the verdicts are right',
  async (name, floor) => {
    const lines = readFileSync(fixture(name, 'labels.jsonl'), 'utf8').trim().split('\n');
    const labels = lines.map((line) => JSON.parse(line));
    let right = 0;
    for (const [doc, expected] of Map.groupBy(labels, ({ doc }) => doc)) {
      const { document } = await openDocument(fixture(name, doc));
      for (const { rule, label } of expected) {
        const { verdict } = await judge(
          usRules.find(({ id }) => id === rule),
          document,
        );
        expect([label, 'unclear'], `${doc} ${rule}`).toContain(verdict);
        if (verdict === label) right++;
      }
    }
    expect(right / labels.length).toBeGreaterThanOrEqual(floor);
  },
);
