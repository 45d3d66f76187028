import { assert, property, shuffledSubarray } from 'fast-check';
import { describe, expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { groupFiles } from '../../../src/portfolio/families/group';
import { identify } from '../../../src/portfolio/families/identify';

const LANDLORD = 'Bexmoor Holdings LLC';
const TENANT = 'Corvid Dental, Inc.';
const SUITE = 'Suite 210 at 48 Tamarack Avenue, Boise, Idaho';
const NEXT_DOOR = 'Suite 220 at 48 Tamarack Avenue, Boise, Idaho';
const DATE = 'March 4, 2020';
const OTHER = { tenant: 'Halden Yoga LLC', premises: NEXT_DOOR };

const lease = ({ tenant = TENANT, premises = SUITE, date = DATE, more = '' } = {}) => `OFFICE LEASE

This Lease is made as of ${date} between ${LANDLORD}, whose address is 9 Pike Street, Suite 900, Seattle (“Landlord”), and ${tenant} (“Tenant”).

1. Premises. Landlord leases to Tenant ${premises}.

2. Rent. The rent is $4,000 a month. ${more}`;

const amendment = (ordinal, on, said = {}) => {
  const { tenant = TENANT, premises = SUITE, date = DATE, landlord = LANDLORD, more = '' } = said;
  return `${ordinal.toUpperCase()} AMENDMENT TO LEASE

This Amendment is made as of ${on} between ${landlord} (“Landlord”) and ${tenant} (“Tenant”).

A. The parties are bound by a Lease${date && ` dated ${date}`}${more}${premises && ` for ${premises}`}.

1. Rent. The rent is increased to $4,500 a month.`;
};

const FIRST = amendment('First', 'May 1, 2022');
const SECOND = amendment('Second', 'June 9, 2023');
const ASSIGNMENT = `ASSIGNMENT OF LEASE

This Assignment is dated July 7, 2022 and is made between ${TENANT} (“Assignor”) and Ilex Smiles LLC (“Assignee”).

A. Assignor holds ${SUITE} under a Lease dated ${DATE}.

1. Assignor assigns the Lease to Assignee.`;
const GUARANTY = `GUARANTY OF LEASE

In consideration of ${LANDLORD} (“Landlord”) entering into the Lease of even date with ${TENANT} (“Tenant”) for ${SUITE}, Odile Varn (“Guarantor”) guarantees the rent.

Dated: ${DATE}`;
const letter = (subject, body = 'We waive the parking charge under your lease.') => `${LANDLORD}

9 Pike Street, Suite 900, Seattle

August 2, 2021

${TENANT}

Re: ${subject}

Dear Dr. Varn:

${body}

Sincerely,`;
const NOTICE = `NOTICE OF EXERCISE OF OPTION

Date: January 5, 2024

${TENANT}, as tenant under the Office Lease dated ${DATE} for ${SUITE}, exercises its option to renew.`;
const SUBLEASE = `SUBLEASE

This Sublease is made as of April 1, 2021 between ${TENANT} (“Sublandlord”) and Fenn Labs LLC (“Subtenant”).

A. Sublandlord holds ${SUITE} from ${LANDLORD} under a Lease dated ${DATE}.

1. Sublandlord sublets two rooms to Subtenant.`;
const SUBLEASE_AMENDMENT = `FIRST AMENDMENT TO SUBLEASE

This Amendment is made as of May 3, 2022 between ${TENANT} (“Sublandlord”) and Fenn Labs LLC (“Subtenant”).

A. Under a Lease dated ${DATE} Sublandlord holds ${SUITE}, and it sublets under a Sublease dated April 1, 2021.

1. The rent is $900 a month.`;

const surveyed = (texts) =>
  Object.entries(texts).map(([path, text]) => {
    const document = documentFromText(text);
    return { path, stamp: '', hash: document.hash, identity: identify(document) };
  });

/** "a: b c" is a lease and its later files, "-" a missing lease, and "?" an open question. */
const outline = (families) =>
  families.map(({ lease, later, questions }) =>
    [`${lease?.path ?? '-'}:`, ...later.map(({ path }) => path), ...questions.map(() => '?')].join(
      ' ',
    ),
  );

test.each([
  ['by date, whatever the names', { c: FIRST, a: SECOND, b: lease() }, ['b: c a']],
  [
    'two suites in one building, let on one day',
    { a: lease(), b: lease(OTHER), c: amendment('First', 'May 1, 2022', OTHER), d: SECOND },
    ['a: d', 'b: c'],
  ],
  [
    'two suites that one tenant took on one day',
    { a: lease({ premises: NEXT_DOOR }), b: lease(), c: FIRST },
    ['a:', 'b: c'],
  ],
  [
    'one tenant in two streets',
    { a: lease({ premises: 'Suite 210 at 7 Quarry Road, Nampa' }), b: lease(), c: FIRST },
    ['a:', 'b: c'],
  ],
  [
    'two leases of one suite, one after the other',
    { a: lease({ date: 'March 1, 2015' }), b: lease(), c: FIRST },
    ['a:', 'b: c'],
  ],
  [
    'a neighbour’s amendment whose lease is not there',
    { a: lease(), b: amendment('First', 'May 1, 2022', OTHER) },
    ['a:', '-: b'],
  ],
  ['amendments with no lease', { a: SECOND, b: FIRST }, ['-: b a']],
  [
    'a new landlord',
    { a: lease(), b: amendment('First', 'May 1, 2022', { landlord: 'Yarrow REIT LP' }) },
    ['a: b'],
  ],
  [
    'an assignee, in an amendment that gives no premises',
    {
      a: lease(),
      b: amendment('First', 'May 1, 2023', { tenant: 'Ilex Smiles LLC', premises: '' }),
      c: ASSIGNMENT,
    },
    ['a: c b'],
  ],
  [
    'a guaranty of even date',
    { a: lease(OTHER), b: lease(), c: FIRST, d: GUARANTY },
    ['a:', 'b: d c'],
  ],
  ['a letter that dates the lease', { a: lease(), b: letter(`Lease dated ${DATE}`) }, ['a: b']],
  [
    'a letter that gives only the suite',
    { a: lease(), b: lease({ premises: NEXT_DOOR }), c: letter('Suite 220, 48 Tamarack Avenue') },
    ['a:', 'b: c'],
  ],
  ['a notice', { a: lease(), b: NOTICE }, ['a: b']],
  [
    'a sublease, which is a family of its own',
    { a: lease(), b: SUBLEASE, c: SUBLEASE_AMENDMENT, d: FIRST },
    ['a: d', 'b: c'],
  ],
  [
    'an undated amendment',
    {
      a: lease(),
      b: amendment('Third', 'May 1, 2024'),
      c: amendment('Second', '________'),
      d: FIRST,
    },
    ['a: d c b'],
  ],
  ['a lease with no date', { a: lease({ date: '________' }), b: FIRST }, ['a: b']],
  ['two copies of an amendment', { a: lease(), b: FIRST, c: `${FIRST}\n` }, ['a: b']],
  ['two copies of a lease', { a: lease(), b: lease(), c: FIRST }, ['a: c', 'b: c']],
])('grouped: %s', (_name, texts, expected) => {
  expect(outline(groupFiles(surveyed(texts)))).toEqual(expected);
});

test.each([
  [
    'fits each as well',
    {
      a: lease(),
      b: lease({ premises: NEXT_DOOR }),
      c: amendment('First', 'May 1, 2022', { premises: '' }),
    },
    ['a: ?', 'b: ?', '-: c ?'],
  ],
  [
    'another date',
    { a: lease(), b: amendment('First', 'May 1, 2022', { date: 'March 14, 2020' }) },
    ['a: ?', '-: b ?'],
  ],
  [
    'other premises',
    { a: lease(), b: amendment('First', 'May 1, 2022', { premises: NEXT_DOOR }) },
    ['a: ?', '-: b ?'],
  ],
  [
    'another tenant',
    {
      a: lease(),
      b: amendment('First', 'May 1, 2022', { tenant: 'Ilex Smiles LLC', premises: '' }),
    },
    ['a: ?', '-: b ?'],
  ],
  [
    'two versions',
    { a: lease(), b: FIRST, c: FIRST.replace('4,500', '4,600') },
    ['a: ? ?', '-: b ?', '-: c ?'],
  ],
  [
    'a lease too',
    { a: lease(), b: lease({ date: `May 1, 2025, and restates the Lease dated ${DATE},` }) },
    ['a: ?', 'b: ?'],
  ],
])('asked about: %s', (reason, texts, expected) => {
  const families = groupFiles(surveyed(texts));
  expect(outline(families)).toEqual(expected);
  expect(families[0].questions[0].reason).toContain(reason);
});

describe('what is missing', () => {
  const withExhibit = (words, after = '') => lease({ more: `${words}${after && `\n\n${after}`}` });
  test.each([
    [[lease(), FIRST, SECOND], []],
    [[lease(), FIRST, amendment('Third', 'May 1, 2024')], ['Second Amendment']],
    [[lease(), amendment('', 'May 1, 2022'), SECOND], []],
    [[FIRST], ['the lease dated 2020-03-04']],
    [
      [
        lease(),
        amendment('Second', 'June 9, 2023', {
          more: ', as amended by a First Amendment dated May 1, 2022,',
        }),
      ],
      ['First Amendment dated 2022-05-01'],
    ],
    [[withExhibit('The plan is attached as Exhibit B.')], ['Exhibit B of 0']],
    [[withExhibit('The plan is attached as Exhibit B.', 'EXHIBIT B\n\nThe plan.')], []],
    [
      [
        withExhibit('The plan is attached as Exhibit B.'),
        `EXHIBIT B\n\nPlan of ${SUITE}, leased to ${TENANT} (“Tenant”).`,
      ],
      [],
    ],
    [[withExhibit('See Exhibit A and Exhibit C.', 'EXHIBIT A\n\nThe plan.')], ['Exhibit C of 0']],
    [
      [withExhibit('Ground 8 in Schedule 2 to the Housing Act applies.', 'SCHEDULE 1\n\nRules.')],
      [],
    ],
  ])('case %#', (texts, missing) => {
    expect(groupFiles(surveyed({ ...texts })).map((family) => family.missing)).toEqual([missing]);
  });
});

test('a correction overrules what the files say, even one that goes round in a circle', () => {
  const files = surveyed({ a: lease(), b: lease(OTHER), c: FIRST, d: SECOND });
  const [a, b, c, d] = files;
  const after = (...placed) => outline(groupFiles(files, new Map(placed)));
  expect(after([d, b])).toEqual(['a: c', 'b: d']);
  expect(after([c, undefined])).toEqual(['a: d', 'b:', '-: c']);
  expect(after([c, d], [d, b])).toEqual(['a:', 'b: c d']);
  expect(after([a, b], [b, a]).join(' ').match(/[a-d]/g).sort()).toEqual(['a', 'b', 'c', 'd']);
});

test('the order in which files are found changes no family', () => {
  const files = surveyed({
    a: lease(),
    b: lease(OTHER),
    c: FIRST,
    d: SECOND,
    e: ASSIGNMENT,
    f: GUARANTY,
    g: SUBLEASE,
    h: SUBLEASE_AMENDMENT,
  });
  const shuffled = shuffledSubarray(files, { minLength: files.length });
  assert(
    property(shuffled, (some) => {
      expect(outline(groupFiles(some)).sort()).toEqual(['a: f c e d', 'b:', 'g: h']);
    }),
    { seed: 15, numRuns: 30 },
  );
});

test('sixty suites of one building, let to one tenant on one day, are told apart', () => {
  const suites = Array.from({ length: 60 }, (_, at) => `Suite ${100 + at} at 48 Tamarack Avenue`);
  const texts = suites.flatMap((premises, at) => [
    [`lease${at}`, lease({ premises })],
    [`later${at}`, amendment('First', 'May 1, 2022', { premises })],
  ]);
  expect(outline(groupFiles(surveyed(Object.fromEntries(texts))))).toEqual(
    suites.map((_, at) => `lease${at}: later${at}`),
  );
});
