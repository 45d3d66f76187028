import {
  beginText,
  endText,
  PDFHexString,
  PDFString,
  setFontAndSize,
  setTextMatrix,
  setTextRenderingMode,
  showText,
  TextRenderingMode,
  type PDFContext,
  type PDFOperator,
  type PDFRef,
} from '@cantoo/pdf-lib';
import type { Document, Page, Rect } from '../../document/document';
import { rectsOf, textOf, unionOf } from '../../document/places';
import { holdsCentreOf, touches } from '../geometry';
import { spansOf } from '../phrases';

/** A word, or a header or footer, and how many quarter turns clockwise it is displayed at. */
interface LayerRun {
  text: string;
  rect: Rect;
  turns: number;
}

/** As a share of the font's size. Every letter is as wide as that size, until it is stretched. */
const ASCENT = 0.8;

/** The page's text outside the `holes`, in no ink. It is placed in points from the top left. */
export function textLayerOf(
  context: PDFContext,
  document: Document,
  page: Page,
  holes: Rect[],
): { operators: PDFOperator[]; fonts: Record<string, PDFRef> } {
  const furniture = document.furniture
    .filter(({ kind, rect }) => kind !== 'watermark' && rect.page === page.number)
    .filter(({ rect }) => !holes.some((hole) => touches(hole, rect)))
    .map(({ text, rect }) => ({ text, rect, turns: 0 }));
  const runs = [...wordsOutside(document, page, holes), ...furniture];
  const operators = [
    beginText(),
    setFontAndSize('Layer', 1),
    setTextRenderingMode(TextRenderingMode.Invisible),
    ...runs.flatMap((run) => [place(run, page), showText(PDFHexString.of(codesOf(run.text)))]),
    endText(),
  ];
  const letters = new Set(runs.flatMap(({ text }) => text.split('')));
  return { operators, fonts: { Layer: fontFor(context, [...letters]) } };
}

function wordsOutside(document: Document, page: Page, holes: Rect[]): LayerRun[] {
  const runs: LayerRun[] = [];
  for (const word of spansOf(textOf(document, page), /\S+/g)) {
    let run: LayerRun | undefined;
    for (let start = page.start + word.start; start < page.start + word.end; start++) {
      const [rect] = rectsOf(document, { start, end: start + 1 });
      const startsALine = rectsOf(document, { start: start - 1, end: start + 1 }).length > 1;
      if (!rect || holes.some((hole) => holdsCentreOf(hole, rect))) {
        run = undefined;
        continue;
      }
      if (!run || startsALine) {
        run = { text: '', rect, turns: runs.at(-1)?.turns ?? 0 };
        runs.push(run);
      } else run.turns = turnsBetween(run.rect, rect) ?? run.turns;
      run.rect = unionOf(run.rect, rect);
      run.text += document.text.charAt(start);
      if (document.hyphenBreaks.includes(start + 1) && !run.text.endsWith('-')) run.text += '-';
    }
  }
  return runs;
}

function turnsBetween(from: Rect, to: Rect): number | undefined {
  const across = to.x + to.width / 2 - from.x - from.width / 2;
  const down = to.y + to.height / 2 - from.y - from.height / 2;
  if (across === 0 && down === 0) return undefined;
  return (Math.round((2 * Math.atan2(down, across)) / Math.PI) + 4) % 4;
}

/** Stretches the run over its rect. */
function place({ text, rect, turns }: LayerRun, page: Page): PDFOperator {
  const [width, height] = [rect.width * page.width, rect.height * page.height];
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.round(of((turns * Math.PI) / 2)));
  const along = { x: (cos ?? 1) * width, y: (sin ?? 0) * height };
  const up = { x: (sin ?? 0) * width, y: -(cos ?? 1) * height };
  const x = rect.x * page.width + (width - along.x) / 2 - (ASCENT - 0.5) * up.x;
  const y = rect.y * page.height + (height - along.y) / 2 - (ASCENT - 0.5) * up.y;
  return setTextMatrix(along.x / text.length, along.y / text.length, up.x, up.y, x, y);
}

function codesOf(text: string): string {
  return Buffer.from(text, 'utf16le').swap16().toString('hex');
}

/** A font with no shapes, whose codes are UTF-16. */
function fontFor(context: PDFContext, letters: string[]): PDFRef {
  const toUnicode = [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CMapName /Layer def /CMapType 2 def 1 begincodespacerange <0000> <ffff> endcodespacerange',
    ...letters.map(codesOf).map((code) => `1 beginbfchar <${code}> <${code}> endbfchar`),
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ];
  const descriptor = context.obj({
    Type: 'FontDescriptor',
    FontName: 'Layer',
    Flags: 4,
    FontBBox: [0, 1000 * ASCENT - 1000, 1000, 1000 * ASCENT],
    Ascent: 1000 * ASCENT,
    Descent: 1000 * ASCENT - 1000,
    ItalicAngle: 0,
    StemV: 0,
  });
  const shapes = context.obj({
    Type: 'Font',
    Subtype: 'CIDFontType2',
    BaseFont: 'Layer',
    CIDSystemInfo: {
      Registry: PDFString.of('Adobe'),
      Ordering: PDFString.of('Identity'),
      Supplement: 0,
    },
    FontDescriptor: context.register(descriptor),
  });
  return context.register(
    context.obj({
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont: 'Layer',
      Encoding: 'Identity-H',
      DescendantFonts: [context.register(shapes)],
      ToUnicode: context.register(context.flateStream(toUnicode.join('\n'))),
    }),
  );
}
