import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { generateLeases } from '../../../src/eval/bench/generator/generate';
import { pdfReader } from '../../../src/eval/pdf-reader';
import { verifyQuote } from '../../../src/evidence/verify';
import { scratchFolder } from '../../support/files';

let folder, labels;

beforeAll(async () => {
  folder = scratchFolder();
  labels = await generateLeases(folder, { count: 30, seed: 1 });
});

test('30 leases give each of six rules ten passes, ten fails and ten unclears', () => {
  const groups = Object.values(Object.groupBy(labels, ({ rule, label }) => `${rule} ${label}`));
  expect(groups.map((group) => group.length)).toEqual(Array(18).fill(10));
});

test('too many leases are refused at once', async () => {
  await expect(generateLeases(scratchFolder(), { count: 1e9, seed: 1 })).rejects.toThrow('at most');
});

test('the hard tier hides answers in every way', () => {
  const tricks = new Set(labels.filter(({ tier }) => tier === 'hard').map(({ trick }) => trick));
  expect(tricks).toEqual(new Set(['defined-term', 'relative', 'decoy', 'negation', 'override']));
});

test('every pass and fail names its deciding passage', () => {
  const bare = labels.filter(({ label, evidence }) => label !== 'unclear' && evidence.length === 0);
  expect(bare).toEqual([]);
});

test('a lease depends on the seed, and not on the count or the clock', async () => {
  const firstLease = async (seed) => {
    const other = scratchFolder();
    await generateLeases(other, { count: 1, seed });
    return readFileSync(join(other, 'lease-01.pdf'));
  };
  const original = readFileSync(join(folder, 'lease-01.pdf'));
  expect((await firstLease(1)).equals(original)).toBe(true);
  expect((await firstLease(2)).equals(original)).toBe(false);
});

test('every deciding passage stands in its PDF, and a definition on a later page', async () => {
  const read = pdfReader();
  for (const { doc, evidence, trick } of labels) {
    const document = await read(join(folder, doc));
    const checks = evidence.map((text) => verifyQuote(document, { text }));
    expect(checks.filter(({ verified }) => !verified)).toEqual([]);
    if (trick !== 'defined-term') continue;
    expect(checks[1].evidence.page).toBeGreaterThan(checks[0].evidence.page);
  }
});
