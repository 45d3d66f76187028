import { decodePDFRawStream, degrees, PDFDict, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { encode } from 'fast-png';
import { withPdfium } from '../../src/document/pdfium/open';
import { renderRegion, wholePage } from '../../src/document/pdfium/render';

const TO_UNICODE = PDFName.of('ToUnicode');

/** What a standard font means when it has no map of its own. */
const LATIN_MAP = `begincmap 1 begincodespacerange <00> <ff> endcodespacerange
2 beginbfrange
<20> <7e> <0020>
<a1> <ac> <00a1>
endbfrange`;

/** A repeatable stream of numbers from 0 to 1. */
export function seededRandom(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

async function changeFonts(bytes, change) {
  const pdf = await PDFDocument.load(bytes, { ignoreEncryption: true });
  for (const [, object] of pdf.context.enumerateIndirectObjects()) {
    if (!(object instanceof PDFDict)) continue;
    const isStandard = object.get(PDFName.of('Subtype')) === PDFName.of('Type1');
    if (isStandard || object.has(TO_UNICODE)) change(object, pdf.context);
  }
  return pdf.save();
}

/** As a signing service leaves it: the fonts no longer say what their glyphs mean. */
export const withoutUnicodeMaps = (bytes) => changeFonts(bytes, (font) => font.delete(TO_UNICODE));

/** Has each font claim `change(texts)` for its glyphs, in place of their true `texts`. */
export function withClaims(bytes, change) {
  return changeFonts(bytes, (font, context) => {
    const map = font.has(TO_UNICODE)
      ? Buffer.from(decodePDFRawStream(font.lookup(TO_UNICODE)).decode()).toString()
      : LATIN_MAP;
    const entries = entriesOf(map);
    const texts = change(entries.map(([, text]) => text));
    const changed = [
      `${map.slice(0, map.indexOf('endcodespacerange'))}endcodespacerange`,
      `${entries.length} beginbfchar`,
      ...entries.map(([code], index) => `<${code}> <${toHex(texts[index])}>`),
      'endbfchar endcmap end end',
    ];
    font.set(TO_UNICODE, context.register(context.stream(changed.join('\n'))));
  });
}

/** Each glyph claims to be some other glyph of its font. */
export function scrambled(bytes, seed = 1) {
  const random = seededRandom(seed);
  return withClaims(bytes, (texts) =>
    texts
      .map((text) => ({ text, order: random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ text }) => text),
  );
}

const toHex = (text) => Buffer.from(text, 'utf16le').swap16().toString('hex');
const fromHex = (hex) => Buffer.from(hex.padStart(4, '0'), 'hex').swap16().toString('utf16le');

function entriesOf(map) {
  const rowsOf = (kind) =>
    [...map.matchAll(new RegExp(`begin${kind}([^]*?)end${kind}`, 'g'))]
      .flatMap(([, body]) => body.split(/[\r\n]+/))
      .map((row) => row.replaceAll(' ', '').match(/[\da-f]+/gi))
      .filter(Boolean);
  const ranges = rowsOf('bfrange').flatMap(([first, last, ...targets]) =>
    Array.from({ length: parseInt(last, 16) - parseInt(first, 16) + 1 }, (_, step) => [
      (parseInt(first, 16) + step).toString(16).padStart(first.length, '0'),
      targets[step] ? fromHex(targets[step]) : String.fromCharCode(parseInt(targets[0], 16) + step),
    ]),
  );
  return [...rowsOf('bfchar').map(([code, hex]) => [code, fromHex(hex)]), ...ranges];
}

/**
 * Pictures of the pages, with no text.
 *
 * @param tilt degrees clockwise by which each picture is turned about the page's centre
 * @param tone changes each pixel's level, given its place as shares of the page
 * @param finish draws more on each new page
 */
export async function scanned(bytes, { dpi = 200, pages, tilt = 0, tone, finish } = {}) {
  const original = await PDFDocument.load(bytes, { ignoreEncryption: true });
  const pdf = await PDFDocument.create();
  for (const number of pages ?? original.getPageIndices().map((index) => index + 1)) {
    const picture = await withPdfium({ name: 'original.pdf', bytes }, (open) =>
      renderRegion(open, wholePage(number), { dpi, colour: 'grey' }),
    );
    if (tone) picture.data = picture.data.map((level, at) => toned(picture, tone, level, at));
    const [width, height] = [picture.width, picture.height].map((pixels) => (pixels * 72) / dpi);
    const size = Math.round(tilt / 90) % 2 ? [height, width] : [width, height];
    const page = pdf.addPage(size);
    const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((-tilt * Math.PI) / 180));
    page.drawImage(await pdf.embedPng(encode(picture)), {
      x: (size[0] - width * cos + height * sin) / 2,
      y: (size[1] - width * sin - height * cos) / 2,
      width,
      height,
      rotate: degrees(-tilt),
    });
    await finish?.(page, pdf);
  }
  return pdf.save();
}

function toned({ width, height }, tone, level, at) {
  return Math.max(0, Math.min(255, tone(level, (at % width) / width, at / width / height)));
}
