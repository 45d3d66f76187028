import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { createEngine } from '../../../src/review/create-engine';
import { indexDocument } from '../../../src/search/index-document';
import { Conversation } from '../../../src/vscode/panel/conversation';
import { History } from '../../../src/vscode/panel/history';
import { scratchFolder } from '../../support/files';

const DEPOSIT = 'How much is the deposit?';
const leaseWith = (deposit) =>
  documentFromText(`1. Deposit. The Tenant shall pay a deposit of ${deposit}.`);

/** A window that has the lease open, with its history in `folder`. */
async function openWindow(folder, document = leaseWith('£900')) {
  const history = new History(folder, 'file:///lease.pdf');
  const conversation = new Conversation({
    history,
    open: () => indexDocument(document),
    chooseEngine: () => createEngine({ model: 'offline' }),
    changed: () => undefined,
  });
  conversation.restore(document, (await history.load()).exchanges);
  return { history, conversation, ask: (question) => conversation.ask(question, true) };
}

async function folderWithAnswer() {
  const folder = scratchFolder();
  await (await openWindow(folder)).ask(DEPOSIT);
  return { folder, file: join(folder, readdirSync(folder)[0]) };
}

test('an answer comes back with its quote placed again', async () => {
  const { conversation } = await openWindow((await folderWithAnswer()).folder);
  const [{ answer }] = conversation.exchanges;
  expect(answer).toMatchObject({ status: 'supported', answer: expect.stringContaining('£900') });
  expect(answer.evidence[0].rects).not.toEqual([]);
});

test('an answer is withheld once its quote has left the document', async () => {
  const { conversation } = await openWindow((await folderWithAnswer()).folder, leaseWith('£950'));
  expect(conversation.exchanges[0].answer).toMatchObject({ status: 'unverified', answer: '' });
});

test("two windows keep each other's questions", async () => {
  const folder = scratchFolder();
  const [first, second] = [await openWindow(folder), await openWindow(folder)];
  await first.ask(DEPOSIT);
  await second.ask('Who pays the deposit?');
  expect((await first.history.load()).exchanges).toHaveLength(2);
});

test('a follow-up carries the last three exchanges, and a repeat adds none', async () => {
  const { ask } = await openWindow(scratchFolder());
  for (const question of ['a?', 'b?', 'c?', 'd?', 'e?']) await ask(question);
  expect((await ask('e?')).earlier.map(({ question }) => question)).toEqual(['b?', 'c?', 'd?']);
});

test('a damaged history is set aside, and the user is told', async () => {
  const { folder, file } = await folderWithAnswer();
  writeFileSync(file, '{"format": "hist');
  const { history, ask } = await openWindow(folder);
  await ask(DEPOSIT);
  expect(history.problem).toContain('damaged');
  expect(readFileSync(`${file}.damaged`, 'utf8')).toBe('{"format": "hist');
  expect((await history.load()).exchanges).toHaveLength(1);
  await history.clear();
  expect(readdirSync(folder)).toEqual([]);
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
