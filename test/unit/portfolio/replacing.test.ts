import { readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { exportReview } from '../../../src/portfolio/exports/export';
import { formatOfFile } from '../../../src/portfolio/exports/formats';
import { lease, workspace } from './workspace';

let folder;
beforeAll(async () => {
  folder = workspace({ 'in/a.pdf': await lease('$1,000'), 'in/b.pdf': await lease('$2,000') });
  await folder.run('review', 'in', '--rules', 'house');
});

const exportTo = (name, more) =>
  exportReview({
    review: { workspace: folder.cwd, folder: join(folder.cwd, 'in') },
    ...{ engine: { model: 'offline' }, eachFile: false, format: formatOfFile(name) ?? 'csv' },
    ...{ out: join(folder.cwd, name), ...more },
  });
const NOT_RUN = { engine: { model: 'a-model' } };

test('a file that is no export is replaced only when told, and a document never', async () => {
  for (const name of ['budget.xlsx', 'contract.docx']) folder.write(name, 'mine');
  await expect(exportTo('budget.xlsx')).rejects.toThrow('is no export of this review');
  await expect(exportTo('contract.docx', { force: true })).rejects.toThrow('never takes the place');
  expect(folder.read('budget.xlsx', 'utf8')).toBe('mine');
  await exportTo('budget.xlsx', { force: true });
  expect(folder.read('budget.xlsx', 'utf8')).toMatch(/^PK/);
});

test('its own export is replaced, but not by a worse one, nor once it is edited', async () => {
  await exportTo('out.csv');
  await exportTo('out.csv');
  const good = folder.read('out.csv', 'utf8');
  await expect(exportTo('out.csv', NOT_RUN)).rejects.toThrow('no result for 2 cells');
  expect(folder.read('out.csv', 'utf8')).toBe(good);
  folder.write('out.csv', `${good}"My own line"`);
  const { status, stderr } = await folder.run('export', 'in', '--out', 'out.csv');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/edited since.*--force/)]);
});

test('an export with no receipt is known by its content, and a killed one’s draft is removed', async () => {
  await exportTo('old.xlsx');
  rmSync(join(folder.cwd, '.clauselight/exports'), { recursive: true });
  const draft = `.clauselight-${crypto.randomUUID()}.part`;
  folder.write(draft, 'half');
  utimesSync(join(folder.cwd, draft), 0, 0);
  await expect(exportTo('old.xlsx', NOT_RUN)).rejects.toThrow('the earlier one is kept');
  await exportTo('old.xlsx');
  expect(readdirSync(folder.cwd).filter((name) => name.endsWith('.part'))).toEqual([]);
});
