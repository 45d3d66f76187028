import { PDFDocument, StandardFonts } from '@cantoo/pdf-lib';

export const A4 = { width: 595, height: 842 };
const MARGIN = 60;
const FONT_SIZE = 11;
const LINE_PITCH = 14;
const PARAGRAPH_GAP = 8;

/**
 * The bytes of a PDF with one page for each argument. A page is an array of paragraphs, which are
 * wrapped, or a function that is given a `TestPage` to draw on.
 */
export async function makePdf(...pages) {
  return (await buildPdf(...pages)).save();
}

/** As `makePdf`, but gives pdf-lib's document, to be changed or encrypted before it is saved. */
export async function buildPdf(...pages) {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const fonts = {
    regular: await pdf.embedFont(StandardFonts.Helvetica),
    bold: await pdf.embedFont(StandardFonts.HelveticaBold),
  };
  for (const content of pages) {
    const page = new TestPage(pdf, fonts);
    if (typeof content === 'function') await content(page);
    else for (const paragraph of content) page.paragraph(paragraph);
  }
  return pdf;
}

/** Places are in points from the top left, and the `y` of text is its baseline. */
class TestPage {
  /** The baseline of the next paragraph. */
  y = 120;

  constructor(pdf, fonts) {
    this.pdf = pdf;
    this.fonts = fonts;
    this.page = pdf.addPage([A4.width, A4.height]);
  }

  /** Draws one line, and returns its box. Other options go to pdf-lib's `drawText`. */
  text(text, { x = MARGIN, y = this.y, size = FONT_SIZE, bold = false, ...options } = {}) {
    const font = bold ? this.fonts.bold : this.fonts.regular;
    this.page.drawText(text, { x, y: A4.height - y, size, font, ...options });
    const widths = [...text].map((letter) => font.widthOfTextAtSize(letter, size));
    return { x, y: y - 0.8 * size, width: widths.reduce((a, b) => a + b, 0), height: size };
  }

  /** Draws wrapped text under the last paragraph, and returns the box of each line. */
  paragraph(text, { x = MARGIN, width = A4.width - MARGIN - x, ...options } = {}) {
    const font = options.bold ? this.fonts.bold : this.fonts.regular;
    const fits = (line) => font.widthOfTextAtSize(line, options.size ?? FONT_SIZE) <= width;
    const boxes = text
      .split('\n')
      .flatMap((line) => wrap(line, fits))
      .map((line, at) => this.text(line, { x, y: this.y + at * LINE_PITCH, ...options }));
    this.y += boxes.length * LINE_PITCH + PARAGRAPH_GAP;
    return boxes;
  }

  /** A rectangle, black unless the options for pdf-lib's `drawRectangle` say otherwise. */
  box(box, options = {}) {
    this.page.drawRectangle({ ...this.place(box), ...options });
  }

  line(x0, y0, x1, y1, options = {}) {
    const [start, end] = [
      { x: x0, y: A4.height - y0 },
      { x: x1, y: A4.height - y1 },
    ];
    this.page.drawLine({ start, end, thickness: 0.7, ...options });
  }

  /** Adds an annotation over the box, such as `{ Subtype: 'StrikeOut' }`. */
  annotate(box, entries) {
    const { x, y, width, height } = this.place(box);
    const { context } = this.pdf;
    const annotation = context.obj({
      Type: 'Annot',
      Rect: [x, y, x + width, y + height],
      ...entries,
    });
    this.page.node.addAnnot(context.register(annotation));
  }

  /** The box in pdf-lib's coordinates, for form fields and images. */
  place({ x, y, width, height }) {
    return { x, y: A4.height - y - height, width, height };
  }
}

function wrap(text, fits) {
  const lines = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
