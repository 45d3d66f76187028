import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { fixture } from '../../support/files';
import { lease, RENT, workspace } from './workspace';

const FORMULA = '=SUM(A1) <script>alert(1)</script> & "so on"';
const NOTE = `${FORMULA}\u0007_x0041_`;

/** Our CSV quotes every field. */
function parseCsv(text) {
  const lines = [[]];
  for (const [, field, end] of text.matchAll(/"((?:[^"]|"")*)"(,|\r\n)/g)) {
    lines.at(-1).push(field.replaceAll('""', '"'));
    if (end !== ',') lines.push([]);
  }
  const [header, ...rows] = lines.slice(0, -1);
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}

describe('a review with an override, a locked file and a file that is not run', () => {
  let folder;
  beforeAll(async () => {
    folder = workspace({
      'in/=1+1 & co.pdf': await lease('$3,000', `3. Other. ${FORMULA} stays text.`),
      'in/b.pdf': await lease('$2,000'),
      'in/locked.pdf': readFileSync(fixture('awkward-pdfs/password.pdf')),
    });
    await folder.run('review', 'in', '--rules', 'house');
    const decision = [
      '--verdict',
      'pass',
      '--quote',
      FORMULA,
      '--note',
      NOTE,
      '--reviewer',
      '@Ann',
    ];
    expect((await folder.run('sign-off', 'in/=1+1 & co.pdf', 'deposit', ...decision)).stderr).toBe(
      '',
    );
    folder.write('in/new.pdf', await lease('$1,000'));
  });

  async function exported(name, encoding) {
    const { status, stderr } = await folder.run('export', 'in', '--out', name);
    expect(stderr).toContain('there is no result for 2 of 4 cells');
    expect(status).toBe(2);
    return folder.read(name, encoding);
  }

  test('CSV has the proof for every cell, and no formula', async () => {
    const csv = await exported('out.csv', 'utf8');
    const rows = parseCsv(csv);
    expect(csv.startsWith('\uFEFF')).toBe(true);
    expect(rows).toMatchObject([
      {
        Document: "'=1+1 & co.pdf",
        Result: 'Pass',
        'Engine’s result': 'Fail',
        Quote: `'${FORMULA}`,
        'Quote in its sentence': expect.stringContaining(`«${FORMULA}» stays text.`),
        Clause: '3 Other',
        Page: '1',
        'Sign-off': 'Overridden',
        Reviewer: "'@Ann",
      },
      { Result: 'Pass', Quote: expect.stringContaining('$2,000'), 'Sign-off': 'Not signed off' },
      { Result: 'Error', Reason: expect.stringMatching(/^locked.pdf: this .*password/) },
      { Result: 'Not run', Quote: '' },
    ]);
    for (const row of rows) {
      expect(row).toMatchObject({
        Engine: 'offline',
        Notice: expect.stringContaining('not legal advice'),
      });
      expect(Object.values(row).filter((value) => /^[=+@-]/.test(value))).toEqual([]);
    }
  });

  test('XLSX holds text and no formula, within the limits of Excel', async () => {
    const parts = unzipSync(await exported('out.xlsx'));
    const strings = strFromU8(parts['xl/sharedStrings.xml']);
    expect(strings).toContain(
      '=SUM(A1) &lt;script&gt;alert(1)&lt;/script&gt; &amp; "so on" _x005F_x0041_',
    );
    for (const words of ['not legal advice', 'offline engine', 'incomplete', 'Not run', RENT]) {
      expect(strings).toContain(words);
    }
    for (const sheet of [1, 2, 3, 4]) {
      const xml = strFromU8(parts[`xl/worksheets/sheet${sheet}.xml`]);
      expect(xml).toContain('<c ');
      expect(xml).not.toContain('<f>');
    }
  });

  test('HTML needs nothing else, runs nothing, and has a lit picture of each quote', async () => {
    const html = await exported('out.html', 'utf8');
    expect(html).not.toMatch(/<script|(src|href)="(?!data:|#)/);
    expect(html).toContain('<mark>=SUM(A1) &#60;script&#62;');
    expect(html).toMatch(/incomplete[^]*offline engine[^]*not legal advice/);
    const pictures = [...html.matchAll(/base64,([^"]+)/g)].map(([, png]) =>
      Buffer.from(png, 'base64'),
    );
    expect(pictures).toHaveLength(html.match(/<mark>/g).length);
    for (const { data } of pictures.map((png) => decode(png))) {
      // Two pixels a byte: 15 is lit paper, and 8 to 10 are lit ink.
      expect(data.includes(0xff) && data.some((pair) => pair >= 0x80 && pair < 0xb0)).toBe(true);
    }
  });
});

describe('highlighted copies', () => {
  const NAMES = ['clean', 'rotated-cropped', 'edit-restricted', 'password'];
  const QUOTE = 'The Tenant shall pay a Deposit of £1,500.00 on signing';
  const original = (name) => readFileSync(fixture(`awkward-pdfs/${name}.pdf`));
  const password = ['--password', 'sample'];
  let folder;
  let cells;
  beforeAll(async () => {
    folder = workspace(Object.fromEntries(NAMES.map((name) => [`in/${name}.pdf`, original(name)])));
    cells = (await folder.json('review', 'in', '--ask', 'How much is the deposit?', ...password))
      .json;
    const { status } = await folder.run(
      'export',
      'in',
      '--format',
      'pdf',
      '--out',
      'in',
      ...password,
    );
    expect(status).toBe(0);
  });

  /** A point of the page's own space, in fractions of the page as displayed. */
  function displayed(page, x, y) {
    const box = page.getCropBox();
    const [across, up] = [(x - box.x) / box.width, (y - box.y) / box.height];
    const turns = {
      0: [across, 1 - up],
      90: [up, across],
      180: [1 - across, up],
      270: [1 - up, 1 - across],
    };
    return turns[page.getRotation().angle];
  }

  test.each(NAMES)('%s: a real highlight lies on the quote', async (name) => {
    const copy = folder.read(`in/${name}.clauselight.pdf`);
    const pdf = await PDFDocument.load(copy, { password: name === 'password' ? 'sample' : '' });
    const page = pdf.getPage(0);
    const annotations = page.node
      .Annots()
      .asArray()
      .map((ref) => pdf.context.lookup(ref));
    const get = (annotation, key) => annotation.lookup(PDFName.of(key));
    const [note, highlight] = annotations;
    expect(annotations.map((each) => String(get(each, 'Subtype')))).toEqual([
      '/Text',
      '/Highlight',
    ]);
    expect(get(note, 'Contents').decodeText()).toMatch(/offline engine[^]*not legal advice/);
    expect(get(highlight, 'Contents').decodeText()).toContain(QUOTE);
    expect(get(highlight, 'AP').has(PDFName.of('N'))).toBe(true);

    const quad = get(highlight, 'QuadPoints')
      .asArray()
      .map((value) => value.asNumber());
    const [rect] = cells.find(({ document }) => document.endsWith(`${name}.pdf`)).evidence[0].rects;
    const corners = [...displayed(page, quad[0], quad[1]), ...displayed(page, quad[6], quad[7])];
    const expected = [rect.x, rect.y, rect.x + rect.width, rect.y + rect.height];
    expect(corners).toEqual(expected.map((value) => expect.closeTo(value, 3)));
    expect(folder.read(`in/${name}.pdf`)).toEqual(original(name));
  });

  test('a locked file stays locked', async () => {
    const copy = folder.read('in/password.clauselight.pdf');
    await expect(PDFDocument.load(copy, { password: '' })).rejects.toThrow(/password/i);
  });

  test('copies join no review, and are not replaced by later ones', async () => {
    await folder.run('export', 'in', '--format', 'pdf', '--out', 'in', ...password);
    const files = readdirSync(join(folder.cwd, 'in'));
    expect(files).toContain('clean (2).clauselight.pdf');
    expect(files).toHaveLength(3 * NAMES.length);
  });
});
