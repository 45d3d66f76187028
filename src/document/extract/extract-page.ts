import type { PdfPage } from 'pdfjs-core';
import { logError } from '../../runtime/log';
import { boxOfPoints, holdsCentreOf } from '../boxes';
import { splitByConcealment } from '../concealments';
import type { Box, PageContent, TextRun } from '../page-content';
import { readAnnotations } from './annotations';
import { blackBoxes, colourPatches, outlines, scribbles } from './drawings';
import { withWholeFrames } from './frames';
import { linesDrawn, rulesAmong } from './lines-drawn';
import { drawnBullets, drawnTickBoxes } from './list-marks';
import { cornersOf, displayMatrix } from './matrix';
import type { OpenPdf } from './open-pdf';
import { runOperators } from './operators';
import { markOvertyped } from './overtyping';
import { Painter } from './painter';
import type { Paint } from './painting';
import { markStruck } from './strikes';
import { findUnseen } from './visibility';

const LETTER_PAPER = { width: 612, height: 792 };

/** What is painted on a page. A page that cannot be parsed comes back `unread`, with its problem. */
export async function extractPage(pdf: OpenPdf, number: number): Promise<PageContent> {
  try {
    return await readPage(pdf, await pdf.parser.getPage(number - 1), number);
  } catch (error) {
    logError('parse a page', error);
    const nothing = { runs: [], images: [], outlines: [], rules: [], tickBoxes: [] };
    const unread = { reading: 'unread', problem: 'it is damaged' } as const;
    return { number, ...LETTER_PAPER, ...unread, ...nothing, blackBoxes: [], signatures: [] };
  }
}

async function readPage(pdf: OpenPdf, page: PdfPage, number: number): Promise<PageContent> {
  const display = displayMatrix(page);
  const bounds = boxOfPoints(cornersOf(page.view, display));
  const { painting, follow } = new Painter(display, bounds, pdf.hiddenLayers);
  const isWhole = (await runOperators(pdf, page, follow)) && !painting.lostText;

  const annotated = readAnnotations(await page._parsedAnnotations, display, painting);
  const isWanted = (item: { annotation: string | undefined }): boolean =>
    !annotated.tickBoxIds.has(item.annotation);
  const paints = painting.paints.filter(isWanted);
  const painted = painting.runs.filter((each) => isWanted(each) && each.run.glyphs.length > 0);
  await colourPatches(paints);
  const unseen = await findUnseen({ ...painting, paints, runs: painted });
  // The two parsers may each make up a field's look, so only a mask, which is the file's, is checked.
  for (const { run, annotation } of painted) {
    if (annotated.fieldIds.has(annotation) && run.mayBe !== 'transparent') delete run.mayBe;
  }
  markOvertyped(painted, unseen);
  const images = paints.filter(({ image }) => image);
  const drawings = withWholeFrames(paints);
  const lines = linesDrawn(paints);
  markStruck(painted, [...lines, ...annotated.strikes], unseen);
  const runs = painted
    .flatMap((each) => splitByConcealment(each.run, unseen.get(each)))
    .concat(annotated.unpainted);

  return {
    number,
    width: bounds.right,
    height: bounds.bottom,
    ...readingOf(runs, isWhole),
    runs: runs.concat(drawnBullets(paints, runs)).map(packed),
    images: images.map(({ box }) => box),
    imagesKey: keyOf(images, bounds),
    outlines: outlines(paints),
    rules: rulesAmong(lines),
    tickBoxes: withoutRepeats([...annotated.tickBoxes, ...drawnTickBoxes(drawings)]),
    blackBoxes: blackBoxes(drawings, runs),
    signatures: annotated.signatures,
    scribbles: scribbles(paints),
  };
}

/** It takes a third of the room, and passes between threads as one block. */
function packed(run: TextRun): TextRun {
  const { glyphs, codes, boxes } = run;
  return { ...run, glyphs: glyphs.slice(), codes: codes.slice(), boxes: new Float32Array(boxes) };
}

function keyOf(images: Paint[], page: Box): string | undefined {
  if (!images.every(({ image }) => image?.picture.id)) return undefined;
  const placed = images.map(({ image, box, ink }) => [image?.picture.id, image?.matrix, box, ink]);
  return JSON.stringify([page, placed]);
}

function readingOf(runs: TextRun[], isWhole: boolean): Pick<PageContent, 'reading' | 'problem'> {
  if (isWhole) return { reading: runs.length > 0 ? 'text' : 'blank' };
  if (runs.length === 0) return { reading: 'unread', problem: 'it is damaged' };
  return { reading: 'text', problem: 'a part of it is damaged' };
}

/** A field often stands on a drawn square, and a square may be drawn twice. The first counts. */
function withoutRepeats(tickBoxes: PageContent['tickBoxes']): PageContent['tickBoxes'] {
  const kept: PageContent['tickBoxes'] = [];
  for (const tickBox of tickBoxes) {
    if (!kept.some(({ box }) => holdsCentreOf(box, tickBox.box))) kept.push(tickBox);
  }
  return kept;
}
