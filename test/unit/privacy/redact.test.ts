import {
  degrees,
  PDFDocument,
  PDFName,
  PDFRawStream,
  PDFString,
  decodePDFRawStream,
  rgb,
} from '@cantoo/pdf-lib';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { readDocument } from '../../../src/document/read';
import { isRedactedCopy } from '../../../src/document/redacted-copy';
import { guardCopy, proposeRedaction, redact as writeRedacted } from '../../../src/privacy/privacy';
import { unreadParts } from '../../../src/privacy/unread-parts';
import { widenToLines } from '../../../src/privacy/whole-lines';
import { runCli, runCliJson } from '../../support/cli';
import { fixture, scratchFolder } from '../../support/files';
import { buildPdf, makePdf } from '../../support/pdf';

const RENT = 'The Rent is 900 pounds a month, payable in advance.';
const EMAIL = 'ada.quill@mail.example';
const awkward = (name) => fixture('awkward-pdfs', name);
const saved = (bytes) => join(scratchFolder({ 'bail é.pdf': bytes }), 'bail é.pdf');

const open = async (name) => {
  const file = { name, bytes: readFileSync(name), password: 'sample' };
  return { ...file, document: await readDocument(name, file.bytes, file) };
};

async function redact(path, choices = {}) {
  const out = join(scratchFolder(), 'copy.pdf');
  const file = await open(path);
  const regions = widenToLines(file.document, await proposeRedaction(file, choices), [], choices);
  const { pictured } = await writeRedacted(file, { regions, quotes: choices.quotes, out });
  return { out, regions, pictured, copy: (await open(out)).document };
}

/** Every object and stream of the file, unpacked, with hexadecimal strings spelt out. */
async function everythingIn(path) {
  const { context } = await PDFDocument.load(readFileSync(path), { updateMetadata: false });
  const unpack = (object) =>
    object instanceof PDFRawStream
      ? Buffer.from(decodePDFRawStream(object).decode()).toString('latin1')
      : String(object);
  return context
    .enumerateIndirectObjects()
    .map(([, object]) => unpack(object))
    .join('\n')
    .replace(/<([\da-f]+)>/gi, (_, hex) =>
      Buffer.from(hex, 'hex').toString('latin1').replaceAll('\0', ''),
    );
}

test.each(['painted-over.pdf', 'painted-over-shifted.pdf'])(
  '%s loses what its boxes covered',
  async (name) => {
    const original = readFileSync(awkward(name));
    const { regions, copy } = await redact(awkward(name), { quotes: ['a Deposit of £1,500.00'] });
    expect(regions.map(({ text }) => text)).toContain('imogen.exampleton@example.org');
    expect(copy.findings).toEqual([]);
    expect(copy.text).toContain('The Rent is £1,300.00 per calendar month');
    expect(readFileSync(awkward(name))).toEqual(original);
  },
);

describe('a line', () => {
  const lease = async () =>
    saved(
      await makePdf([
        `Office ${EMAIL} Weekdays 020 7946 0418`,
        `Write to ${EMAIL} on the day.`,
        RENT,
      ]),
    );
  const squeezed = ({ text }) => text.replace(/\s+/g, ' ');

  test.each([
    ['of particulars goes whole, and a sentence stays', {}, ''],
    ['goes short of a kept contact', { keep: ['020 7946 0418'] }, '020 7946 0418 '],
    ['stays if only words are to go', { wordsOnly: true }, 'Office Weekdays '],
  ])('%s', async (_, choices, left) => {
    const { copy } = await redact(await lease(), choices);
    expect(squeezed(copy)).toBe(`${left}Write to on the day. ${RENT}`);
  });

  test('goes short of an item that is unticked', async () => {
    const file = await open(await lease());
    const [email, ...regions] = await proposeRedaction(file, {});
    const out = join(scratchFolder(), 'copy.pdf');
    await writeRedacted(file, { regions: widenToLines(file.document, regions, [email], {}), out });
    expect(squeezed((await open(out)).document)).toBe(
      `Office ${EMAIL} Write to on the day. ${RENT}`,
    );
  });
});

test('a phrase matches however its accents are typed, and one that matches nothing is an error', async () => {
  const path = saved(await makePdf(['The naïve façade is let.', RENT]));
  const remove = ['NAIVE', 'façade'.normalize('NFD')];
  const { copy, out } = await redact(path, { remove, wordsOnly: true });
  expect(copy.text).toMatch(/^The\s+is let/);
  const { status, stderr } = await runCli(['guard', out, '--original', path, '--remove', 'facde']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('"facde" is not in it')]);
});

test('hidden text goes, and the words over it stay', async () => {
  const pdf = await makePdf((page) => {
    page.text('We would take less.', { color: rgb(1, 1, 1) });
    page.text(RENT);
    page.text('The family is on benefits.', { y: 400, color: rgb(1, 1, 1) });
  });
  const { copy, pictured } = await redact(saved(pdf));
  expect([copy.text, copy.findings, pictured]).toEqual([RENT, [], [1]]);
});

test('the audit lists what is beside the pages, and a copy has none of it', async () => {
  const pdf = await buildPdf((page) => {
    page.paragraph(RENT);
    const [marked] = page.paragraph('We would take less.');
    page.annotate(marked, { Subtype: 'Redact' });
    const note = { Subtype: 'Text', Contents: PDFString.of('Too high'), T: PDFString.of('Bo') };
    page.annotate({ x: 400, y: 400, width: 20, height: 20 }, note);
  });
  const { catalog, context } = pdf;
  const First = context.obj({ Title: PDFString.of('Guarantee by Orla Winstanley') });
  catalog.set(PDFName.of('Outlines'), context.obj({ First: context.register(First) }));
  catalog.set(
    PDFName.of('PageLabels'),
    context.obj({ Nums: [0, { P: PDFString.of('Winstanley-') }] }),
  );
  await pdf.attach(Buffer.from('figures'), 'offer.txt');
  const path = saved(await pdf.save());
  const { json } = await runCliJson(['audit', path]);
  expect(json.map(({ detail, text }) => `${detail}: ${text}`).sort()).toEqual([
    'attached file, not read: offer.txt',
    'marked, but still in the file: ',
    'name in a bookmark or page label: Orla Winstanley',
    'name in a bookmark or page label: Winstanley',
    'sticky note by Bo: Too high',
  ]);
  const { out, copy } = await redact(path);
  expect(copy.text).toBe(RENT);
  expect(await everythingIn(out)).toContain('Guarantee by');
  expect(await everythingIn(out)).not.toMatch(/Winstanley|Too high|offer\.txt/);
  expect([path, out].map((each) => isRedactedCopy(readFileSync(each)))).toEqual([false, true]);
});

test('of a picture that could not be read, only the words that were read stay', () => {
  const document = documentFromText(['Kitchen', 'Hall', 'Bedroom'].join('\n\n'));
  const page = { ...document.pages[0], end: 'Kitchen'.length };
  const [part, ...others] = unreadParts(document, page, [
    { page: 1, x: 0, y: 0, width: 1, height: 1 },
  ]);
  expect(others).toEqual([]);
  expect(part).toMatchObject({
    y: expect.closeTo(1 / 3, 1),
    height: expect.closeTo(2 / 3, 1),
    width: 1,
  });
});

test('form values, notes, metadata, bookmarks and attachments keep nothing', async () => {
  const pdf = await buildPdf((page) => {
    page.paragraph(RENT);
    const form = page.pdf.getForm();
    for (const [at, value] of [EMAIL, 'Unfurnished'].entries()) {
      const field = form.createTextField(`field${at}`);
      field.setText(value);
      field.addToPage(page.page, page.place({ x: 60, y: 200 + 60 * at, width: 200, height: 18 }));
    }
    const box = { x: 400, y: 400, width: 20, height: 20 };
    page.annotate(box, { Subtype: 'Text', Contents: PDFString.of(`Ask ${EMAIL}`) });
    page.annotate(box, { Subtype: 'Link', A: { S: 'URI', URI: PDFString.of(`mailto:${EMAIL}`) } });
  });
  pdf.setAuthor(EMAIL);
  pdf.catalog.set(PDFName.of('Outlines'), pdf.context.obj({ Title: PDFString.of(EMAIL) }));
  await pdf.attach(Buffer.from(EMAIL), 'notes.txt');
  const path = saved(await pdf.save());
  expect(await everythingIn(path)).toContain(EMAIL);

  const { out, copy } = await redact(path);
  expect(await everythingIn(out)).not.toContain('ada.quill');
  expect(copy.text).toContain('Unfurnished');
});

test('text in a shared form, in white, or off the page is removed too', async () => {
  const inner = await makePdf([RENT, `Write to ${EMAIL}`]);
  const path = saved(
    await makePdf(async (page) => {
      page.page.drawPage((await page.pdf.embedPdf(inner))[0]);
      page.text('white@mail.example', { y: 400, color: rgb(1, 1, 1) });
      page.text('beyond@mail.example', { x: 900, y: 500 });
    }),
  );
  const { out, copy } = await redact(path);
  expect(copy.text).toBe(RENT);
  expect(await everythingIn(out)).not.toContain('mail.example');
});

test('a rotated and cropped page is redacted in the right place', async () => {
  const pdf = await buildPdf((page) => {
    page.text(`Write to ${EMAIL}`, { x: 100, y: 700, rotate: degrees(90) });
    page.text(RENT, { x: 114, y: 700, rotate: degrees(90) });
    page.page.setRotation(degrees(90));
    page.page.setCropBox(40, 50, 500, 700);
  });
  expect((await redact(saved(await pdf.save()))).copy.text).toBe(RENT);
});

describe('the lines above and below a removed one keep every letter', () => {
  const [ABOVE, BELOW] = ['Pay quarterly, by giro (jointly).', 'Fill The Tank Full, É.'];
  const draw = (page, pitch) =>
    [ABOVE, `Write to ${EMAIL}`, BELOW].map((line, at) => page.text(line, { y: 120 + at * pitch }));
  test.each(
    Object.entries({
      'set solid': (page) => draw(page, 10),
      'under a generous box': (page) => page.box({ ...draw(page, 13)[1], y: 121, height: 17.5 }),
      'on a page that is on its side': (page) => {
        draw(page, 11);
        page.page.setRotation(degrees(90));
      },
      'in a form': async (page) => {
        const inner = await makePdf((each) => draw(each, 11));
        page.page.drawPage((await page.pdf.embedPdf(inner))[0]);
      },
    }),
  )('%s', async (_, content) => {
    const { copy } = await redact(saved(await makePdf(content)));
    expect(copy.text.replace(/\s+/g, ' ')).toBe(`${ABOVE} ${BELOW}`);
  });
});

describe('a signature that is drawn', () => {
  const STROKE =
    'M0 20 C10 -9 20 -9 15 25 C25 0 35 0 35 20 C45 5 50 5 55 20 C60 0 75 0 70 22 C90 9 99 15 120 8';
  const sign = (page) => {
    page.text('Signed by the Tenant');
    page.page.drawSvgPath(STROKE, { x: 190, y: 742, borderColor: rgb(0, 0, 0.5) });
  };
  const inForm = async (page) =>
    page.page.drawPage((await page.pdf.embedPdf(await makePdf(sign)))[0], { x: 30, y: -200 });

  test.each([
    ['on the page', sign],
    ['in a form', inForm],
  ])('%s is removed, and not only covered', async (_, content) => {
    const path = saved(await makePdf(content));
    expect(await everythingIn(path)).toContain('120 8 c');
    const { out, copy } = await redact(path);
    expect(copy.text).toBe('Signed by the Tenant');
    expect(await everythingIn(out)).not.toContain('120 8 c');
  });

  test('is found under a box by the guard', async () => {
    const covered = await makePdf((page) => {
      sign(page);
      page.box({ x: 185, y: 95, width: 130, height: 35 });
    });
    const { json } = await runCliJson(['guard', saved(covered)]);
    expect(json.problems.join()).toContain('drawing still shows');
  });
});

test('a scan loses its pixels, and not only its text layer', async () => {
  const { copy } = await redact(awkward('scanned-with-text-layer.pdf'), { remove: ['sub-let'] });
  expect(copy.text).not.toMatch(/sub-let|Exampleton/);
  expect(copy.text).toContain('£1,500.00');
});

describe('a page that cannot be rewritten faithfully becomes a picture', () => {
  const drawRaw = ({ pdf, page }, operators, resources) => {
    for (const [kind, entries] of Object.entries(resources))
      page.node.Resources().set(PDFName.of(kind), pdf.context.obj(entries));
    page.node.addContentStream(pdf.context.register(pdf.context.stream(`q ${operators} Q`)));
  };
  const write = (page) => [RENT, `Write to ${EMAIL}`].map((line) => page.paragraph(line));
  const gradient = (page) => {
    const Function = { FunctionType: 2, Domain: [0, 1], N: 1, C0: [1, 1, 0], C1: [0, 1, 1] };
    const Shading = { ShadingType: 2, ColorSpace: 'DeviceRGB', Coords: [50, 0, 450, 0], Function };
    const Pattern = { P: { PatternType: 2, Shading } };
    drawRaw(page, '/Pattern cs /P scn 50 760 400 40 re f', { Pattern });
  };
  const masked = (operators) => (page) => {
    const { context } = page.pdf;
    const Group = { S: 'Transparency', CS: 'DeviceGray' };
    const form = { Subtype: 'Form', BBox: [0, 0, 595, 842], Group };
    const G = context.register(context.stream('1 g 0 500 595 342 re f', form));
    const ExtGState = { M: { SMask: { S: 'Luminosity', G } } };
    drawRaw(page, `1 0 0 1 0 200 cm /M gs ${operators}`, { ExtGState });
  };
  const onItsSide = (page) => {
    gradient(page);
    page.page.setRotation(degrees(90));
    page.page.setCropBox(20, 30, 540, 790);
  };

  test.each(
    Object.entries({
      'a gradient': gradient,
      'a gradient, on a cropped page on its side': onItsSide,
      'a shape behind a soft mask': masked('1 0 0 rg 460 400 100 200 re f'),
    }),
  )('%s', async (_, content) => {
    const path = saved(await makePdf((page) => [write, content].forEach((draw) => draw(page))));
    const { out, copy, pictured } = await redact(path);
    expect([copy.text, pictured]).toEqual([RENT, [1]]);
    expect(await everythingIn(out)).not.toMatch(/ada\.quill/);
  });

  test('text behind a soft mask goes without that', async () => {
    const hide = (page) => {
      const font = page.page.node.newFontDictionary('F', page.fonts.regular.ref);
      masked(`BT ${font} 11 Tf 60 400 Td (We would take less.) Tj ET`)(page);
    };
    const { out, copy } = await redact(
      saved(await makePdf((page) => [write, hide].forEach((draw) => draw(page)))),
    );
    expect([copy.text, copy.findings]).toEqual([RENT, []]);
    expect(await everythingIn(out)).not.toContain('take less');
  });

  test('a page that shares a picture with a redacted one', async () => {
    const pdf = await buildPdf([], []);
    const stripes = Uint8Array.from({ length: 1600 }, (_, at) => (at % 40 < 20 ? 215 : 235));
    const image = { Subtype: 'Image', Width: 40, Height: 40, BitsPerComponent: 8 };
    const logo = pdf.context.flateStream(stripes, { ...image, ColorSpace: 'DeviceGray' });
    const XObject = { Logo: pdf.context.register(logo) };
    for (const page of pdf.getPages()) {
      page.drawText(RENT, { x: 60, y: 600, size: 11 });
      drawRaw({ pdf, page }, '100 0 0 100 60 700 cm /Logo Do', { XObject });
    }
    pdf.getPage(0).drawRectangle({ x: 50, y: 740, width: 200, height: 20 });
    const { stderr } = await runCli(['redact', saved(await pdf.save()), '--out', 'copy.pdf']);
    expect(stderr).toContain('replaces page 2,');
  });
});

test('a value that a form keeps only as XFA data stays, unless it is personal', async () => {
  const pdf = await buildPdf([RENT]);
  const { context } = pdf;
  const values = { kind: 'Unfurnished', contact: EMAIL };
  const Fields = Object.keys(values).map((name, at) => {
    const Rect = [60, 600 - 60 * at, 260, 618 - 60 * at];
    const field = { Subtype: 'Widget', FT: 'Tx', T: PDFString.of(name), Rect };
    return context.register(context.obj(field));
  });
  for (const field of Fields) pdf.getPage(0).node.addAnnot(field);
  const data = Object.entries(values).map(([name, value]) => `<${name}>${value}</${name}>`);
  const datasets = `<xfa:datasets><xfa:data>${data.join('')}</xfa:data></xfa:datasets>`;
  const XFA = [PDFString.of('datasets'), context.register(context.stream(datasets))];
  pdf.catalog.set(PDFName.of('AcroForm'), context.obj({ Fields, XFA }));

  const { out, regions, copy } = await redact(saved(await pdf.save()));
  expect(copy.text).toContain('Unfurnished');
  expect(regions.map(({ text }) => text)).toEqual([EMAIL]);
  expect(await everythingIn(out)).not.toContain('ada.quill');
});

test('a password that the file does not need does not lock the copy', async () => {
  const { out } = await redact(awkward('edit-restricted.pdf'));
  expect((await open(out)).document.lock).toBeUndefined();
});

test('a locked file gives a locked copy', async () => {
  const { out, copy } = await redact(awkward('password.pdf'));
  expect(copy.text).toContain('£1,500.00');
  expect(copy.lock).toBeDefined();
  expect(isRedactedCopy(readFileSync(out))).toBe(true);
});

test('no file is overwritten', async () => {
  const path = saved(await makePdf([`Write to ${EMAIL}`, RENT]));
  const before = readFileSync(path);
  const { status, stderr } = await runCli(['redact', path, '--out', path]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('already exists')]);
  expect(readFileSync(path)).toEqual(before);
});

test('there is no copy where a named quote would be lost', async () => {
  const path = saved(await makePdf([`Write to ${EMAIL}`, RENT]));
  await expect(redact(path, { remove: ['900 pounds'], quotes: [RENT] })).rejects.toThrow(
    'is not intact',
  );
});

describe('the guard alone', () => {
  const guard = async (path, original, remove) =>
    guardCopy(await open(path), original && (await open(original)), { remove });
  const refusal = (problem) => expect.arrayContaining([expect.stringMatching(problem)]);

  test('refuses a black box over live text, and passes a true redaction', async () => {
    const original = awkward('painted-over-shifted.pdf');
    expect(await guard(original)).toEqual(refusal(/Exampleton.* is still on the page/));
    const { out } = await redact(original);
    expect(await guard(out, original, ['Exampleton'])).toEqual([]);
  });

  test('refuses metadata, an earlier revision and lost text', async () => {
    const pdf = await buildPdf([RENT]);
    pdf.setTitle('Lease of Ada Quill');
    const path = saved(await pdf.save());
    expect(await guard(path, undefined, ['Ada Quill'])).toEqual(refusal(/file's data/));
    const fuller = saved(await makePdf([RENT, 'Pets are allowed.']));
    expect(await guard(path, fuller)).toEqual(refusal(/lost words.*Pets/));

    const once = readFileSync(path, 'latin1');
    writeFileSync(path, `${once}\n${once.slice(once.lastIndexOf('startxref'))}`, 'latin1');
    expect(await guard(path)).toEqual(refusal(/earlier revision/));
  });

  test('refuses a copy that shows something new, however faint', async () => {
    const marked = await makePdf((page) => {
      page.paragraph(RENT);
      page.line(60, 400, 120, 410, { color: rgb(0.8, 0.8, 0.8) });
    });
    const problems = await guard(saved(marked), saved(await makePdf([RENT])));
    expect(problems).toEqual(refusal(/appeared or vanished outside the boxes on page 1/));
  });

  test('refuses a box that is only painted on a scan', async () => {
    const pdf = await PDFDocument.load(readFileSync(awkward('scanned-with-text-layer.pdf')));
    pdf.getPage(2).drawRectangle({ x: 50, y: 700, width: 400, height: 60 });
    expect(await guard(saved(await pdf.save()))).toEqual(refusal(/picture or drawing still shows/));
  });

  test('cannot pass on a page that it could not read, and neither can the audit', async () => {
    const pdf = await buildPdf([RENT], [`Write to ${EMAIL}`]);
    const broken = pdf.context.stream('not deflated', { Filter: 'FlateDecode' });
    pdf.getPage(1).node.set(PDFName.of('Contents'), pdf.context.register(broken));
    const path = saved(await pdf.save());
    expect(await guard(path)).toEqual(refusal(/page 2, which could not be read/));
    const { status, json } = await runCliJson(['audit', path]);
    expect([status, json]).toMatchObject([2, [{ kind: 'unread-page', page: 2 }]]);
  });
});
