import {
  grayscale,
  pushGraphicsState,
  setTextRenderingMode,
  TextRenderingMode,
  popGraphicsState,
} from '@cantoo/pdf-lib';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { textOf, unionOf } from '../../../src/document/places';
import { readDocument } from '../../../src/document/read';
import { verifyQuote } from '../../../src/evidence/verify';
import { scanned, seededRandom } from '../../support/damaged-pdfs';
import { fixture } from '../../support/files';
import { A4, buildPdf } from '../../support/pdf';

const RENT =
  'The Tenant shall pay £1,275.00 on the first day of each month, and a Deposit of £1,460.00 within 28 days of signing.';
const PETS = 'The Tenant shall not keep an animal at the Property without written consent.';
const LEASE = `${RENT}\n${PETS}`;
const STRIP_HEIGHT = 280;

/** The tops of pages, as wide as A4 is long: the same size of print, in a third of the pixels. */
async function makeStrips(...pages) {
  const pdf = await buildPdf(...pages);
  for (const page of pdf.getPages())
    page.setMediaBox(0, A4.height - STRIP_HEIGHT, A4.height, STRIP_HEIGHT);
  return pdf.save();
}

const original = await makeStrips([RENT, PETS]);

async function read(bytes, options) {
  const document = await readDocument('scan.pdf', await bytes, options);
  return { document, text: document.text.trim(), page: document.pages[0] };
}

/** Where the middle of a quote lies, in points from the middle of its page. */
function placeOf(document, text) {
  const { x, y, width, height } = verifyQuote(document, { text }).evidence.rects.reduce(unionOf);
  const [page] = document.pages;
  return [(x + width / 2 - 0.5) * page.width, (y + height / 2 - 0.5) * page.height];
}

describe('a scan', () => {
  test.each([2.5, 90, 178])('turned by %d degrees is read, and lit in place', async (tilt) => {
    const { document, text, page } = await read(scanned(original, { tilt }));
    expect([text, page.reading, page.problem]).toEqual([LEASE, 'ocr', undefined]);
    const [x, y] = placeOf((await read(original)).document, 'a Deposit');
    const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((tilt * Math.PI) / 180));
    const [across, down] = placeOf(document, 'a Deposit');
    expect(Math.hypot(across - (x * cos - y * sin), down - (x * sin + y * cos))).toBeLessThan(2);
  });

  const grain = seededRandom(1);
  test.each([
    ['grainy and in shadow', (level, x) => 170 + level / 3.2 - 70 * x + 16 * (grain() - 0.5)],
    ['very faint', (level) => 220 + level / 8],
    ['white on black', (level) => 255 - level],
  ])('is read where it is %s', async (_, tone) => {
    expect((await read(scanned(original, { tone }))).text).toBe(LEASE);
  });

  test('is read through the dust of a fax', async () => {
    const random = seededRandom(3);
    const tone = (level) => (level < 160 || random() < 0.004 ? 0 : 255);
    const { text } = await read(scanned(original, { tone }));
    expect(text).toContain('pay £1,275.00 on the first day');
  });

  test('is read beside a stamp of real text', async () => {
    const finish = (page) => page.drawText('Signed by both parties', { x: 60, y: 60, size: 11 });
    const { text } = await read(scanned(original, { finish }));
    expect(text).toBe(`${LEASE}\nSigned by both parties`);
  });

  test('of a blank page is blank, and one of a scrawl is named as unread', async () => {
    const random = seededRandom(2);
    const scrawl = ({ page }) => {
      for (let word = 0; word < 24; word++) {
        const loops = Array.from({ length: 6 }, () => `c 14 ${-9 - 14 * random()} -9 -14 8 0`);
        const place = { x: 60 + (word % 6) * 70, y: 760 - Math.floor(word / 6) * 30 };
        page.drawSvgPath(`M 0 0 ${loops.join(' ')}`, { ...place, borderWidth: 0.8 });
      }
    };
    const tone = (level) => level - 30 * random();
    const { document } = await read(scanned(await makeStrips([], scrawl), { dpi: 120, tone }));
    expect(document.pages.map(({ reading, problem }) => [reading, problem])).toEqual([
      ['blank', undefined],
      ['unread', 'it is a picture that OCR could not read'],
    ]);
  });

  test('has a smudged figure marked as a doubt', async () => {
    const smudged = await makeStrips((page) => {
      const [{ x, y }] = page.paragraph(RENT);
      page.line(x + 123, y + 2, x + 134, y + 8, { thickness: 1.6 });
    });
    const { document } = await read(scanned(smudged));
    const doubts = document.doubts.map((span) => textOf(document, span));
    expect(doubts).toEqual([expect.stringMatching(/^£1.*00$/)]);
  });

  test('shows its tick boxes, and leaves out what is struck through but not what is underlined', async () => {
    const form = await makeStrips((page) => {
      const [rent] = page.paragraph(RENT);
      page.line(rent.x, rent.y + 10.5, rent.x + rent.width, rent.y + 10.5);
      const [pets] = page.paragraph(PETS);
      page.line(pets.x, pets.y + 6, pets.x + pets.width, pets.y + 6);
      for (const [y, label] of [
        [200, 'Water is included'],
        [220, 'Heating is included'],
      ]) {
        page.box(
          { x: 60, y, width: 10, height: 10 },
          { borderWidth: 0.8, borderColor: grayscale(0), color: grayscale(1) },
        );
        page.text(label, { x: 78, y: y + 9 });
      }
      page.line(62, 202, 68, 208);
      page.line(68, 202, 62, 208);
    });
    const { document, text } = await read(scanned(form));
    expect(text).toBe(`${RENT}\n☒ Water is included\n☐ Heating is included`);
    expect(document.findings.map(({ kind }) => kind)).toContain('struck-text');
  });

  test('keeps each cell of a table whole, by its borders', async () => {
    const table = await makeStrips((page) => {
      page.text('Rent', { y: 134 });
      page.paragraph(RENT, { x: 160, width: 220 });
      page.text('Pets', { y: 177 });
      page.paragraph(PETS, { x: 160, width: 220 });
      for (const x of [55, 155, 390]) page.line(x, 108, x, 190);
      for (const y of [108, 156, 190]) page.line(55, y, 390, y);
    });
    expect((await read(scanned(table, { tilt: 1 }))).text).toBe(`Rent\t${RENT}\nPets\t${PETS}`);
  });

  test('gives up the words under a black box to the audit alone', async () => {
    const finish = (page) =>
      page.drawRectangle({ x: 55, y: STRIP_HEIGHT - 161, width: 400, height: 16 });
    const { document, text } = await read(scanned(original, { finish }));
    expect(text).toBe(RENT);
    expect(document.findings).toMatchObject([{ kind: 'covered-text', text: PETS }]);
  });

  test('can be cancelled, and keeps the pages that were done', async () => {
    const cachedPages = () =>
      readdirSync(process.env.CLAUSELIGHT_CACHE).filter((name) => /^ocr-/.test(name));
    const lines = ['one', 'two', 'three', 'four', 'five'].map((word) => `Leave key ${word} here.`);
    const bytes = await scanned(await makeStrips(...lines.map((line) => [line])), { dpi: 150 });
    const before = cachedPages().length;
    const cancel = new AbortController();
    const onProgress = ({ step, done }) => step === 'ocr' && done > 0 && cancel.abort();
    await expect(read(bytes, { signal: cancel.signal, onProgress })).rejects.toThrow(/abort/);
    expect(cachedPages().length).toBeGreaterThan(before);
    expect((await read(bytes)).text.split(/\n|(?<=\.) /)).toEqual(lines);
  });
});

test('a picture of text on a page of text is read in its place, and once if it repeats', async () => {
  const before =
    'The parties agree to the terms in the picture below, which is a part of this lease.';
  const finish = (page) => {
    page.drawText(before, { x: 60, y: 200, size: 11 });
    for (let row = 0; row < 4; row++) page.drawText(before, { x: 60, y: 100 - row * 22, size: 11 });
  };
  const { document, text } = await read(scanned(original, { pages: [1, 1], finish }));
  expect(text.split('\n').slice(0, 4)).toEqual([before, RENT, PETS, before]);
  expect(document.pages.map(({ reading }) => reading)).toEqual(['ocr', 'text']);
});

test('text that is drawn as outlines is read', async () => {
  const { text, page } = await read(readFileSync(fixture('fonts', 'outlines.pdf')));
  expect([text, page.reading]).toEqual([RENT, 'ocr']);
});

describe("a scan's own text layer", () => {
  const scan = scanned(original);

  /** The scan, under invisible text that says `paragraphs`. */
  async function withLayer(paragraphs, scanBytes = scan) {
    return makeStrips(async (page) => {
      const [picture] = await page.pdf.embedPdf(await scanBytes);
      page.page.drawPage(picture, { y: A4.height - STRIP_HEIGHT });
      page.page.pushOperators(
        pushGraphicsState(),
        setTextRenderingMode(TextRenderingMode.Invisible),
      );
      for (const paragraph of paragraphs) page.paragraph(paragraph);
      page.page.pushOperators(popGraphicsState());
    });
  }
  test('is used where a real scanner made it', async () => {
    const { document } = await read(
      readFileSync(fixture('awkward-pdfs', 'scanned-with-text-layer.pdf')),
    );
    expect(document.pages.slice(1).map(({ reading }) => reading)).toEqual([
      'scan-layer',
      'scan-layer',
    ]);
    expect(document.findings).toEqual([]);
  });

  test('does not bring back what the picture strikes out', async () => {
    const struck = await makeStrips((page) => {
      page.paragraph(RENT);
      const [pets] = page.paragraph(PETS);
      page.line(pets.x, pets.y + 6, pets.x + pets.width, pets.y + 6);
    });
    expect((await read(withLayer([RENT, PETS], scanned(struck)))).text).toBe(RENT);
  });

  const FEE = 'No fee of any kind is payable.';
  const WRONG_RENT = RENT.replace('1,275', '1,975');

  test.each([
    ['is used where it is sound', [RENT, PETS], 'scan-layer', []],
    ['does not add what the picture lacks', [RENT, PETS, FEE], 'scan-layer', [FEE]],
    ['does not leave out what the picture has', [RENT], 'ocr', []],
    ['does not change a figure', [WRONG_RENT, PETS], 'ocr', ['£1,975.00']],
    ['does not change a "not"', [RENT, PETS.replace('not', 'too')], 'ocr', []],
    ['does not change an ordinary word', [RENT.replace('first', 'last'), PETS], 'ocr', []],
    ['does not change a sentence', [RENT, FEE], 'ocr', [FEE]],
  ])('%s', async (_, layer, reading, hidden) => {
    const { document, text, page } = await read(withLayer(layer));
    expect([text, page.reading]).toEqual([LEASE, reading]);
    expect(document.findings).toMatchObject(
      hidden.map((words) => ({ kind: 'hidden-text', text: expect.stringContaining(words) })),
    );
  });
});
