import * as fc from 'fast-check';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { judge } from '../../../src/eval/judge/judge';
import { pdfReader } from '../../../src/eval/pdf-reader';
import { NO_CASES, placeDocument, withCase } from '../../../src/eval/task/add-case';
import { buildTask } from '../../../src/eval/task/build';
import { parseCases } from '../../../src/eval/task/cases-file';
import { loadTask, parseTask } from '../../../src/eval/task/task';
import { runCliJson } from '../../support/cli';
import { scratchFolder } from '../../support/files';
import {
  casesJson,
  gardenCase,
  HOUSE,
  jsonLines,
  RENT_CLAUSE,
  rentCase,
  taskFolder,
} from './tasks';

const build = async (folder) => buildTask(await loadTask(folder), pdfReader());
const read = (...path) => readFileSync(join(...path), 'utf8');
const rewrite = (folder, cases) => writeFileSync(join(folder, 'gold.cases.json'), casesJson(cases));
const LEAKY = { question: 'Is the rent $2,300.00?' };

describe('task build', () => {
  test('writes what a solution sees apart from what it must not', async () => {
    const own = gardenCase({ document: 'other\\flat.pdf' });
    const folder = taskFolder([rentCase({ question: ' Rent? ', _why: 'a note' }), own], {
      'other/flat.pdf': 'another PDF',
    });
    const { status, json } = await runCliJson(['task', 'build', folder]);
    expect(status).toBe(0);
    expect(json.cases).toMatchObject([
      { id: 'case_01', leak: 'clean' },
      { id: 'case_02', leak: 'clean' },
    ]);
    expect(readdirSync(join(folder, 'inputs/case_01'))).toEqual(['document.pdf', 'question.txt']);
    expect(read(folder, 'inputs/case_01/question.txt')).toBe('Rent?\n');
    expect(readFileSync(join(folder, 'inputs/case_01/document.pdf')).equals(HOUSE)).toBe(true);
    expect(read(folder, 'inputs/case_02/document.pdf')).toBe('another PDF');
    const expected = JSON.stringify(rentCase({ question: undefined }), null, 2);
    expect(read(folder, 'expected/case_01/answer.json')).toBe(`${expected}\n`);
  });

  test('a fatal leak exits 1, and the last build is kept', async () => {
    const folder = taskFolder([rentCase()]);
    await build(folder);
    rewrite(folder, [gardenCase(), rentCase(LEAKY)]);
    const { status, json } = await runCliJson(['task', 'build', folder]);
    expect([status, json.built, json.cases[1].leak]).toEqual([1, false, 'fatal']);
    expect(readdirSync(join(folder, 'inputs'))).toEqual(['case_01']);
    expect(read(folder, 'inputs/case_01/question.txt')).toBe(`${rentCase().question}\n`);
  });

  test('removes the files of a case that has gone, and nothing that it did not write', async () => {
    const cases = [rentCase(), gardenCase(), gardenCase({ id: 'case_03' })];
    const folder = taskFolder(cases, { 'inputs/case_02/notes.txt': 'mine', 'expected/a': 'mine' });
    await build(folder);
    rewrite(folder, [rentCase()]);
    await build(folder);
    expect(readdirSync(join(folder, 'inputs'))).toEqual(['case_01', 'case_02']);
    expect(readdirSync(join(folder, 'inputs/case_02'))).toEqual(['notes.txt']);
    expect(readdirSync(join(folder, 'expected'))).toEqual(['a', 'case_01']);
  });

  test('never overwrites or removes a source PDF', async () => {
    const document = 'inputs/case_09/document.pdf';
    const folder = taskFolder([rentCase({ document })], { [document]: HOUSE });
    await expect(build(folder)).rejects.toThrow('would overwrite');
    expect(existsSync(join(folder, document))).toBe(true);
  });

  test.each([
    [{ ...LEAKY, _leak_ack: 'It has to.' }, 'warning', /leak: .* It has to\./],
    [{ ...LEAKY, _leak_ack: ' ' }, 'error', /leak: /],
    [
      {
        ...LEAKY,
        answer: '2300 a month',
        matchers: [
          { kind: 'numeric', value: 2300 },
          { kind: 'keywords_any', values: ['a month'] },
        ],
      },
      'warning',
      /partial overlap/,
    ],
    [{ answer: 'a lot' }, 'warning', /gold answer fails its own matchers\. numeric/],
    [
      { evidence: [RENT_CLAUSE, 'The rent is free.'] },
      'warning',
      /lacks the evidence "The rent is free/,
    ],
    [{ max_number: 2 }, 'warning', /"max_number" has no effect\. Did you mean "max_numbers"/],
    [
      { matchers: [{ kind: 'numeric', value: 2300, tolerence: 1 }] },
      'warning',
      /Did you mean "tolerance"/,
    ],
    [gardenCase(), 'warning', /Always answering "yes" would score 100%/],
    [{ document: 'gone.pdf' }, 'error', /gone\.pdf: there is no such file/],
    [
      { answer: `${'a'.repeat(60)}!`, matchers: [{ kind: 'regex_required', pattern: '^(a+)+$' }] },
      'error',
      /ran too long/,
    ],
  ])('%j is a %s', async (changes, severity, message) => {
    const { built, problems } = await build(taskFolder([rentCase(changes)]));
    expect(problems).toMatchObject([{ severity, message: expect.stringMatching(message) }]);
    expect(built).toBe(severity !== 'error');
  });

  test('warns of a document that cannot be read, though no evidence is stated', async () => {
    const { problems } = await build(taskFolder([rentCase()], { 'house.pdf': 'No PDF.' }));
    expect(problems).toMatchObject([{ message: expect.stringContaining('not a PDF') }]);
  });

  test('takes evidence from an evidence.jsonl too', async () => {
    const stated = jsonLines([{ id: 'case_01', evidence: ['Nowhere to be found.'] }]);
    const { problems } = await build(taskFolder([rentCase()], { 'evidence.jsonl': stated }));
    expect(problems).toMatchObject([{ code: 'evidence' }]);
  });
});

describe('a task stays within its folder', () => {
  const elsewhere = () => scratchFolder({ 'secret.pdf': HOUSE, 'case_07/question.txt': 'kept' });

  test.each([
    ['a relative path', (folder, outside) => relative(folder, join(outside, 'secret.pdf'))],
    ['an absolute path', (_folder, outside) => join(outside, 'secret.pdf')],
    ['a drive letter', () => 'C:\\secret.pdf'],
    ['a link', () => 'link/secret.pdf'],
  ])('and does not read through %s', async (_name, pathOf) => {
    const [folder, outside] = [taskFolder([]), elsewhere()];
    symlinkSync(outside, join(folder, 'link'), 'junction');
    rewrite(folder, [rentCase({ document: pathOf(folder, outside) })]);
    const { built, problems } = await build(folder);
    expect(built).toBe(false);
    expect(problems[0].message).toContain('outside');
  });

  test.each(['expected', 'inputs/case_01', 'inputs/case_07'])(
    'nor write through %s',
    async (name) => {
      const [folder, outside] = [taskFolder([rentCase()], { 'inputs/.keep': '' }), elsewhere()];
      symlinkSync(join(outside, 'case_07'), join(folder, name), 'junction');
      await expect(build(folder)).rejects.toThrow('found a link');
      expect(readdirSync(join(outside, 'case_07'))).toEqual(['question.txt']);
      expect(read(outside, 'case_07/question.txt')).toBe('kept');
    },
  );
});

describe('gold.cases.json', () => {
  test.each([
    [[rentCase({ id: 'rent_1' })], /"id" must be "case_" and two to four digits/],
    [[rentCase(), rentCase()], /already a case_01/],
    [[rentCase({ question: ' ' })], /"question" must not be empty/],
    [[rentCase({ label: undefined })], /"label" is missing/],
    [[rentCase({ matchers: [] })], /"matchers" must not be empty/],
    [[rentCase({ matchers: [{ kind: 'numerik', value: 1 }] })], /Did you mean "numeric"/],
    [[rentCase({ matchers: [{ kind: 'no_hedge' }] })], /only the shape/],
    [[rentCase({ matchers: [{ kind: 'regex_required', pattern: '(' }] })], /unterminated group/],
    [[], /"cases" must not be empty/],
    [Array(1001).fill(rentCase()), /at most 1000 items/],
  ])('refuses bad cases, %#', async (cases, message) => {
    const error = await loadTask(taskFolder(cases)).catch((thrown) => thrown);
    expect(error.message).toMatch(message);
    expect(error.message).toMatch(/gold\.cases\.json:\d+:\d+: /);
  });

  test.each([
    ['a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
    ['a trailing comma', (text) => text.replace('"easy"', '"easy",')],
  ])('reads the same with %s', async (_name, save) => {
    const cases = [rentCase({ question: 'Is it paid in £?' })];
    const folder = taskFolder(cases, { 'gold.cases.json': save(casesJson(cases)) });
    expect((await loadTask(folder)).cases).toMatchObject(cases);
  });

  test('a half-written case does not hide the leak in its neighbour', async () => {
    const text = casesJson([{ id: 'case_09' }, rentCase(LEAKY)]);
    const { problems } = await buildTask(await parseTask(taskFolder([]), text), pdfReader());
    expect(new Set(problems.map(({ code }) => code))).toEqual(new Set(['invalid', 'leak']));
  });

  test('any damage gives cases or placed problems, and never throws', () => {
    const sound = casesJson([rentCase({ matchers: [{ kind: 'regex_required', pattern: 'a' }] })]);
    const splice = fc.tuple(fc.nat(sound.length), fc.nat(9), fc.string({ maxLength: 4 }));
    const texts = fc.oneof(
      splice.map(([at, cut, added]) => sound.slice(0, at) + added + sound.slice(at + cut)),
      fc
        .tuple(fc.constantFrom(...Object.keys(rentCase())), fc.jsonValue())
        .map(([key, value]) => casesJson([rentCase({ [key]: value })])),
      fc.jsonValue().map((matcher) => casesJson([rentCase({ matchers: [matcher] })])),
      fc.json(),
    );
    const check = (text) => {
      const { cases, problems } = parseCases(text);
      expect(cases.length + problems.length).toBeGreaterThan(0);
      for (const { line, column } of problems) expect(Math.min(line, column)).toBeGreaterThan(0);
    };
    fc.assert(fc.property(texts, check), { seed: 11, numRuns: 600 });
  });
});

describe('adding an answer as a case', () => {
  const added = (answer, text = NO_CASES) =>
    withCase(text, { question: 'What does it say?', answer, document: 'a.pdf', evidence: ['b'] })
      .text;

  test.each([
    ['No, never.', { kind: 'leading_word', value: 'no' }],
    ['It is £2,250.00.', { kind: 'currency_amount', value: 2250 }],
    ['$15 a key', { kind: 'numeric', value: 15 }],
    ['On 5 September 2022.', { kind: 'keywords_all', values: ['5 september 2022'] }],
    ['The  Dispute Service.', { kind: 'keywords_all', values: ['the dispute service'] }],
  ])('gives %j a matcher that it passes', async (answer, matcher) => {
    const { cases, problems } = parseCases(added(answer));
    expect(problems).toEqual([]);
    expect(cases).toMatchObject([{ id: 'case_01', matchers: [matcher], evidence: ['b'] }]);
    expect((await judge(cases[0], answer)).score).toBe(1);
  });

  test('takes a free id, and keeps what the author wrote', () => {
    const text = added('Yes', `// mine\n${casesJson([rentCase(), gardenCase()])}`);
    expect(text).toContain('// mine');
    expect(parseCases(text).cases).toMatchObject([rentCase(), gardenCase(), { id: 'case_03' }]);
  });

  test('copies a PDF in once, and never over another of its name', async () => {
    const folder = taskFolder([]);
    const other = join(scratchFolder({ 'house.pdf': 'another house' }), 'house.pdf');
    const name = await placeDocument(folder, other);
    expect(await placeDocument(folder, other)).toBe(name);
    expect(read(folder, name)).toBe('another house');
    expect(readFileSync(join(folder, 'house.pdf')).equals(HOUSE)).toBe(true);
  });
});
