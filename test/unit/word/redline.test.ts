import * as fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { WordPackage } from '../../../src/document/word/package';
import { readWord } from '../../../src/document/word/read-word';
import { restate } from '../../../src/drafting/redline/figures';
import { markUp } from '../../../src/drafting/redline/mark-up';
import { placeFor } from '../../../src/drafting/redline/placement';
import { acceptsAsMeant, rejectsToOriginal } from '../../../src/drafting/redline/proof';
import { makeRedline } from '../../../src/drafting/redline/redline';
import { splicesBetween } from '../../../src/drafting/redline/splices';
import { inTermsOf } from '../../../src/drafting/redline/terms';
import {
  field,
  inList,
  item,
  LEGAL,
  paragraph as p,
  run,
  table,
  tracked,
  wordFile,
} from '../../support/word';

const open = (bytes) => new WordPackage('draft.docx', bytes);
const read = (bytes) => readWord(open(bytes), 'hash').document;
const bodyOf = (bytes) => strFromU8(unzipSync(bytes)['word/document.xml']);
const bold = (text) => run(text, '<w:b/>');

const base = {
  rule: 'entry',
  title: 'Notice of entry',
  comment: 'Please.',
  isEdit: true,
  isOwnWording: false,
};
const replace = (text, wording, more = {}) => ({
  ...base,
  wording,
  target: { action: 'replace', quote: { text } },
  ...more,
});
const add = (bytes, wording, heading = base.title) => ({
  ...base,
  wording,
  target: { action: 'insert', heading, ...placeFor(read(bytes), heading, wording) },
});
const redline = (bytes, choices, { rules = [], check = () => [] } = {}) =>
  makeRedline('draft.docx', bytes, { choices, rules, author: 'Robin <Vale>' }, async (document) =>
    check(document),
  );

it.each([
  ['forty-five (45) days', '30 days', 'thirty (30) days'],
  ['Ninety (90) Days', '21 days', 'Twenty-one (21) Days'],
  ['45 calendar days', '30 days', '30 calendar days'],
  ['ten weeks', '30 days', 'thirty days'],
  ['$4,950', '$3,300', '$3,300'],
  ['$95.00', '$82.50', '$82.50'],
  ['$95', '$82.50', '$82.50'],
  [
    'Four Thousand Nine Hundred and 00/100 Dollars ($4,900.00)',
    '$3,300',
    'Three Thousand Three Hundred and 00/100 Dollars ($3,300.00)',
  ],
  ['EIGHT PERCENT (8%)', '5%', 'FIVE PERCENT (5%)'],
  ['three (3) months’ rent', "1 month's rent", 'one (1) month’s rent'],
  ['one (1) hour', '24 hours', 'twenty-four (24) hours'],
  ['a week', '30 days', '30 days'],
])('restates "%s" as %s', (written, wanted, expected) => {
  expect(restate(written, wanted)).toBe(expected);
});

it.each([
  [
    'Pay within forty-five (45) days of it.',
    'Pay within thirty (30) days of it.',
    [['forty-five (45)', 'thirty (30)']],
  ],
  ['It is $4,950 on signing.', 'It is $4,050 on signing.', [['$4,950', '$4,050']]],
  [
    'Tenant’s consent may be withheld by it.',
    "Tenant's consent may not be withheld by it.",
    [['', 'not ']],
  ],
  [
    'Landlord may enter at any time.',
    'Landlord shall give notice at least a day ahead.',
    [['may enter at any time', 'shall give notice at least a day ahead']],
  ],
])('edits "%s" as a lawyer would', (before, after, expected) => {
  expect(
    splicesBetween(before, after, 0).map(({ start, end, text }) => [
      before.slice(start, end),
      text,
    ]),
  ).toEqual(expected);
});

it.each([
  [
    'The Lessor lets the Property to the Lessee under this Agreement.',
    'The Lessor shall let the Lessee use the Property under this Agreement.',
  ],
  [
    'LANDLORD leases the Demised Premises to TENANT.',
    'LANDLORD shall let TENANT use the Demised Premises under this Lease.',
  ],
  [
    'By this Sublease, Sublandlord lets to Subtenant. Landlord agrees, and Landlord signs.',
    'Sublandlord shall let Subtenant use the Premises under this Sublease.',
  ],
])('takes its terms from "%s"', (draft, expected) => {
  expect(
    inTermsOf(
      documentFromText(draft),
      'Landlord shall let Tenant use the Premises under this Lease.',
    ),
  ).toBe(expected);
});

describe('a missing clause', () => {
  const NEW = 'Landlord shall knock.';
  const RENT = 'Tenant shall pay the rent on the first day of each month.';
  const tab = run('<w:tab/>');

  it.each([
    [
      'goes under a heading on its subject',
      item(0, 'Entry') + item(1, RENT) + item(0, 'General') + item(1, RENT),
      `1.2 ${NEW}\n2. General`,
    ],
    [
      'goes among the general terms',
      item(0, 'Rent') +
        item(1, RENT) +
        item(0, 'General') +
        item(1, RENT) +
        item(2, 'cash') +
        p('Signed: ______'),
      `(a) cash\n2.2 ${NEW}\nSigned`,
    ],
    [
      'makes a section of its own',
      item(0, bold('Rent')) + item(1, RENT),
      `2. Notice of Entry\n2.1 ${NEW}`,
    ],
    [
      'does not join a list that is led in to',
      item(0, 'General') + p('Tenant shall not:') + item(1, 'keep a pet.'),
      `2. Notice of Entry\n${NEW}`,
    ],
    [
      'counts on from typed numbers',
      p(['9.', tab, bold('RENT.'), ` ${RENT}`]) + p('IN WITNESS of this we sign.'),
      `10. NOTICE OF ENTRY. ${NEW}\nIN WITNESS`,
    ],
    [
      'counts on from an article',
      p('ARTICLE IV') + p(bold('RENT')) + p(`4.1 ${RENT}`) + table(['By: ______', 'By: ______']),
      `ARTICLE V\nNOTICE OF ENTRY\n5.1 ${NEW}\nBy:`,
    ],
    [
      'stays out of the exhibits',
      p(`1. Rent. ${RENT}`) + p(bold('EXHIBIT A')) + p(`1. Rules. ${RENT}`),
      `2. Notice of Entry. ${NEW}\nEXHIBIT A`,
    ],
    [
      'leaves the signatures their number',
      p(bold('1. Rent')) + p(RENT) + p(bold('2. Signatures')) + p('______'),
      `${RENT}\n${NEW}\n2. Signatures`,
    ],
    ['needs no numbers', p(RENT) + p(RENT) + p('Landlord: ________'), `${RENT}\n${NEW}\nLandlord:`],
  ])('%s', async (_, body, expected) => {
    const bytes = wordFile(body, LEGAL);
    expect(read((await redline(bytes, [add(bytes, NEW)])).bytes).text).toContain(expected);
  });

  it('is numbered after another that is added', async () => {
    const bytes = wordFile(p(`1. Rent. ${RENT}`));
    const { bytes: copy } = await redline(bytes, [
      add(bytes, NEW),
      add(bytes, 'Pets are welcome.', 'Pets'),
    ]);
    expect(read(copy).text).toContain(`2. Notice of Entry. ${NEW}\n3. Pets. Pets are welcome.`);
  });

  it('is only a comment where it would renumber a later clause', async () => {
    const bytes = wordFile(
      item(0, `Rent. ${RENT}`) + p(bold('EXHIBIT A')) + item(0, 'No pets.'),
      LEGAL,
    );
    const { actions, bytes: copy } = await redline(bytes, [add(bytes, NEW)]);
    expect(actions).toMatchObject([
      { action: 'commented', comment: `Please.\nWe propose: “${NEW}”` },
    ]);
    expect(read(copy).text).toBe(read(bytes).text);
  });
});

describe('an edit', () => {
  it('keeps the changes and comments of others, and every other part', async () => {
    const bytes = wordFile(
      p([
        'Pay in ',
        tracked('del', 'ninety'),
        tracked('ins', 'about sixty whole'),
        ' days.',
        run('<w:commentReference w:id="0"/>'),
      ]),
      { ...LEGAL, comments: `<w:comment w:id="0" w:author="Avery">${p('Agreed?')}</w:comment>` },
    );
    const { bytes: copy } = await redline(bytes, [
      replace('about sixty whole days', 'about thirty whole days', { comment: 'A & <b>\u0001' }),
    ]);
    expect(
      read(copy).findings.map(({ kind, text, detail }) => `${kind} ${detail}: ${text}`),
    ).toEqual([
      'tracked-deletion by Avery: ninety',
      'tracked-insertion by Avery: about',
      'tracked-deletion by Robin <Vale>: sixty',
      'tracked-insertion by Robin <Vale>: thirty',
      'tracked-insertion by Avery: whole',
      'comment by Avery: Agreed?',
      'comment by Robin <Vale>: A & <b>',
    ]);
    expect(unzipSync(copy)['word/numbering.xml']).toEqual(unzipSync(bytes)['word/numbering.xml']);
  });

  it('is set like the words that it replaces', async () => {
    const { bytes } = await redline(wordFile(p(['Pay ', bold('$900'), '.'])), [
      replace('Pay $900.', 'Pay $800.'),
    ]);
    expect(bodyOf(bytes)).toMatch(/<w:ins [^>]*><w:r><w:rPr><w:b\/><\/w:rPr><w:t [^>]*>\$800</);
  });

  it.each([
    ['commented', p(['Pay ', field('DOCPROPERTY Rent', '$900'), '.'])],
    [
      'commented',
      p([
        'Pay ',
        `<w:sdt><w:sdtPr><w:dataBinding w:xpath="/rent"/></w:sdtPr><w:sdtContent>${run('$900')}</w:sdtContent></w:sdt>`,
        '.',
      ]),
    ],
    ['commented', p(['Rent.', run('<w:footnoteReference w:id="1"/>')])],
    ['changed', p(['Pay ', field('FORMTEXT', '$900'), '.'])],
    ['changed', table(['Rent', 'Pay $900.'])],
  ])('is %s in case %#', async (action, body) => {
    const bytes = wordFile(body, {
      footnotes: `<w:footnote w:id="1">${p('Pay $900.')}</w:footnote>`,
    });
    expect((await redline(bytes, [replace('Pay $900.', 'Pay $800.')])).actions).toMatchObject([
      { action },
    ]);
  });

  it('gives way to an earlier edit of the same words', async () => {
    const choices = [
      replace('Pay it now.', 'Pay it later.'),
      replace('Pay it now.', 'Do not pay it now.'),
    ];
    const { actions } = await redline(wordFile(p('Pay it now.')), choices);
    expect(actions.map(({ action }) => action)).toEqual(['changed', 'commented']);
  });

  it('is refused where its quote is not in the draft', async () => {
    await expect(
      redline(wordFile(p('Pay $900.')), [replace('Pay $950.', 'Pay $800.')]),
    ).rejects.toThrow('does not hold');
  });

  it('can always be rejected, however the runs are cut and tracked', async () => {
    const words = fc.array(
      fc.constantFrom('rent', 'the', '$1,200', 'ten (10)', '😀', 'days,', 'A&B'),
      { minLength: 1, maxLength: 10 },
    );
    const wrappers = [
      run,
      bold,
      (text) => tracked('ins', text),
      (text) => tracked('moveTo', text),
      (text) => `<w:hyperlink>${run(text)}</w:hyperlink>`,
      (text) => run(text) + tracked('del', 'old'),
      (text) => run(text) + run('unseen', '<w:vanish/>'),
    ];
    const cuts = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.constantFrom(...wrappers)), {
      minLength: 1,
    });
    const property = fc.asyncProperty(
      words,
      words,
      cuts,
      fc.constantFrom(' ', '  '),
      async (before, after, cuts, space) => {
        const letters = [...`Pay ${before.join(space)}`];
        let runs = '';
        for (let at = 0; letters.length > 0; at++) {
          const [length, wrap] = cuts[at % cuts.length];
          runs += wrap(letters.splice(0, length).join('').replaceAll('&', '&amp;'));
        }
        const bytes = wordFile(p(runs, inList(0)), LEGAL);
        const { bytes: copy } = await redline(bytes, [
          replace(`Pay ${before.join(' ')}`, `Pay ${after.join(' ')}`),
        ]);
        const typed = (xml) =>
          xml.replace(/<w:ins [^>]*Robin.*?<\/w:ins>/g, '').replace(/<[^>]*>/g, '');
        expect(read(copy).text).toBe(`1. Pay ${after.join(' ')}`);
        expect(typed(bodyOf(copy))).toBe(typed(bodyOf(bytes)));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('the proof', () => {
  const bytes = wordFile(
    item(0, [bold('Pay'), ' $900 ', tracked('ins', 'now'), '.']) + item(0, 'Keep it clean.'),
    LEGAL,
  );
  const edit = replace('Pay $900 now.', 'Pay $800 now.');
  const rule = {
    id: 'entry',
    title: 'Rent',
    position: {
      fallbacks: ['Pay $850 now.'],
      internalNote: 'Be firm. The client would go to nine hundred.',
    },
  };

  it.each([
    ['nothing', 'word/document.xml', '', '', [true, true]],
    ['an untracked word', 'word/document.xml', 'clean', 'tidy', [false, false]],
    ['lost formatting', 'word/document.xml', '<w:b/>', '', [false, true]],
    ['another’s change under a new name', 'word/document.xml', 'Avery', 'Blake', [false, true]],
    ['a wrong insertion', 'word/document.xml', '$800', '$8000', [true, false]],
    ['another part', 'word/numbering.xml', 'decimal', 'upperRoman', [false, false]],
  ])('on %s', (_, path, from, to, expected) => {
    const file = open(bytes);
    const marked = markUp(file, readWord(file, ''), [edit], 'Robin');
    const parts = unzipSync(marked.bytes);
    const copy = zipSync({
      ...parts,
      [path]: strToU8(strFromU8(parts[path]).replace(from, () => to)),
    });
    expect([
      rejectsToOriginal(file, open(copy), marked),
      acceptsAsMeant(read(bytes), read(copy), marked),
    ]).toEqual(expected);
  });

  it.each([
    [{ comment: 'FYI: the client would go to nine hundred!' }],
    [{ comment: 'Or else: pay $850 now.' }],
    [{ wording: 'Pay $850 now.' }],
  ])('keeps our own notes and fallbacks out: %j', async (slip) => {
    await expect(redline(bytes, [{ ...edit, ...slip }], { rules: [rule] })).rejects.toThrow(
      'our own note or fallback on: Rent',
    );
  });

  it('lets a fallback through that the lawyer picked, although it fails', async () => {
    const picked = { ...edit, wording: 'Pay $850 now.', isOwnWording: true };
    const check = () => [{ rule: 'entry', verdict: 'fail' }];
    expect((await redline(bytes, [picked], { rules: [rule], check })).actions).toMatchObject([
      { action: 'changed', verdict: 'fail' },
    ]);
    expect((await redline(bytes, [edit], { rules: [rule], check })).actions).toMatchObject([
      { action: 'commented' },
    ]);
  });

  it('names a rule that only the copy fails', async () => {
    const check = ({ text }) => [
      { rule: 'floor', verdict: text.includes('$800') ? 'fail' : 'pass' },
    ];
    const rules = [{ id: 'floor', title: 'Least rent', position: { fallbacks: [] } }];
    expect((await redline(bytes, [edit], { rules, check })).newlyFailing).toEqual(['Least rent']);
  });
});
