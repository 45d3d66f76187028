import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readDocument } from '../../../src/document/read';
import { addColumns, removeColumn, rewordQuestion } from '../../../src/portfolio/edit-plan';
import { LiveGrid, needsRunning } from '../../../src/portfolio/live-grid';
import { updatePlan } from '../../../src/portfolio/review';
import { targetOf } from '../../../src/portfolio/rows';
import { sign } from '../../../src/portfolio/sign-offs/sign';
import { SignOffStore } from '../../../src/portfolio/sign-offs/store';
import { lease, RULE, workspace } from './workspace';

const OFFLINE = { engine: { model: 'offline' } };

test('only the cells whose document, rule, question or engine changed are out of date', async () => {
  const { cwd, write } = workspace({
    'in/a.pdf': await lease('$1'),
    'in/b.pdf': await lease('$2'),
  });
  const review = { workspace: cwd, folder: join(cwd, 'in') };
  const grid = new LiveGrid(review, await SignOffStore.open(cwd), () => undefined);
  const edit = (change) => updatePlan(review, change);
  /** The cells that are out of date after a change, which are then run. */
  async function after(change, settings = OFFLINE) {
    await change;
    await grid.update(settings);
    const work = grid.work(needsRunning);
    if (settings === OFFLINE) await Array.fromAsync(grid.fill(work, OFFLINE));
    return work.map(({ name, job }) => `${name} ${job.rule?.id ?? job.question}`);
  }

  const columns = { rules: ['house'], questions: ['Rent?'] };
  expect(await after(edit((plan) => addColumns(plan, columns)))).toHaveLength(4);
  expect(await after(write('house/deposit.yaml', `# A comment.\n${RULE}`))).toEqual([]);
  expect(await after(write('house/deposit.yaml', RULE.replace('2 months', '3 months')))).toEqual([
    'a.pdf deposit',
    'b.pdf deposit',
  ]);
  expect(await after(write('in/b.pdf', await lease('$9,000')))).toEqual([
    'b.pdf deposit',
    'b.pdf Rent?',
  ]);
  expect((await grid.row('b.pdf')).cells[0].result.verdict).toBe('fail');
  expect(await after(rmSync(join(cwd, 'in/b.pdf')))).toEqual([]);

  const [rule, { topic }] = grid.columns;
  expect(await after(edit((plan) => rewordQuestion(plan, topic.id, 'Term?')))).toEqual([
    'a.pdf Term?',
  ]);
  expect(await after(edit((plan) => addColumns(plan, { questions: ['Rent?'] })))).toEqual([
    'a.pdf Rent?',
  ]);
  expect(await after(edit((plan) => removeColumn(plan, rule)))).toEqual([]);
  expect(await after(undefined, { engine: { model: 'a-model' } })).toEqual([
    'a.pdf Term?',
    'a.pdf Rent?',
  ]);
});

test('a sign-off that comes or goes changes its own row only', async () => {
  const { cwd } = workspace({ 'in/a.pdf': await lease('$1'), 'in/b.pdf': await lease('$2') });
  const review = { workspace: cwd, folder: join(cwd, 'in') };
  const store = await SignOffStore.open(cwd);
  const grid = new LiveGrid(review, store, () => undefined);
  await updatePlan(review, (plan) => addColumns(plan, { rules: ['house'] }));
  await grid.update(OFFLINE);
  await Array.fromAsync(grid.fill(grid.work(needsRunning), OFFLINE));

  const row = await grid.row('b.pdf');
  const target = targetOf(row, row.cells[0]);
  const document = await readDocument(row.path, readFileSync(row.path));
  await sign(store, target, document, 'Ann', { decision: 'confirm', note: '' });
  expect(grid.newlySigned()).toEqual(['b.pdf']);
  await grid.row('b.pdf');
  expect(grid.newlySigned()).toEqual([]);

  rmSync(store.folder, { recursive: true });
  await store.refresh();
  expect(grid.newlySigned()).toEqual(['b.pdf']);
});
