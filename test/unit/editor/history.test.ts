import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { createEngine } from '../../../src/review/create-engine';
import { restoreAnswer } from '../../../src/review/stored-results';
import { indexDocument } from '../../../src/search/index-document';
import { citeResult } from '../../../src/vscode/panel/citations';
import { QuestionThread } from '../../../src/vscode/panel/conversation';
import { History } from '../../../src/vscode/panel/history';
import { scratchFolder } from '../../support/files';

const DEPOSIT = 'How much is the deposit?';
const LOCK = 'ab'.repeat(32);
const leaseWith = (deposit) =>
  documentFromText(`1. Deposit. The Tenant shall pay a deposit of ${deposit}.`);
const historiesIn = (folder) => readdirSync(folder).filter((name) => name.includes('.json'));

/** A window that has the lease open, with its history in `folder`. The files in `gone` are. */
async function openWindow(folder, { document = leaseWith('£900'), gone = [], ...owner } = {}) {
  const history = new History(folder, { uri: 'file:///lease.pdf', hash: document.hash, ...owner });
  const ask = async ({ engine, question }) =>
    (await createEngine(engine)).ask(await indexDocument(document), question);
  const conversation = new QuestionThread({
    service: { ask },
    open: async () => ({ document, history }),
    chooseEngine: async () => ({ model: 'offline' }),
    changed: () => undefined,
  });
  const stored = async () => (await history.load(async (uri) => gone.includes(uri))).exchanges;
  conversation.exchanges = (await stored()).map((each) => ({
    ...each,
    answer: restoreAnswer(document, each.answer),
  }));
  return { history, conversation, stored, ask: (question) => conversation.ask(question, true) };
}

async function folderWithAnswer(owner) {
  const folder = scratchFolder();
  await (await openWindow(folder, owner)).ask(DEPOSIT);
  return { folder, file: join(folder, historiesIn(folder)[0]) };
}

test('an answer comes back with its quote placed again', async () => {
  const { conversation } = await openWindow((await folderWithAnswer()).folder);
  const [{ answer }] = conversation.exchanges;
  expect(answer).toMatchObject({ status: 'supported', answer: expect.stringContaining('£900') });
  expect(answer.evidence[0].rects).not.toEqual([]);
});

test('an answer is withheld once its quote has left the document', async () => {
  const { conversation } = await openWindow((await folderWithAnswer()).folder, {
    document: leaseWith('£950'),
  });
  expect(conversation.exchanges[0].answer).toMatchObject({ status: 'unverified', answer: '' });
});

test("two windows keep each other's questions", async () => {
  const folder = scratchFolder();
  const [first, second] = [await openWindow(folder), await openWindow(folder)];
  await first.ask(DEPOSIT);
  await second.ask('Who pays the deposit?');
  expect(await first.stored()).toHaveLength(2);
});

test('a follow-up carries the last three exchanges, and a repeat adds none', async () => {
  const { ask } = await openWindow(scratchFolder());
  for (const question of ['a?', 'b?', 'c?', 'd?', 'e?']) await ask(question);
  expect((await ask('e?')).earlier.map(({ question }) => question)).toEqual(['b?', 'c?', 'd?']);
});

test('a damaged history is set aside, and the user is told', async () => {
  const { folder, file } = await folderWithAnswer();
  writeFileSync(file, '{"format": "hist');
  const { history, ask, stored } = await openWindow(folder);
  await ask(DEPOSIT);
  expect(history.problem).toContain('damaged');
  expect(readFileSync(`${file}.damaged`, 'utf8')).toBe('{"format": "hist');
  expect(await stored()).toHaveLength(1);
  await history.clear();
  expect(readdirSync(folder, { recursive: true })).toEqual(['paths']);
});

test("a newer version's history is left as it is, and questions still get answers", async () => {
  const { folder, file } = await folderWithAnswer();
  const newer = '{"format": "history", "version": 99}';
  writeFileSync(file, newer);
  const { history, ask } = await openWindow(folder);
  expect((await ask(DEPOSIT)).answer.status).toBe('supported');
  expect(history.problem).toContain('Update Clauselight');
  expect(readFileSync(file, 'utf8')).toBe(newer);
});

test.each([
  ['a renamed file takes its history along', ['file:///lease.pdf'], [1, 0]],
  ['a copy starts afresh', [], [0, 1]],
])('%s', async (_name, gone, counts) => {
  const { folder } = await folderWithAnswer();
  const other = await openWindow(folder, { uri: 'file:///signed/flat.pdf', gone });
  const windows = [other, await openWindow(folder)];
  expect(windows.map(({ conversation }) => conversation.exchanges.length)).toEqual(counts);
});

test("a locked file's history is sealed, as is one that was kept in the clear", async () => {
  for (const owner of [{ lock: LOCK }, {}]) {
    const { folder, file } = await folderWithAnswer(owner);
    expect(await (await openWindow(folder, { lock: LOCK })).stored()).toHaveLength(1);
    expect(readFileSync(file, 'utf8')).not.toMatch(/deposit|900/i);
  }
});

test('a locked amendment does not lock the user out of the history of the lease alone', async () => {
  const { folder } = await folderWithAnswer();
  await (await openWindow(folder, { lock: LOCK, hasLockedAmendment: true })).ask('Who pays?');
  expect(await (await openWindow(folder)).stored()).toHaveLength(1);
});

test('a stopped question is kept until it is asked again', async () => {
  const { conversation, ask } = await openWindow(scratchFolder());
  const asking = ask(DEPOSIT);
  conversation.stop();
  expect(await asking).toBeUndefined();
  expect(conversation.unanswered).toEqual([{ question: DEPOSIT, cause: 'stopped' }]);
  await ask(DEPOSIT);
  expect(conversation.unanswered).toEqual([]);
});

test.each([
  ['absent', 'Not found in what was searched: No'],
  ['passages', 'Search results, not an answer: No'],
  ['supported', 'No'],
])('a copy of an answer that is %s says so', (status, line) => {
  const answer = { status, answer: 'No', calculations: [], warnings: [], usage: { model: 'm' } };
  expect(citeResult('Pets?', answer, { quotes: [] }, ['a.pdf']).split('\n\n')[1]).toBe(line);
});
