import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { describeReading } from '../../../src/document/describe';
import { isDocumentName } from '../../../src/document/formats';
import { readDocument } from '../../../src/document/read';
import { WordPackage } from '../../../src/document/word/package';
import { readWord } from '../../../src/document/word/read-word';
import { verifyQuote } from '../../../src/evidence/verify';
import { AWKWARD_WORD_FILES } from '../../support/awkward-word';
import { item, LEGAL, paragraph, run, table, tracked, wordFile } from '../../support/word';

const read = (bytes) => readWord(new WordPackage('lease.docx', bytes), 'hash').document;

it.each(AWKWARD_WORD_FILES)('reads %s', (_, bytes, text) => {
  expect(read(bytes).text).toBe(text);
});

it('keeps a value in its column beside an empty cell', () => {
  const [{ headings, rows }] = read(
    wordFile(table(['Year', 'Monthly', 'Annual'], ['One', '', '$9,000'], ['Two', '$800', ''])),
  ).tables;
  expect(rows.map(({ cells }) => headings[cells[1].column])).toEqual(['Annual', 'Monthly']);
});

describe('a draft under negotiation', () => {
  const bytes = wordFile(
    item(0, run('Deposit', '<w:b/>')) +
      item(1, [
        'It is returned in ',
        tracked('del', 'sixty'),
        tracked('ins', ['thir', 'ty']),
        ' days.',
        run(' It is forfeit.', '<w:vanish/>'),
        run('<w:commentReference w:id="4"/>'),
      ]) +
      item(1, [
        run('<w:lastRenderedPageBreak/>'),
        tracked('moveTo', 'It earns interest.', 'Blake'),
      ]),
    {
      ...LEGAL,
      comments: `<w:comment w:id="4" w:author="Blake">${paragraph('We would take forty.')}</w:comment>`,
      header: paragraph(['Draft', run(' Walk away at $900.', '<w:vanish/>')]),
      settings: '<w:docVars><w:docVar w:name="Matter" w:val="Orchard"/></w:docVars>',
    },
  );

  it('gives evidence with its clause and no rects', async () => {
    const document = await readDocument('lease.docx', bytes);
    expect(verifyQuote(document, { text: 'returned in thirty days' }).evidence).toMatchObject({
      clause: '1.1 Deposit',
      rects: [],
      cautions: [expect.stringContaining('tracked changes by Avery')],
    });
    expect(verifyQuote(document, { text: 'It earns interest.' }).evidence.page).toBe(2);
  });

  it.each([
    ['sixty', 'deleted by a tracked change'],
    ['It is forfeit.', 'hidden'],
    ['We would take forty.', 'in a comment'],
  ])('refuses "%s"', (text, cause) => {
    expect(verifyQuote(read(bytes), { text }).cause).toContain(cause);
  });

  it('places each tracked change', () => {
    const { text, trackedChanges } = read(bytes);
    const [thirty, moved] = [text.indexOf('thirty'), text.indexOf('1.2')];
    expect(trackedChanges).toEqual([
      {
        kind: 'deletion',
        start: thirty,
        end: thirty,
        text: 'sixty',
        author: 'Avery',
        moved: false,
      },
      {
        kind: 'insertion',
        start: thirty,
        end: thirty + 6,
        text: 'thirty',
        author: 'Avery',
        moved: false,
      },
      {
        kind: 'insertion',
        start: moved,
        end: text.length,
        text: '1.2 It earns interest.',
        author: 'Blake',
        moved: true,
      },
    ]);
  });

  it('lists what else the file holds', () => {
    expect(read(bytes).findings.map(({ kind, text, detail }) => [kind, text, detail])).toEqual([
      ['hidden-text', 'It is forfeit.', 'formatted as hidden'],
      ['hidden-text', 'Walk away at $900.', 'formatted as hidden'],
      ['tracked-deletion', 'sixty', 'by Avery'],
      ['tracked-insertion', 'thirty', 'by Avery'],
      ['tracked-insertion', '1.2 It earns interest.', 'moved by Blake'],
      ['comment', 'We would take forty.', 'by Blake'],
      ['metadata', 'Orchard', 'Matter'],
    ]);
  });
});

it.each([
  ['an embedded document', '<w:altChunk r:id="html"/>'],
  ['an embedded object', paragraph(run('<w:object/>'))],
])('says that %s was not read', (what, xml) => {
  expect(describeReading(read(wordFile(paragraph('Rent') + xml)))).toContain(
    `Not read: page 1 (${what})`,
  );
});

describe('refuses a file that', () => {
  const plain = wordFile(paragraph('Rent'), LEGAL);
  const office = (stream) =>
    Buffer.concat([Buffer.from('d0cf11e0', 'hex'), Buffer.from(stream, 'utf16le')]);
  const claimingSize = (size) => {
    const filler = [new Uint8Array(2 ** 20), { level: 0 }];
    const bytes = Buffer.from(zipSync({ ...unzipSync(plain), 'word/header1.xml': filler }));
    const entry = bytes.lastIndexOf('PK\x01\x02');
    bytes.writeUInt16LE(8, entry + 10);
    bytes.writeUInt32LE(size, entry + 24);
    return bytes;
  };
  const others = unzipSync(plain, { filter: ({ name }) => name !== 'word/numbering.xml' });

  it.each([
    ['old .doc format', office('WordDocument')],
    ['is encrypted', office('EncryptedPackage')],
    ['is damaged (it cannot be unpacked)', plain.slice(0, -40)],
    ['word/numbering.xml is missing', zipSync(others)],
    ['twice', zipSync({ ...unzipSync(plain), 'Word/Document.xml': strToU8('<a/>') })],
    ['is damaged (word/document.xml', wordFile('<w:p>')],
    [
      'is damaged (word/document.xml',
      wordFile(paragraph('&x;'), {}, (xml) => `<!DOCTYPE a [<!ENTITY x "y">]>${xml}`),
    ],
    ['the limit is 100 MB', claimingSize(101 * 2 ** 20)],
    ['the limit is 500 MB', claimingSize(2 ** 30)],
    [
      '200 levels deep',
      wordFile(Array.from({ length: 70 }).reduce((inner) => table([inner]), paragraph('x'))),
    ],
  ])('%s', async (cause, bytes) => {
    const message = await readDocument('lease.docx', bytes).catch((error) => error.message);
    expect(message).toMatch(/^lease\.docx: /);
    expect(message).toContain(cause);
  });
});

it.each([
  ['Lease.DOCX', true],
  ['a/lease.pdf', true],
  ['~$lease.docx', false],
  ['a/~$lease.docx', false],
  ['lease.doc', false],
])('takes %s for a document: %s', (name, expected) => {
  expect(isDocumentName(name)).toBe(expected);
});
