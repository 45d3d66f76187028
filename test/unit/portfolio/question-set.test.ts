import { expect, test } from 'vitest';
import { loadQuestionSet } from '../../../src/portfolio/question-set';
import { scratchFolder } from '../../support/files';

const SET = 'title: Mine\nquestions:\n  - id: rent\n    question: What is the rent?\n';
const load = (content) => loadQuestionSet('mine.yml', scratchFolder({ 'mine.yml': content }));

test('the bundled lease abstract is found by its name', async () => {
  const { questions } = await loadQuestionSet('Lease-Abstract', scratchFolder());
  expect(questions.map(({ id }) => id)).toEqual(expect.arrayContaining(['landlord', 'deposit']));
});

test.each([
  ['as it is', SET],
  ['with a BOM and CRLF', `\uFEFF${SET.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\uFEFF${SET}`, 'utf16le')],
  [
    'with capitals and curly quotes',
    SET.replace('question: What is the rent?', 'Question: “What is the rent?”'),
  ],
])('a set reads %s', async (_name, content) => {
  expect(await load(content)).toMatchObject({
    name: 'mine',
    questions: [{ id: 'rent', question: 'What is the rent?' }],
  });
});

test.each([
  [SET.replace('question:', 'qestion:'), /mine\.yml:4:5: .*Did you mean "question"/],
  [`${SET}  - id: rent\n    question: And later?\n`, /mine\.yml:5:9: "id" is the same as/],
  [SET.replace('What', 'x'.repeat(4000)), /mine\.yml:4:15: "question" is longer than 4000/],
  ['', /the file is empty/i],
])('a broken set is reported at its place: %#', async (content, message) => {
  await expect(load(content)).rejects.toThrow(message);
});
