import ICAL from 'ical.js';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bindDocuments } from '../../../src/document/bind';
import { documentFromText } from '../../../src/document/from-text';
import { writeCalendar } from '../../../src/review/dates/calendar-file';
import { keyDatesOf } from '../../../src/review/dates/key-dates';
import { runCliJson } from '../../support/cli';
import { scratchFolder } from '../../support/files';
import { paragraph, wordFile } from '../../support/word';

const OPENING = [
  'OFFICE LEASE',
  'This Lease is made as of March 3, 2024 between Alder Yard LLC (“Landlord”) and Birch Tools, Inc. (“Tenant”).',
];
const TERM =
  '1. Term. The term of this Lease begins on April 1, 2024 and expires on March 31, 2029.';
const FLOATING = [
  '1. Term. The term of this Lease is sixty (60) months, and begins on the day on which the works are finished (the “Commencement Date”).',
];
const RENEWAL = (notice) =>
  `2. Renewal Option. Tenant may renew this Lease once, for five (5) years, by giving Landlord written notice ${notice} before the expiration of the term.`;
const AMENDMENT = [
  'FIRST AMENDMENT TO OFFICE LEASE',
  'This First Amendment is made as of June 2, 2026 between Alder Yard LLC (“Landlord”) and Birch Tools, Inc. (“Tenant”). It amends the Office Lease dated March 3, 2024.',
  '1. Term. The term of the Lease is hereby extended, and shall expire on August 31, 2031.',
];

const family = (clauses, ...later) =>
  bindDocuments(
    [[...OPENING, ...clauses], ...later].map((text, at) => ({
      name: `file-${at}.pdf`,
      document: documentFromText(text.join('\n\n')),
    })),
  );
const byKind = (dates) => Object.fromEntries(dates.map(({ kind, date }) => [kind, date]));

describe('key dates', () => {
  test.each([
    ['months', RENEWAL('not less than nine (9) months'), { 'renewal-notice': '2028-06-30' }],
    ['days, over a leap year', RENEWAL('at least 400 days'), { 'renewal-notice': '2028-02-25' }],
    [
      'a window',
      RENEWAL('not more than twelve (12) months and not less than six (6) months'),
      { 'renewal-notice-opens': '2028-03-31', 'renewal-notice': '2028-09-30' },
    ],
    ['business days', RENEWAL('at least 90 business days'), { 'renewal-notice': null }],
    [
      'words and digits that disagree',
      RENEWAL('at least nine (6) months'),
      { 'renewal-notice': null },
    ],
    [
      'a break',
      '2. Early Termination. Tenant may terminate this Lease effective March 31, 2027 by written notice given at least 120 days before said date.',
      { break: '2027-03-31', 'break-notice': '2026-12-01' },
    ],
  ])('%s', (_, clause, wanted) => {
    expect(byKind(keyDatesOf(family([TERM, clause])))).toEqual({
      start: '2024-04-01',
      end: '2029-03-31',
      ...wanted,
    });
  });

  test('a deadline follows an amended end, and quotes both files with its arithmetic', () => {
    const dates = keyDatesOf(family([TERM, RENEWAL('at least six (6) months')], AMENDMENT));
    const notice = dates.find(({ kind }) => kind === 'renewal-notice');
    expect(notice).toMatchObject({
      date: '2031-02-28',
      calculations: ['31 August 2031 − 6 months = 28 February 2031'],
    });
    expect(notice.evidence.map(({ document }) => document)).toEqual(['file-0.pdf', 'file-1.pdf']);
  });

  test('each step of a schedule by months is a change of rent', () => {
    const table = 'Period\tMonthly Base Rent\nMonths 1 – 24\t$4,000.00\nMonths 25 – 60\t$4,400.00';
    const changes = keyDatesOf(
      family([TERM, '2. Base Rent. Tenant shall pay Base Rent as follows:', table]),
    ).filter(({ kind }) => kind === 'rent-change');
    expect(changes).toMatchObject([
      { date: '2026-04-01', title: expect.stringContaining('$4,400') },
    ]);
  });

  test('a clause on service stands beside the deadline, and does not move it', () => {
    const service = '3. Notices. A notice is deemed given three days after it is posted.';
    const notice = keyDatesOf(family([TERM, RENEWAL('at least 9 months'), service])).find(
      ({ kind }) => kind === 'renewal-notice',
    );
    expect(notice).toMatchObject({
      date: '2028-06-30',
      noticeRules: [{ text: expect.stringContaining('deemed given') }],
    });
  });

  test('an undated event is named, and what follows from an entered date is marked', () => {
    const lease = family([...FLOATING, RENEWAL('at least 9 months')]);
    const states = (dates) =>
      dates.map(({ kind, date, waitsOn, entered }) => [kind, date ?? waitsOn, entered]);
    expect(states(keyDatesOf(lease))).toEqual([
      ['start', 'start', false],
      ['end', 'start', false],
      ['renewal-notice', 'start', false],
    ]);
    expect(states(keyDatesOf(lease, { start: '2024-07-01' }))).toEqual([
      ['start', '2024-07-01', true],
      ['renewal-notice', '2028-09-30', true],
      ['end', '2029-06-30', true],
    ]);
  });

  test('an entered date never replaces one that the lease fixes', () => {
    expect(keyDatesOf(family([TERM]), { start: '2020-01-01', end: '2040-01-01' })).toEqual(
      keyDatesOf(family([TERM])),
    );
  });
});

describe('the calendar', () => {
  const NAME = 'Unit 4; a,b\nEND:VEVENT.pdf';
  const write = async (path, document) => {
    await writeCalendar(
      path,
      keyDatesOf(document).map((date) => ({ ...date, lease: NAME })),
    );
    const calendar = new ICAL.Component(ICAL.parse(readFileSync(path, 'utf8')));
    return calendar.getAllSubcomponents('vevent').map((event) => new ICAL.Event(event));
  };

  test('another library reads all-day events, which an amendment moves and does not repeat', async () => {
    const path = join(scratchFolder(), 'dates.ics');
    const clauses = [TERM, RENEWAL('at least 9 months')];
    const [before, after] = [
      await write(path, family(clauses)),
      await write(path, family(clauses, AMENDMENT)),
    ];
    expect(before.map(({ startDate }) => startDate.toString())).toEqual([
      '2024-04-01',
      '2028-06-30',
      '2029-03-31',
    ]);
    expect(after.map(({ startDate }) => startDate.toString())).toEqual([
      '2024-04-01',
      '2030-11-30',
      '2031-08-31',
    ]);
    expect(after.map(({ uid }) => uid)).toEqual(before.map(({ uid }) => uid));
    const [, notice] = after;
    expect(notice.summary).toBe(`Last day to give notice to renew: ${NAME}`);
    expect(notice.description).toMatch(/file-0\.pdf.*Renewal Option/);
    expect(notice.component.getAllSubcomponents('valarm')).toHaveLength(3);
  });

  test('an event that a lease no longer has is cancelled, and one that lost its date is in doubt', async () => {
    const path = join(scratchFolder(), 'dates.ics');
    const document = family([TERM.replace('2029', '2099'), RENEWAL('at least 9 months')]);
    const [start, notice, end] = keyDatesOf(document).map((date) => ({ ...date, lease: 'a.pdf' }));
    const ofAnotherLease = { ...end, id: 'f00d-end' };
    const rewrite = async (dates, from) => {
      const changed = await writeCalendar(path, dates, from);
      const events = ICAL.Component.fromString(readFileSync(path, 'utf8')).getAllSubcomponents();
      const show = (event) =>
        [
          event.getFirstPropertyValue('dtstart'),
          event.getFirstPropertyValue('status') ?? 'stands',
          event.getAllSubcomponents('valarm').length,
        ].join(' ');
      return [changed, events.map(show)];
    };
    await rewrite([start, notice, end, ofAnotherLease]);
    expect(await rewrite([{ ...notice, date: null }, end])).toEqual([
      ['In doubt: Last day to give notice to renew: a.pdf'],
      ['2099-03-31 stands 1', '2098-06-30 TENTATIVE 3'],
    ]);
    const cancelled = ['2099-03-31 stands 1', '2098-06-30 CANCELLED 0'];
    expect(await rewrite([end])).toEqual([
      ['Withdrawn: Last day to give notice to renew: a.pdf'],
      cancelled,
    ]);
    expect(await rewrite([end])).toEqual([[], cancelled]);
    expect((await rewrite([notice, end]))[1]).toContain('2098-06-30 stands 3');
    expect(await rewrite([end], '2099-01-01')).toEqual([[], ['2099-03-31 stands 1']]);
  });

  test('it replaces no other file', async () => {
    const path = join(scratchFolder({ 'own.ics': 'BEGIN:VCALENDAR' }), 'own.ics');
    await expect(write(path, family([TERM]))).rejects.toThrow(/own\.ics: this file exists/);
    expect(readFileSync(path, 'utf8')).toBe('BEGIN:VCALENDAR');
  });
});

test('a folder’s deadlines are read as amended, with a saved date, whatever its file is now called', async () => {
  const word = (lines) => wordFile(lines.map((line) => paragraph(line)).join(''));
  const other = OPENING.map((line) =>
    line.replace('Birch Tools', 'Cedar Foods').replace('March 3', 'May 6'),
  );
  const cwd = scratchFolder({
    'leases/a.docx': word([...OPENING, TERM]),
    'leases/b.docx': word(AMENDMENT),
    'leases/c.docx': word([...other, ...FLOATING]),
  });
  await runCliJson(['dates', 'leases/c.docx', '--start', '2025-01-01', '--save'], { cwd });
  renameSync(join(cwd, 'leases/c.docx'), join(cwd, 'leases/d.docx'));
  const { json, status } = await runCliJson(['dates', 'leases', '--from', '2026-01-01'], { cwd });
  expect(status).toBe(0);
  expect(json).toMatchObject([
    { lease: join('leases', 'd.docx'), kind: 'end', date: '2029-12-31', entered: true },
    { lease: join('leases', 'a.docx'), kind: 'end', date: '2031-08-31', entered: false },
  ]);
});
