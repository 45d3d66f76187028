import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { judge } from '../../../src/eval/judge/judge';
import { checkLeak } from '../../../src/eval/judge/leak';
import { matcherSchema } from '../../../src/eval/judge/matchers';
import { answerIn } from '../../../src/eval/judge/stdout';
import { fixture } from '../../support/files';

const vectors = (name) =>
  readFileSync(fixture('tenancy', name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const scoreOf = async (matcher, stdout) => (await judge({ matchers: [matcher] }, stdout)).score;
const regex = (pattern, flags) => ({ kind: 'regex_required', pattern, flags });

describe('the judge', () => {
  test.each(vectors('judge-vectors.jsonl'))('scores $stdout as $score', async (vector) => {
    const matchers = vector.matchers.map((matcher) => matcherSchema.parse(matcher));
    expect((await judge({ matchers }, vector.stdout)).score).toBe(vector.score);
  });

  test.each([
    ['It has an air conditioner.', 1],
    ['The taxi cannot park there.', 1],
    ['I’m not sure.', 0],
    ['I don’t know', 0],
    ['_I cannot_ say', 0],
  ])('finds hedges by whole words and any apostrophe: %s', async (stdout, score) => {
    expect(await scoreOf({ kind: 'no_hedge' }, stdout)).toBe(score);
  });

  test.each([
    [String.raw`\bcaf\w\b`, 'a café', 1],
    [String.raw`\bcaf\b`, 'a café', 0],
    [String.raw`^\d+$`, '٤٢', 1],
    [String.raw`(?a)^\d+$`, '٤٢', 0],
    [String.raw`a\sb`, 'a\u0085b', 1],
    [String.raw`a\sb`, 'a\ufeffb', 0],
    [String.raw`\A5\% \- x\Z`, '5% - x', 1],
    [String.raw`yes\Z`, String.raw`{"answer": "yes\n"}`, 0],
    ['a.b', 'a\u2028b', 1],
    ['a.b', 'a\nb', 0],
    ['(?s)a.b', 'a\nb', 1],
    ['(?m)^yes$', 'Well\nyes\nindeed', 1],
    ['(?x) a b # note', 'ab', 1],
    ['^a{,2}b{x}$', 'aab{x}', 1],
    [String.raw`^[]\W-]+$`, ']-&', 1],
    [String.raw`[^\W\d]`, '12', 0],
    [String.raw`(a)\1`, 'aa', 1],
  ])('reads %s as Python does', async (pattern, stdout, score) => {
    expect(await scoreOf(regex(pattern), stdout)).toBe(score);
  });

  test.each([
    ['NFC', 'NFD'],
    ['NFD', 'NFC'],
  ])('a keyword in %s matches an answer in %s', async (wanted, given) => {
    const matcher = matcherSchema.parse({
      kind: 'keywords_all',
      values: ['José'.normalize(wanted)],
    });
    expect(await scoreOf(matcher, 'José'.normalize(given))).toBe(1);
  });

  test('an inline (?i) counts where the flags leave it out', async () => {
    expect(await scoreOf(regex('(?i)yes', ''), 'YES')).toBe(1);
  });

  test.each(['(', '[a', '*a', '(?<n>a)', String.raw`\q`, 'a++', 'a\\'])('refuses %s', (pattern) => {
    expect(matcherSchema.safeParse(regex(pattern)).success).toBe(false);
  });

  test('stops a runaway pattern, while this thread and other patterns carry on', async () => {
    const runaway = judge({ matchers: [regex('^(a+)+$')] }, `${'a'.repeat(60)}!`);
    const sound = scoreOf(regex('a'), 'a');
    const timer = new Promise((resolve) => setTimeout(resolve, 0, 'alive'));
    expect(await Promise.race([runaway, timer])).toBe('alive');
    expect(await runaway).toMatchObject({
      score: 0,
      matchers: [{ reason: expect.stringMatching(/stopped/) }],
    });
    expect(await sound).toBe(1);
  });

  test('a cap on numbers refuses a list of guesses', async () => {
    const criteria = { matchers: [{ kind: 'numeric', value: 30 }], max_numbers: 1 };
    expect((await judge(criteria, '30 days. Yes, 30.')).score).toBe(1);
    expect((await judge(criteria, '14, 30 or 60 days')).score).toBe(0);
  });

  test('reads the digits of any script', async () => {
    expect(await scoreOf({ kind: 'currency_amount', value: 425 }, '£٤٢٥')).toBe(1);
  });
});

describe('the answer in standard output', () => {
  test.each([
    ['{"answer": 2250.0}', '2250.0'],
    ['{"answer": 1e3}', '1000.0'],
    ['{"answer": 1e-5}', '1e-05'],
    ['{"answer": 12345678901234567890}', '12345678901234567890'],
    [`{"answer": [1, "a", "it's", null]}`, `[1, 'a', "it's", None]`],
    ['{"answer": {"b": false, "1": -Infinity}}', "{'b': False, '1': -inf}"],
    ['{"answer": "NaN", "sure": NaN}', 'NaN'],
    ['{"answer": "a", "answer": " b "}', ' b '],
    ['{"Answer": "a"}', '{"Answer": "a"}'],
    ['{"answer": "a",}', '{"answer": "a",}'],
    ['\u001fa\r\nb\u0085', 'a\nb'],
  ])('%j is %j', (stdout, answer) => {
    expect(answerIn(stdout)).toBe(answer);
  });

  test('any text survives being wrapped in JSON', () => {
    const roundTrip = (answer) => answerIn(JSON.stringify({ answer })) === answer;
    fc.assert(fc.property(fc.string({ unit: 'binary' }), roundTrip), { seed: 5 });
  });
});

describe('the leak check', () => {
  test.each(vectors('leak-vectors.jsonl'))('finds $case.id $result', async (vector) => {
    const { question, matchers } = vector.case;
    expect((await checkLeak(question, matchers)).result).toBe(vector.result);
  });

  test.each([
    ['Is the notice 2 months?', 2, 'fatal'],
    ['Say whether it is 18600.', 18600, 'fatal'],
    ['Is it £18,600.00?', 18600, 'fatal'],
    ['Is it 1234.50?', 1234.5, 'fatal'],
    ['Is it in months 13-24?', 24, 'fatal'],
    ['Is it 14,30 or 60?', 30, 'fatal'],
    ['The rent is 2,100. What is the fee?', 100, 'clean'],
    ['What does clause 3.2 charge?', 2, 'clean'],
  ])('compares numbers by value: %s', async (question, value, result) => {
    expect((await checkLeak(question, [{ kind: 'numeric', value }])).result).toBe(result);
  });
});
