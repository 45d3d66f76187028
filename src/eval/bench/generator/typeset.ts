import { PageSizes, PDFDocument, StandardFonts, type PDFFont, type PDFPage } from '@cantoo/pdf-lib';
import type { GeneratedLease, DraftSection } from './draft';
import type { Random } from './random';

interface Paragraph {
  /** Bold words that the paragraph starts with. */
  lead?: string;
  text?: string;
  startsPage?: boolean;
}

const TYPEFACES = [
  { regular: StandardFonts.TimesRoman, bold: StandardFonts.TimesRomanBold, size: 12 },
  { regular: StandardFonts.TimesRoman, bold: StandardFonts.TimesRomanBold, size: 11 },
  { regular: StandardFonts.Helvetica, bold: StandardFonts.HelveticaBold, size: 10.5 },
];

/** Ways to head and number a section. */
const NUMBERINGS: ((section: DraftSection, number: number) => Paragraph[])[] = [
  ({ heading, paragraphs }, number) => [
    { lead: `${number}. ${heading}` },
    ...paragraphs.map((text, at) => ({ text: `${number}.${at + 1} ${text}` })),
  ],
  ({ heading, paragraphs }, number) => [
    { lead: `Section ${number}. ${heading}` },
    ...paragraphs.map((text, at) => ({
      text: paragraphs.length > 1 ? `(${String.fromCharCode(97 + at)}) ${text}` : text,
    })),
  ],
  ({ heading, paragraphs }, number) => [
    { lead: `${number}. ${heading.toUpperCase()}.`, text: paragraphs[0] },
    ...paragraphs.slice(1).map((text) => ({ text })),
  ],
  ({ heading, paragraphs }) => [
    { lead: heading.toUpperCase() },
    ...paragraphs.map((text) => ({ text })),
  ],
];

const [PAGE_WIDTH, PAGE_HEIGHT] = PageSizes.Letter;
const MARGIN = 72;
const LEADING = 1.35;
const FOOTER_SIZE = 8;

export async function typeset(draft: GeneratedLease, random: Random): Promise<Uint8Array> {
  // With no dates in it, the same draft always gives the same bytes.
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const { regular, bold, size } = random.pick(TYPEFACES);
  const fonts = { regular: await pdf.embedFont(regular), bold: await pdf.embedFont(bold) };
  const numbering = random.pick(NUMBERINGS);
  const paragraphs: Paragraph[] = [
    { lead: draft.title.toUpperCase() },
    { text: draft.opening },
    ...draft.sections.flatMap((section, at) => numbering(section, at + 1)),
    { lead: 'SIGNATURES' },
    { text: draft.signing },
    ...(draft.addendum.length > 0 ? [{ lead: 'ADDENDUM', startsPage: true }] : []),
    ...draft.addendum.map((text) => ({ text })),
  ];
  const column = new TextColumn(pdf, fonts, size);
  for (const paragraph of paragraphs) column.add(paragraph);
  for (const [at, page] of pdf.getPages().entries()) {
    const footer = `${draft.title} (fictional sample) – Page ${at + 1} of ${pdf.getPageCount()}`;
    page.drawText(footer, { x: MARGIN, y: MARGIN / 2, font: fonts.regular, size: FOOTER_SIZE });
  }
  return pdf.save({ useObjectStreams: false, objectsPerTick: Infinity });
}

/** Flows paragraphs down the pages. */
class TextColumn {
  private page: PDFPage;
  private x = MARGIN;
  private y = PAGE_HEIGHT - MARGIN;

  constructor(
    private readonly pdf: PDFDocument,
    private readonly fonts: { regular: PDFFont; bold: PDFFont },
    private readonly size: number,
  ) {
    this.page = pdf.addPage(PageSizes.Letter);
  }

  add({ lead, text, startsPage }: Paragraph): void {
    const strandsHeading = !text && this.y < MARGIN + 3 * LEADING * this.size;
    if (startsPage || strandsHeading) this.turnPage();
    if (lead) this.write(lead, this.fonts.bold);
    if (text) this.write(text, this.fonts.regular);
    this.moveDown(1.5);
  }

  private write(text: string, font: PDFFont): void {
    let line = '';
    let width = 0;
    const draw = (): void => {
      // Pages are turned late, so that the last one is never empty.
      if (this.y < MARGIN) this.turnPage();
      this.page.setFont(font);
      this.page.drawText(line.trimEnd(), { x: this.x, y: this.y, size: this.size });
    };
    for (const word of text.split(/(?<= )/)) {
      const wordWidth = widthOf(word, font) * this.size;
      if (this.x + width + wordWidth > PAGE_WIDTH - MARGIN) {
        draw();
        this.moveDown(1);
        [line, width] = ['', 0];
      }
      line += word;
      width += wordWidth;
    }
    draw();
    this.x += width + widthOf(' ', font) * this.size;
  }

  private moveDown(lines: number): void {
    this.x = MARGIN;
    this.y -= lines * LEADING * this.size;
  }

  private turnPage(): void {
    this.page = this.pdf.addPage(PageSizes.Letter);
    this.y = PAGE_HEIGHT - MARGIN;
  }
}

const characterWidths = new Map<string, number>();

/** Character by character, because pdf-lib measures with kerning and draws without. */
function widthOf(text: string, font: PDFFont): number {
  let width = 0;
  for (const character of text) {
    const key = font.name + character;
    const known = characterWidths.get(key) ?? font.widthOfTextAtSize(character, 1);
    characterWidths.set(key, known);
    width += known;
  }
  return width;
}
