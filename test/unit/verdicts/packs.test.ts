import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { openDocument } from '../../../src/review/open-document';
import { listPacks } from '../../../src/rules/pack';
import { fixture } from '../../support/files';
import { bundledRules, judge } from './judge';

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

const usRules = await bundledRules('us-residential');

describe.each(usRules)('other drafting of $id', (rule) => {
  const file = join(import.meta.dirname, 'cases', `${rule.id}.yaml`);
  const cases = Object.entries(parse(readFileSync(file, 'utf8')));
  test.each(cases.flatMap(([verdict, texts]) => texts.map((text) => [verdict, text])))(
    '%s: %s',
    async (verdict, text) => expect((await judge(rule, text)).verdict).toBe(verdict),
  );
});

const englandRules = await bundledRules('england-residential');
const englandCases = parse(readFileSync(join(import.meta.dirname, 'cases/england.yaml'), 'utf8'));

describe.each(Object.entries(englandCases))('English drafting of %s', (id, cases) => {
  const rule = englandRules.find((each) => each.id === id);
  test.each(
    Object.entries(cases).flatMap(([verdict, texts]) => texts.map((text) => [verdict, text])),
  )('%s: %s', async (verdict, text) => expect((await judge(rule, text)).verdict).toBe(verdict));
});

describe('whole leases', () => {
  const lines = readFileSync(fixture('rule-leases', 'labels.jsonl'), 'utf8').trim().split('\n');
  const labels = Map.groupBy(
    lines.map((line) => JSON.parse(line)),
    ({ doc }) => doc,
  );

  test.each([...labels])('%s', async (name, expected) => {
    const { document } = await openDocument(fixture('rule-leases', name));
    for (const { rule, label, evidence } of expected) {
      const result = await judge(
        usRules.find(({ id }) => id === rule),
        document,
      );
      expect(result.verdict, rule).toBe(label);
      if (label !== 'unclear') expect(result.evidence[0].text).toContain(evidence[0].slice(0, 40));
    }
  });
});
