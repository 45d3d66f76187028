import { assert, asyncProperty, array, constantFrom, string } from 'fast-check';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { verifyQuote } from '../../../src/evidence/verify';
import { listFiles } from '../../../src/input/files';
import { sign } from '../../../src/portfolio/sign-offs/sign';
import { SignOffStore } from '../../../src/portfolio/sign-offs/store';
import { commentsOn, viewSignOff } from '../../../src/portfolio/sign-offs/view';
import { questionTopic } from '../../../src/portfolio/topic';
import { scratchFolder } from '../../support/files';

const DEPOSIT = 'The deposit is $2,000.';
const RENT = 'The rent is $1,000 a month.';
const LEASE = `1. ${RENT}\n\n2. ${DEPOSIT}`;
const RULE = { kind: 'rule', id: 'house/deposit', hash: 'first', text: 'At most two months.' };

const CONFIRM = { decision: 'confirm', note: '' };
const WITHDRAW = { decision: 'withdraw', note: '' };
const overrideTo = (outcome, ...quotes) => ({
  decision: 'override',
  note: 'See the rent.',
  override: { outcome, answer: '', quotes: quotes.map((text) => ({ text })) },
});

/** A cell: by default, a pass on the lease. */
function cell(store, { text = LEASE, file = 'a.pdf', topic = RULE, ...said } = {}) {
  const { verdict = 'pass', quote = DEPOSIT, model = 'offline', failure } = said;
  const document = documentFromText(text);
  const evidence = [verifyQuote(document, { text: quote }).evidence];
  const result = { verdict, evidence, reason: '', usage: { model }, ...(failure && { failure }) };
  const path = join(store.workspace, file);
  const target = {
    path,
    files: [{ path, hash: document.hash }],
    documentHash: document.hash,
    topic,
    result,
  };
  return {
    target,
    sign: (decision, reviewer = 'Ann') => sign(store, target, document, reviewer, decision),
    view: (from = store) => viewSignOff(from, target, async () => document),
  };
}

const newStore = () => SignOffStore.open(scratchFolder());
const reopen = (store) => SignOffStore.open(store.workspace);
const filesOf = (store) => listFiles(store.folder, /./);

afterEach(() => vi.useRealTimers());

describe('what a sign-off outlives', () => {
  const OTHER_TEXT = `${LEASE}\n\n3. No pets.`;
  const EDITED = { ...RULE, hash: 'second', text: 'At most one month.' };
  const RETESTED = { ...RULE, hash: 'third', text: ' At most\ntwo months.' };

  test.each([
    ['nothing', {}, undefined, undefined],
    ['a new name for the file', { file: 'b.pdf' }, undefined, undefined],
    ['another engine that says the same', { model: 'a-model' }, undefined, undefined],
    ['a new name for the rule', { topic: { ...RULE, id: 'house/cap' } }, undefined, undefined],
    ["the rule's test alone", { topic: RETESTED }, undefined, undefined],
    ['another verdict', { verdict: 'fail' }, 'the result has changed', undefined],
    ['another quote', { quote: RENT }, 'the result has changed', undefined],
    ['an error', { verdict: 'error', failure: {} }, 'there is no result now', undefined],
    ['the document', { text: OTHER_TEXT }, 'the document has changed', 'the document has changed'],
    ['the rule', { topic: EDITED }, 'the rule has changed', 'the rule has changed'],
  ])('a change of %s', async (_name, change, ofConfirmation, ofOverride) => {
    const store = await newStore();
    await cell(store).sign(CONFIRM);
    expect(await cell(store, change).view()).toMatchObject({
      state: ofConfirmation ? 'stale' : 'confirmed',
      stale: ofConfirmation,
    });
    await cell(store).sign(overrideTo('fail', RENT));
    const view = await cell(store, change).view(await reopen(store));
    expect(view).toMatchObject({ stale: ofOverride, note: 'See the rent.', reviewer: 'Ann' });
    expect(view.override?.outcome).toBe(ofOverride ? undefined : 'fail');
  });

  test.each([
    ['another document', { text: OTHER_TEXT, file: 'b.pdf' }],
    ["another pack's rule of the same id", { topic: { ...EDITED, id: 'england/deposit' } }],
    ['a question', { topic: questionTopic('What is the deposit?', RULE.id) }],
  ])('it says nothing of %s', async (_name, change) => {
    const store = await newStore();
    await cell(store).sign(CONFIRM);
    expect(await cell(store, change).view()).toBeUndefined();
  });

  test('a rule that is put back gets its sign-off back, unless that was withdrawn', async () => {
    const store = await newStore();
    await cell(store).sign(CONFIRM);
    expect((await cell(store, { topic: EDITED }).view()).state).toBe('stale');
    expect((await cell(store).view()).state).toBe('confirmed');
    await cell(store, { topic: EDITED }).sign(WITHDRAW);
    expect(await cell(store).view()).toBeUndefined();
  });

  test('the last decision stands, and all are kept, whatever the clocks say', () =>
    assert(
      asyncProperty(
        array(constantFrom(2001, 2020, 2040), { minLength: 1, maxLength: 4 }),
        string({ unit: 'grapheme' }),
        async (years, note) => {
          const store = await newStore();
          for (const [at, year] of years.entries()) {
            vi.setSystemTime(`${year}-01-01`);
            await cell(store).sign({ ...CONFIRM, note }, `Reviewer ${at}`);
          }
          const again = await reopen(store);
          expect(again.all).toHaveLength(years.length);
          expect(await cell(store).view(again)).toMatchObject({
            reviewer: `Reviewer ${years.length - 1}`,
            note: note.trim(),
          });
        },
      ),
      { seed: 7, numRuns: 15 },
    ));
});

describe('notes', () => {
  test('signing again keeps the note, under its author’s name, unless another is given', async () => {
    const store = await newStore();
    await cell(store).sign(overrideTo('fail', RENT));
    expect((await cell(store).sign({ decision: 'confirm' })).note).toBe('See the rent.');
    expect((await cell(store).sign({ decision: 'confirm' }, 'Bo')).note).toBe('Ann: See the rent.');
    expect((await cell(store).sign(CONFIRM)).note).toBe('');
  });

  test('a comment signs nothing, and leaves a sign-off standing', async () => {
    vi.setSystemTime('2026-03-02T23:30:00Z');
    const store = await newStore();
    await cell(store).sign({ decision: 'comment', note: 'Ask the client.' });
    expect(await cell(store).view()).toBeUndefined();
    await cell(store).sign(CONFIRM);
    vi.setSystemTime('2026-03-03T08:00:00Z');
    await cell(store).sign({ decision: 'comment', note: 'Asked.' }, 'Bo');
    expect((await cell(store).view()).summary).toBe(
      'Confirmed as Pass by Ann on 2026-03-02 23:30 UTC',
    );
    expect(commentsOn(await reopen(store), cell(store).target)).toEqual([
      'Ann, 2026-03-02 23:30 UTC: Ask the client.',
      'Bo, 2026-03-03 08:00 UTC: Asked.',
    ]);
  });
});

test.each([CONFIRM, overrideTo('fail', RENT)])(
  'a locked file’s sign-off is unchecked, and not stale: %#',
  async (decision) => {
    const store = await newStore();
    await cell(store).sign(decision);
    const view = await cell(store, { verdict: 'error', failure: { kind: 'document' } }).view();
    expect(view).toMatchObject({ state: 'unchecked', stale: undefined });
    expect(view.override).toBeUndefined();
  },
);

describe('what cannot be signed', () => {
  test.each([
    [overrideTo('fail'), {}, 'needs a quote'],
    [overrideTo('pass', 'The deposit is $9,000.'), {}, 'the quote was refused'],
    [overrideTo('absent'), {}, 'a rule cannot be "Not found"'],
    [CONFIRM, { verdict: 'error', failure: {} }, 'there is no result to sign off'],
    [WITHDRAW, {}, 'there is no sign-off to withdraw'],
    [{ ...CONFIRM, note: 'x'.repeat(10_001) }, {}, 'the limit is 10000'],
  ])('case %#', async (decision, change, message) => {
    const store = await newStore();
    await expect(cell(store, change).sign(decision)).rejects.toThrow(message);
    expect((await reopen(store)).all).toEqual([]);
  });

  test('a result from before the file changed', async () => {
    const store = await newStore();
    const now = documentFromText(`${LEASE} And more.`);
    await expect(sign(store, cell(store).target, now, '', CONFIRM)).rejects.toThrow('has changed');
  });

  test('an override whose quote was edited in its file no longer counts', async () => {
    const store = await newStore();
    await cell(store).sign(overrideTo('fail', RENT));
    const [file] = await filesOf(store);
    writeFileSync(file, readFileSync(file, 'utf8').replace('$1,000', '$900'));
    await store.refresh();
    const view = await cell(store).view();
    expect(view).toMatchObject({ state: 'stale', stale: 'its quote is not found in the document' });
    expect(view.override).toBeUndefined();
  });
});

describe('none is lost', () => {
  test('two windows sign at once', async () => {
    const first = await newStore();
    const second = await reopen(first);
    await Promise.all([first, second, first, second].map((store) => cell(store).sign(CONFIRM)));
    await Promise.all([first.refresh(), second.refresh()]);
    expect(first.all).toHaveLength(4);
    expect(await cell(first).view()).toEqual(await cell(second).view());
  });

  test.each([
    ['cut short', (json) => json.slice(0, 200)],
    ['emptied', () => ''],
    ['left with conflict marks', (json) => `<<<<<<< HEAD\n${json}=======\n>>>>>>> theirs\n`],
    ['stripped of its quotes', (json) => json.replaceAll(/"quotes": \[[^\]]*\]/g, '"quotes": []')],
  ])('a file that is %s is named, left alone, and read from its spare', async (_name, damage) => {
    const store = await newStore();
    await cell(store).sign(overrideTo('fail', RENT));
    const [file] = await filesOf(store);
    const damaged = damage(readFileSync(file, 'utf8'));
    writeFileSync(file, damaged);
    const again = await reopen(store);
    expect((await cell(store).view(again)).state).toBe('overridden');
    expect(again.problems).toEqual([expect.stringContaining(file)]);
    expect(readFileSync(file, 'utf8')).toBe(damaged);
  });

  test('a file from a newer version, or with Windows line ends, spoils no other', async () => {
    const store = await newStore();
    await cell(store).sign(CONFIRM);
    const [file] = await filesOf(store);
    const json = readFileSync(file, 'utf8');
    writeFileSync(file, `\uFEFF${json.replaceAll('\n', '\r\n')}`);
    writeFileSync(join(store.folder, 'new.json'), json.replace('"version": 2', '"version": 3'));
    const again = await reopen(store);
    expect(again.all).toEqual(store.all);
    expect(again.problems).toEqual([expect.stringContaining('a newer Clauselight')]);
  });

  test('a write that fails says so, and leaves the earlier sign-off standing', async () => {
    const store = await newStore();
    await cell(store).sign(CONFIRM);
    const spares = join(store.workspace, '.clauselight/sign-off-spares');
    rmSync(spares, { recursive: true });
    writeFileSync(spares, 'in the way');
    await expect(cell(store).sign(overrideTo('unclear'))).rejects.toThrow('sign-off-spares');
    expect((await cell(store).view(await reopen(store))).state).toBe('confirmed');
  });

  test('what a crash leaves half written is passed over', async () => {
    const store = await newStore();
    mkdirSync(store.folder, { recursive: true });
    writeFileSync(join(store.folder, 'half.json.1234567'), '{"format": "sign-');
    await cell(store).sign(CONFIRM);
    expect(await reopen(store)).toMatchObject({ all: [{ decision: 'confirm' }], problems: [] });
  });
});
