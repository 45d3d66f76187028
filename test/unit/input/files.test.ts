import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { readText } from '../../../src/input/files';
import { parseJson, readJsonLines } from '../../../src/input/json';
import { checkQuestion } from '../../../src/input/limits';
import { parseYaml } from '../../../src/input/yaml';
import { scratchFolder } from '../../support/files';

describe('text as editors save it', () => {
  const read = (bytes) => readText(join(scratchFolder({ 'a.txt': bytes }), 'a.txt'), 2 ** 20);
  const text = 'rent: £5 – “net”\nend\n';
  test.each([
    ['a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('rent: \xa35 \x96 \x93net\x94\nend\n', 'latin1')],
  ])('%s', async (_name, bytes) => expect(await read(bytes)).toBe(text));

  test.each(['utf8', 'latin1'])('one sign in %s, however far into the file', async (encoding) => {
    for (const written of ['£5', 'a: café', 'Straße ½', `${'rent is due\n'.repeat(30_000)}£5`]) {
      expect((await read(Buffer.from(written, encoding))).slice(-9)).toBe(written.slice(-9));
    }
  });

  test.each([
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['UTF-16 cut short', Buffer.from(`\ufeff${text}`, 'utf16le').subarray(0, -1)],
    ['two encodings', Buffer.concat([Buffer.from('£5\n'), Buffer.from('£6', 'latin1')])],
    ['a mark that is not true', Buffer.from('\xef\xbb\xbf\xa35', 'latin1')],
    ['Shift JIS', Buffer.from([0x89, 0xc6, 0x92, 0xc0, 0x81, 0x42])],
  ])('%s is refused, and not garbled', async (_name, bytes) => {
    await expect(read(bytes)).rejects.toThrow(/a\.txt: .*Save it as UTF-8/);
  });
});

test('a file that is missing, a folder or too large is named with its cause', async () => {
  const folder = scratchFolder({ 'big.txt': 'x'.repeat(2 ** 21) });
  await expect(readText(join(folder, 'a.txt'), 9)).rejects.toThrow(/a\.txt: there is no such file/);
  await expect(readText(folder, 9)).rejects.toThrow(/is a folder/);
  await expect(readText(join(folder, 'big.txt'), 2 ** 20)).rejects.toThrow(/2 MB.*limit is 1 MB/);
});

test.skipIf(process.platform === 'win32')(
  'a device is refused, and not read for ever',
  async () => {
    await expect(readText('/dev/zero', 9)).rejects.toThrow(/not an ordinary file/);
  },
);

test('a blank or overlong question is refused', () => {
  expect(() => checkQuestion(' ')).toThrow(/empty/);
  expect(() => checkQuestion('a'.repeat(4001))).toThrow(/limit is 4000/);
});

const schema = z.strictObject({ title: z.string(), words: z.array(z.string()).optional() });
const firstProblem = ({ problems: [{ line, column, message }] }) => `${line}:${column} ${message}`;

describe('YAML', () => {
  test.each([
    'Title: A b\nWORDS:\n  - c, d',
    'title: A b\nwords:\n\t- c, d',
    'title: “A b”\nwords: [“c, d”]',
    'title:\u00a0A b\n\n\nwords:\n\u00a0\u00a0- ‘c, d’ # note',
  ])('reads %j like a clean file', (text) => {
    expect(parseYaml(text, schema).value).toEqual({ title: 'A b', words: ['c, d'] });
  });

  test.each([
    ['title: a\nwrods: [b]', '2:1 Unknown key "wrods". Did you mean "words"?'],
    ['words: [b]', '1:1 "title" is missing.'],
    ['title:\nwords: []', '1:1 "title" has no value.'],
    ['title: a\nwords:\n  - b\n  - 4', '4:5 An item of "words" must be text.'],
    ['title: a\nTitle: b', '2:1 This is not valid YAML. This key appears twice.'],
    ['# nothing', '1:1 The file is empty.'],
  ])('explains %j', (text, problem) => expect(firstProblem(parseYaml(text, schema))).toBe(problem));

  test.each([
    ['title: "a\nwords:\n  - b\n  - c', '1:8 .*This " is never closed'],
    ['title: "a\nwords:\n  - "b"\n  - c', '1:8 .*This " is never closed'],
    ["words:\n  - 'a\n  - b\n  - 'c'\ntitle: d", "2:5 .*This ' is never closed"],
    ['words: [a, b\n\n# note\ntitle: c', '1:8 .*This \\[ is never closed'],
    ['words: [a, "b, c]\ntitle: d', '1:12 .*This " is never closed'],
    ['title: a\n words:\n  - b', '2:1 .*Remove a space'],
    [' title: a\nwords:\n  - b', '1:1 .*Remove a space'],
    ['words:\n  - b\n title: a', '3:1 .*Remove a space'],
    ['title: a\nwords:\n  - b\n   - c\n  - d', '4:1 .*Remove a space'],
    ['title: a\nwords:\n   - b\n  - c\n  - d', '3:1 .*Remove a space'],
    ['title: a\nwords:\n  - b\n - c\n  - d', '4:1 .*Add a space'],
    ['a:\n  b: c\n   d: e\n  f: g', '3:1 .*Remove a space'],
    ['```yaml\ntitle: a\n```', '1:1 .*Remove the ``` lines'],
    ['title: Note: a\nwords: []', '1:8 .*put a value that holds ": " in quotes'],
    ['title: Rent for Unit #4 is due', '1:22 .*would be cut here'],
    ['title: Rent for Apt. # 4 is due', '1:22 .*would be cut here'],
    ['words:\n  - Suite #B', '2:11 .*would be cut here'],
  ])('marks the slip in %j', (text, problem) => {
    expect(firstProblem(parseYaml(text, schema))).toMatch(new RegExp(`^${problem}`));
  });

  test.each([
    ['title: "Unit #4"', 'Unit #4'],
    ['title: >-\n  Unit #4', 'Unit #4'],
    ['title: Fee # 2026 figure', 'Fee'],
    ['title: Fee #note', 'Fee'],
  ])('%j is no slip', (text, title) => expect(parseYaml(text, schema).value).toEqual({ title }));

  test('an alias bomb is refused', () => {
    const level = (n) => `k${n}: &k${n} [${Array(9).fill(n ? `*k${n - 1}` : 'x')}]`;
    const bomb = Array.from({ length: 30 }, (_, n) => level(n)).join('\n');
    expect(firstProblem(parseYaml(bomb, z.unknown()))).toMatch(/alias/i);
  });
});

describe('JSON', () => {
  test('comments and trailing commas are allowed', () => {
    expect(parseJson('{"title": "a", // note\n}', schema).value).toEqual({ title: 'a' });
  });

  test.each([
    ['{\n  "title": 4\n}', '2:12 "title" must be text.'],
    [
      '{"title": NaN}',
      '1:11 This is not valid JSON: a value must be a number, true, false, null or text in double quotes.',
    ],
    ['{“title”: "a"}', '1:2 This is not valid JSON: use straight double quotes (").'],
    ['```\n{}\n```', '1:1 This is not valid JSON: remove the ``` lines that stand around it.'],
    ['['.repeat(100_000), '1:1 This JSON is nested too deeply.'],
  ])('problem %#', (text, problem) => expect(firstProblem(parseJson(text, schema))).toBe(problem));

  test.each(['// note\n{"title":"a"}\n\n', '[\n  {"title":"a"}\n]'])(
    '%j reads as lines',
    async (text) => {
      const path = join(scratchFolder({ 'a.jsonl': text }), 'a.jsonl');
      expect(await readJsonLines(path, schema)).toEqual([{ title: 'a' }]);
    },
  );

  test('a bad line is named by its number', async () => {
    const path = join(scratchFolder({ 'a.jsonl': '{"title":"a"}\r\n\r\n{"title":1}' }), 'a.jsonl');
    await expect(readJsonLines(path, schema)).rejects.toThrow(
      /a\.jsonl:3:10: "title" must be text/,
    );
  });
});
