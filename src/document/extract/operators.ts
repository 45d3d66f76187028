import { onWarning, OPS, RenderingIntentFlag, WorkerTask } from 'pdfjs-core';
import type {
  Evaluator,
  Glyph,
  GlyphRow,
  LineMove,
  OperatorList,
  ParsedFont,
  PdfPage,
} from 'pdfjs-core';
import { faceOf } from './fonts';
import { gradientOf, type Gradient } from './gradients';
import { HOST, type OpenPdf } from './open-pdf';
import { isSolidStencil, pictureOf } from './pictures';

/** pdf.js carries on past a damaged stream, and only a warning shows that content was lost. */
const CONTENT_LOST =
  /ignoring (errors during|sub-stream|XObject(?!.*[Ss]ubtype)|annotation data)|^Invalid stream|^ensureStateFont/;

/**
 * Passes each of the page's operators to `paint`, those of its annotations last. A font operand
 * is a `Face`, an image operand a `Picture`, and a shading a `Gradient`. Returns whether the whole
 * page could be parsed.
 */
export async function runOperators(
  pdf: OpenPdf,
  page: PdfPage,
  paint: (operator: number, operands: unknown) => void,
): Promise<boolean> {
  let whole = true;
  onWarning((warning) => (whole &&= !CONTENT_LOST.test(String(warning))));
  const evaluator = forReading(page._createPartialEvaluator(HOST), pdf);
  const parse = evaluator.getOperatorList;
  let pageList: OperatorList | undefined;
  evaluator.getOperatorList = function (request) {
    // The first list is the page's own. Its operators are painted as they come, and never stored.
    pageList ??= Object.assign(request.operatorList, { addOp: paint });
    return parse.call(this, request);
  };
  const original = page._createPartialEvaluator;
  page._createPartialEvaluator = () => evaluator;
  try {
    await page.getOperatorList({
      handler: HOST,
      task: new WorkerTask('page'),
      intent: RenderingIntentFlag.DISPLAY | RenderingIntentFlag.OPLIST,
      sink: { enqueue: () => undefined },
    });
  } finally {
    // The parser keeps its pages, which must not keep what was painted on them.
    page._createPartialEvaluator = original;
  }
  return whole;
}

/** Leaves out the work that only drawing needs: decoding images, and exporting fonts. */
function forReading(evaluator: Evaluator, pdf: OpenPdf): Evaluator {
  evaluator.hasBlendModes = () => false;
  evaluator.handleSMask = () => Promise.resolve();
  const gradients = new Map<unknown, Gradient>();
  evaluator.parseShading = (request) => {
    const gradient = gradients.get(request.shading) ?? gradientOf(request, evaluator);
    gradients.set(request.shading, gradient);
    return gradient;
  };
  evaluator.handleText = (text, { font }) =>
    typeof text === 'string' ? font.charsToGlyphs(text) : glyphsOfRow(text, font);
  evaluator.handleSetFont = async function (
    resources,
    operands,
    reference,
    _list,
    task,
    state,
    ...rest
  ) {
    const name = operands?.[0]?.name ?? null;
    const loaded = await this.loadFont(name, reference, resources, task, ...rest);
    state.font = loaded.font;
    return faceOf(loaded);
  };
  evaluator.buildPaintImageXObject = async (request) => {
    const { image, resources, operatorList } = request;
    const layer = image.dict.has('OC')
      ? await evaluator.parseMarkedContentProps(image.dict.get('OC'), resources)
      : undefined;
    const operator = (await isSolidStencil(image))
      ? OPS.paintSolidColorImageMask
      : OPS.paintImageXObject;
    operatorList.addImageOps(operator, [pictureOf(request, evaluator, pdf.pixels)], layer);
  };
  return evaluator;
}

function glyphsOfRow(row: GlyphRow, font: ParsedFont): (Glyph | LineMove)[] {
  const glyphs: (Glyph | LineMove)[] = [];
  for (const piece of row) {
    if (typeof piece !== 'string') glyphs.push(piece);
    else for (const glyph of font.charsToGlyphs(piece)) glyphs.push(glyph);
  }
  return glyphs;
}
