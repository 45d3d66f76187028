import { strFromU8, unzipSync } from 'fflate';
import { cpSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { correctGrouping } from '../../../src/portfolio/families/corrections';
import { findFamilies } from '../../../src/portfolio/families/find-families';
import { portablePath } from '../../../src/runtime/paths';
import { fixture } from '../../support/files';
import { buildPdf, makePdf } from '../../support/pdf';
import { startScriptedApi, submitVerdict, TEST_MODEL } from '../../support/scripted-api';
import { workspace } from './workspace';

const PARTIES = 'between Bexmoor Holdings LLC ("Landlord") and Corvid Dental LLC ("Tenant").';
const LEASE = [
  'OFFICE LEASE',
  `This Lease is made as of March 4, 2020 ${PARTIES}`,
  '1. Premises. Landlord leases to Tenant Suite 210 at 48 Tamarack Avenue.',
  '2. Rent. Tenant shall pay rent of $1,000 per month.',
  '3. Deposit. Tenant shall pay a security deposit of $2,000.',
  '4. Governing Law. This Lease is governed by the laws of the State of Idaho.',
  '5. Term. The term begins on April 1, 2020 and expires on March 31, 2030.',
];
const amendment = (ordinal, date, change) => [
  `${ordinal} AMENDMENT TO LEASE`,
  `This Amendment is made as of ${date} ${PARTIES}`,
  'It amends the Lease dated March 4, 2020 for Suite 210 at 48 Tamarack Avenue.',
  `1. ${change}`,
];
const RAISED = 'Tenant shall pay a security deposit of $5,000.';
const FIRST = amendment(
  'FIRST',
  'May 1, 2022',
  `Section 3 of the Lease is deleted and replaced with the following: "${RAISED}"`,
);
const LAW = 'Which law governs?';
const [A, B] = [join('in', 'a.pdf'), join('in', 'b #1.pdf')];

describe('an amendment arrives after a review was signed off', () => {
  let folder;
  let cells;
  beforeAll(async () => {
    folder = workspace({ [A]: await makePdf(LEASE) });
    await folder.run('review', 'in', '--rules', 'house', '--ask', LAW);
    await Promise.all(
      ['deposit', LAW].map((column) => folder.run('sign-off', A, column, '--confirm')),
    );
    folder.write(B, await makePdf(FIRST));
    cells = (await folder.json('review', 'in')).json;
  });

  test('the lease is one row, read as amended, and only the affected sign-off is stale', () => {
    expect(cells).toMatchObject([
      {
        document: A,
        with: [B],
        outcome: 'fail',
        signOff: { state: 'stale', stale: 'it is now read with b #1.pdf' },
      },
      { document: A, answer: expect.stringContaining('Idaho'), signOff: { state: 'confirmed' } },
    ]);
    expect(cells[0].evidence).toContainEqual(expect.objectContaining({ document: B, page: 1 }));
  });

  test('check reads it the same way, from the folder or with --with', async () => {
    for (const named of [['in'], [A, '--with', B]]) {
      const { json } = await folder.json('check', ...named, '--rules', 'house');
      expect(json).toMatchObject([{ document: A, with: [B], verdict: 'fail' }]);
    }
  });

  test('exports name each quote’s file and link to it, and a date is a date', async () => {
    const quote = ['--quote', 'made as of May 1, 2022'];
    await folder.run('sign-off', B, LAW, '--answer', 'May 1, 2022', ...quote);
    const outs = [['o.html'], ['o.xlsx'], ['copies', '--format', 'pdf']];
    await Promise.all(outs.map((out) => folder.run('export', 'in', '--out', ...out)));
    expect(folder.read('o.html', 'utf8')).toContain('<a href="in/b%20%231.pdf#page=1">b #1.pdf, ');
    const parts = unzipSync(folder.read('o.xlsx'));
    expect(strFromU8(parts['xl/worksheets/_rels/sheet2.xml.rels'])).toContain(
      'in/b%20%231.pdf#page=1',
    );
    for (const sheet of [1, 2]) {
      expect(strFromU8(parts[`xl/worksheets/sheet${sheet}.xml`])).toContain('<v>44682</v>');
    }
    expect(strFromU8(parts['xl/worksheets/sheet3.xml'])).toMatch(/<v>43922<[^]*<v>47573</);
    expect(readdirSync(join(folder.cwd, 'copies'))).toHaveLength(2);

    await folder.run('sign-off', A, LAW, '--answer', '05/01/2022', ...quote);
    await folder.run('export', 'in', '--out', 'o.csv');
    expect(folder.read('o.csv', 'utf8')).toContain(`"'05/01/2022"`);
  });

  test('a renamed file still lists its sign-offs', async () => {
    renameSync(join(folder.cwd, A), join(folder.cwd, 'in/z.pdf'));
    expect((await folder.json('sign-off', 'in/z.pdf')).json.length).toBeGreaterThanOrEqual(2);
  });
});

test('a file that lies beside the one named is not sent to a model', async () => {
  const api = await startScriptedApi(() => submitVerdict('unclear', []));
  onTestFinished(api.close);
  const { run } = workspace({ [A]: await makePdf(LEASE), [B]: await makePdf(FIRST) }, api.env);
  const flags = ['--rules', 'house', '--model', TEST_MODEL, '--fresh'];
  for (const command of ['check', 'review']) await run(command, A, ...flags);
  expect(JSON.stringify(api.requests)).toContain('$2,000');
  expect(JSON.stringify(api.requests)).not.toContain('$5,000');
});

test('a review from version 1 exports as it was stored, and is read as amended once it is run', async () => {
  const lease = readFileSync(fixture('rule-leases', 'lease-01.pdf'));
  const { cwd, run, json, read } = workspace({
    'leases/lease.pdf': lease,
    'leases/later.pdf': await makePdf(FIRST),
  });
  cpSync(fixture('stored-v1'), cwd, { recursive: true });
  renameSync(join(cwd, 'store'), join(cwd, '.clauselight'));
  await run('families', 'leases', '--put', 'later.pdf', '--under', 'lease.pdf');
  await run('export', 'leases', '--out', 'before.csv');
  expect(read('before.csv', 'utf8')).toMatch(/Read without later\.pdf[^]*"Overridden"/);
  expect((await json('review', 'leases')).json[0]).toMatchObject({
    with: [join('leases', 'later.pdf')],
    signOff: { state: 'stale', note: 'No deposit is allowed here.' },
  });
});

test('a family stays in one shard', async () => {
  const later = ['SECOND', 'THIRD', 'FOURTH'].map(async (ordinal, at) => [
    `in/${at}.pdf`,
    await makePdf(amendment(ordinal, `May 1, ${2023 + at}`, 'Parking is free.')),
  ]);
  const { json } = workspace({
    [A]: await makePdf(LEASE),
    ...Object.fromEntries(await Promise.all(later)),
  });
  const shards = await Promise.all(
    ['1/2', '2/2'].map((shard) => json('check', 'in', '--rules', 'house', '--shard', shard)),
  );
  const [verdict, ...others] = shards.flatMap((shard) => shard.json);
  expect([verdict.with.length, others]).toEqual([3, []]);
  expect(verdict.warnings.join()).toContain('First Amendment');
});

describe('a grouping is kept', () => {
  async function outline(cwd, options) {
    const { families } = await findFamilies([join(cwd, 'in')], { workspace: cwd, ...options });
    const nameOf = ({ path }) => portablePath(join(cwd, 'in'), path);
    return families.map(({ lease, later }) => [lease && nameOf(lease), ...later.map(nameOf)]);
  }

  test('where the user corrected it, through a new name and a new save', async () => {
    const doubtful = FIRST.map((line) => line.replace('March 4', 'March 14'));
    const { cwd, json, write } = workspace({
      [A]: await makePdf(LEASE),
      'in/b.pdf': await makePdf(doubtful),
    });
    expect(await json('families', 'in')).toMatchObject({
      status: 1,
      json: [
        { lease: A, with: [] },
        { lease: null, questions: [{ leases: [A] }] },
      ],
    });
    expect(await json('families', 'in', '--put', 'b.pdf', '--under', A)).toMatchObject({
      status: 0,
      json: [{ lease: A, with: [join('in', 'b.pdf')], missing: [], questions: [] }],
    });
    renameSync(join(cwd, A), join(cwd, 'in/c.pdf'));
    write('in/b.pdf', await makePdf([...doubtful, 'Signed.']));
    expect(await outline(cwd)).toEqual([['c.pdf', 'b.pdf']]);

    const { families } = await findFamilies([join(cwd, 'in')], { workspace: cwd });
    await correctGrouping(cwd, families[0].later[0], 'by-its-words');
    expect(await outline(cwd)).toEqual([[undefined, 'b.pdf'], ['c.pdf']]);
  });

  test('while an amendment is locked, so that its lease is not read unamended', async () => {
    const locked = await buildPdf(FIRST);
    locked.encrypt({ userPassword: 'secret', ownerPassword: 'owner' });
    const { cwd } = workspace({ [A]: await makePdf(LEASE), 'in/b.pdf': await locked.save() });
    expect(await outline(cwd, { passwordOf: () => 'secret' })).toEqual([['a.pdf', 'b.pdf']]);
    expect(await outline(cwd)).toEqual([['a.pdf', 'b.pdf']]);
  });
});
