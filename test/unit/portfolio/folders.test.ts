import { renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadColumns } from '../../../src/portfolio/columns';
import { addColumns } from '../../../src/portfolio/edit-plan';
import { listFolder } from '../../../src/portfolio/list-folder';
import { emptyPlan, readPlan, updatePlan } from '../../../src/portfolio/review';
import { inViewFirst } from '../../../src/portfolio/view-first';
import { portablePath } from '../../../src/runtime/paths';
import { scratchFolder } from '../../support/files';
import { lease, RULE, workspace } from './workspace';

const ask = (review, question) =>
  updatePlan(review, (plan) => addColumns(plan, { questions: [question] }));
const questionsOf = async (review) =>
  (await readPlan(review)).questions.map(({ question }) => question);

test('a folder gives its documents in natural order, and names all else but clutter', async () => {
  const read = ['9.PDF', '10.pdf', 'b.docx', 'é b/1.pdf'];
  const clutter = [
    '~$a.pdf',
    '~$b.docx',
    '.git/x.pdf',
    'Thumbs.db',
    '._9.PDF',
    '9.clauselight.pdf',
  ];
  const others = ['.c.pdf.icloud', 'a.doc', 'b.doc', 'notes.txt', 'scan.TIFF'];
  const folder = scratchFolder(
    Object.fromEntries([...read, ...clutter, ...others].map((name) => [name, ''])),
  );
  symlinkSync(scratchFolder({ 'x.pdf': '' }), join(folder, 'linked'), 'junction');
  const { paths, skipped } = await listFolder(folder);
  expect(paths.map((path) => portablePath(folder, path))).toEqual(read);
  expect(
    skipped.map(({ path, mayBeContract }) => [portablePath(folder, path), mayBeContract]),
  ).toEqual([
    ['.c.pdf.icloud', true],
    ['a.doc', true],
    ['b.doc', false],
    ['linked', true],
    ['notes.txt', false],
    ['scan.TIFF', true],
  ]);
});

test('check, review and export name a lease that nobody read, and fail', async () => {
  const pdf = await lease('$1,000');
  const redacted = Buffer.concat([pdf, Buffer.from('\n%/ClauselightRedactedCopy\n')]);
  const { run, json, read } = workspace({
    'in/a.pdf': pdf,
    'in/old.doc': '',
    'in/r.pdf': redacted,
  });
  for (const command of ['check', 'review']) {
    const { status, stderr, json: rows } = await json(command, 'in', '--rules', 'house');
    expect(stderr).toMatch(/save it as a PDF.*old\.doc[^]*redacted copy.*r\.pdf/);
    expect([status, rows.length]).toEqual([2, 1]);
  }
  expect((await run('export', 'in', '--out', 'out.csv')).status).toBe(2);
  expect(read('out.csv', 'utf8')).toContain('old.doc');
});

describe('a review is not lost', () => {
  test('to commands that add columns at once', async () => {
    const { run, cwd } = workspace({ 'in/a.pdf': await lease('$1') });
    const review = { workspace: cwd, folder: join(cwd, 'in') };
    const many = ['A?', 'B?', 'C?', 'D?', 'E?'];
    await Promise.all([
      ...['F?', 'G?'].map((question) => run('review', 'in', '--add', '--ask', question)),
      ...many.map((question) => ask(review, question)),
    ]);
    expect((await questionsOf(review)).sort()).toEqual([...many, 'F?', 'G?']);
  });

  test('to another spelling of its folder, or to a new name, and no other folder gets it', async () => {
    const workspace = scratchFolder({
      'in/a.pdf': 'one',
      'in/b.pdf': 'three',
      'other/a.pdf': 'four',
    });
    const at = (name) => ({ workspace, folder: join(workspace, name) });
    await ask(at('in'), 'A?');
    symlinkSync(at('in').folder, at('alias').folder, 'junction');
    await ask(at('alias'), 'B?');
    expect(await questionsOf(at('in'))).toEqual(['A?', 'B?']);

    renameSync(at('in').folder, at('2026').folder);
    expect(await questionsOf(at('other'))).toEqual([]);
    await ask(at('2026'), 'C?');
    renameSync(at('2026').folder, at('in').folder);
    expect(await questionsOf(at('in'))).toEqual(['A?', 'B?', 'C?']);
  });
});

test('no two columns share a title', async () => {
  const cwd = scratchFolder({
    'one/deposit.yaml': RULE,
    'two/deposit.yaml': RULE,
    'two/again.yaml': RULE.replace('id: deposit', 'id: again'),
  });
  const plan = addColumns(emptyPlan({ workspace: cwd, folder: cwd }), {
    rules: ['one', 'two'],
    questions: ['deposit'],
  });
  const titles = (await loadColumns(plan, cwd)).columns.map(({ title }) => title.toLowerCase());
  expect(new Set(titles).size).toBe(4);
});

test('rows that come into view go first, and each job is given once', () => {
  const work = [...'aabbccdd'].map((name, id) => ({ name, job: `${name}${id}` }));
  let inView = ['c'];
  const order = [];
  for (const job of inViewFirst(work, () => inView)) {
    order.push(job);
    if (job === 'a1') inView = ['a', 'd', 'gone'];
  }
  expect(order).toEqual(['c4', 'c5', 'a0', 'a1', 'd6', 'd7', 'b2', 'b3']);
});
