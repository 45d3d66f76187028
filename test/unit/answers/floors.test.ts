import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { offlineEngine } from '../../../src/review/offline/engine';
import { openDocument } from '../../../src/review/open-document';
import { fixture } from '../../support/files';

const FEWEST_RIGHT = 25;

test('of 100 freely worded questions on ten leases, none gets a wrong value', async () => {
  const { cases } = JSON.parse(await readFile(fixture('fresh-leases', 'gold.cases.json'), 'utf8'));
  const stated = [];
  for (const [file, asked] of Map.groupBy(cases, ({ document }) => document)) {
    const subject = await openDocument(fixture('fresh-leases', file));
    for (const { question, matchers } of asked) {
      const { status, answer } = await offlineEngine.ask(subject, question);
      const [{ pattern, value }] = matchers;
      const isRight = pattern
        ? new RegExp(pattern, 'i').test(answer)
        : Number(/[\d.]+/.exec(answer.replaceAll(',', ''))?.[0]) === value;
      if (status === 'supported') stated.push({ question, answer, isRight });
    }
  }
  expect(stated.filter(({ isRight }) => !isRight)).toEqual([]);
  expect(stated.length).toBeGreaterThanOrEqual(FEWEST_RIGHT);
});
