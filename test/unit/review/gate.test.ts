import { describe, expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { noUsage } from '../../../src/model/usage';
import { gateAnswer, gateVerdict } from '../../../src/review/gate/gate';
import { emptyTrace } from '../../../src/review/results';
import { restoreResult, storedResultSchema } from '../../../src/review/stored-results';
import { CLAUSES, FEE } from './fixtures';

const document = documentFromText(CLAUSES.join('\n\n'));
const usage = noUsage('offline');
const support = (quotes) => ({
  quotes: quotes.map((text) => ({ text })),
  calculations: [],
  trace: { ...emptyTrace(), queries: ['returned check'] },
});
const judge = (verdict, quotes, on = document) =>
  gateVerdict(
    'fee',
    { verdict, why: 'silent', reason: 'So.', ...support(quotes) },
    { document: on, usage },
  );
const answer = (status, quotes, text = status === 'absent' ? 'N/A' : '$25') =>
  gateAnswer('Fee?', { status, answer: text, ...support(quotes) }, { document, usage });

test.each([
  ['pass', [FEE], 'pass'],
  ['fail', [FEE, FEE], 'fail'],
  ['pass', [], 'unclear'],
  ['fail', [FEE.replace('25', '45')], 'unclear'],
  ['pass', [FEE, 'The rent is a peppercorn'], 'unclear'],
])('a %s on %j is %s', (claimed, quotes, verdict) => {
  expect(judge(claimed, quotes).verdict).toBe(verdict);
});

test.each([
  ['supported', [FEE], 'supported', '$25'],
  ['supported', [], 'unverified', ''],
  ['supported', [FEE, 'No such words'], 'unverified', ''],
  ['absent', ['No such words'], 'unverified', ''],
  ['passages', [FEE], 'passages', ''],
  ['passages', [], 'absent', ''],
])('a claim of %s on %j is %s', (claimed, quotes, status, text) => {
  expect(answer(claimed, quotes)).toMatchObject({ status, answer: text });
});

test('an unticked option supports no verdict', () => {
  const start = document.text.indexOf(FEE);
  const verdict = judge('pass', [FEE], {
    ...document,
    unticked: [{ start, end: start + FEE.length }],
  });
  expect(verdict).toMatchObject({ verdict: 'unclear', evidence: [] });
  expect(verdict.reason).toContain('unticked');
});

test('silence says what was searched, and which pages were not read', () => {
  const pages = [{ ...document.pages[0], problem: 'It is damaged.' }];
  const verdict = judge('unclear', [], { ...document, pages });
  expect(verdict.reason).toContain('Searched for “returned check”');
  expect(verdict.warnings).toEqual([expect.stringContaining('page 1 could not be read')]);
  expect(answer('absent', []).reason).toContain('“returned check”');
});

test.each([
  ['FIRST AMENDMENT TO LEASE', 'seems to be an amendment'],
  ['Deed of Variation', 'seems to be an amendment'],
  [
    'This lease, as changed by the Second Amendment, binds both parties for its whole term.',
    'mentions',
  ],
  ['The parties to this lease agree that the attached Pet Addendum applies.', 'mentions'],
  ['No amendment is effective unless it is in writing.', undefined],
  ['Any addendum must be signed.', undefined],
  ['The Housing Act 1988, as amended by the Housing Act 1996, applies.', undefined],
])('amendments: %s', (text, warning) => {
  const { warnings } = judge('unclear', [], documentFromText(text));
  expect(warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
});

describe('a stored result', () => {
  const store = (result) => storedResultSchema.parse(JSON.parse(JSON.stringify(result)));
  const changed = documentFromText(document.text.replace('$25', '$95'));

  test.each([
    judge('pass', [FEE]),
    judge('unclear', []),
    answer('supported', [FEE]),
    answer('absent', []),
  ])('comes back as it was (%#)', (result) =>
    expect(restoreResult(document, store(result))).toEqual(result),
  );

  test('is demoted once its quote no longer stands', () => {
    expect(restoreResult(changed, store(judge('pass', [FEE])))).toMatchObject({
      why: 'quote-refused',
      evidence: [],
    });
    expect(restoreResult(changed, store(answer('supported', [FEE])))).toMatchObject({
      status: 'unverified',
      answer: '',
    });
  });

  test('is demoted where its quotes were edited out', () => {
    expect(restoreResult(document, { ...store(judge('pass', [FEE])), evidence: [] }).verdict).toBe(
      'unclear',
    );
  });
});
