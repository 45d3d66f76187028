import type { Annotation, Matrix } from 'pdfjs-core';
import { boxOfPoints, heightOf, widthOf } from '../boxes';
import type { Box, PageContent, TextRun } from '../page-content';
import { plainRun } from '../plain-run';
import { lineBetween, type DrawnLine } from './lines-drawn';
import { apply, cornersOf } from './matrix';
import type { Painting } from './painting';

type AnnotationData = Annotation['data'];

/** What a page's annotations say beyond what they paint. */
interface Annotated extends Pick<PageContent, 'tickBoxes' | 'signatures'> {
  /** The ids of tick box fields, whose own painting is of no interest. */
  tickBoxIds: Set<string | undefined>;
  /** The ids of all form fields. */
  fieldIds: Set<string | undefined>;
  strikes: DrawnLine[];
  /** Values that a viewer shows although the file has no appearance for them. */
  unpainted: TextRun[];
}

const USUAL_FONT_SIZE = 10;
const LINE_PITCH = 1.2;
const AVERAGE_GLYPH_WIDTH = 0.5;

export function readAnnotations(all: Annotation[], display: Matrix, painting: Painting): Annotated {
  const annotations = all.filter((annotation) => annotation.mustBeViewed()).map(({ data }) => data);
  const boxOf = ({ rect }: AnnotationData): Box =>
    boxOfPoints(cornersOf(rect ?? [0, 0, 0, 0], display));
  const withText = new Set(painting.runs.map(({ annotation }) => annotation));
  const withPaint = new Set(painting.paints.map(({ annotation }) => annotation));
  const isSignature = ({ id, subtype, fieldType }: AnnotationData): boolean =>
    (subtype === 'Ink' || subtype === 'Stamp' || fieldType === 'Sig') &&
    (withText.has(id) || withPaint.has(id));
  const tickBoxes = annotations.filter(({ checkBox, radioButton }) => checkBox || radioButton);
  return {
    tickBoxIds: new Set(tickBoxes.map(({ id }) => id)),
    fieldIds: new Set(annotations.filter(({ fieldType }) => fieldType).map(({ id }) => id)),
    tickBoxes: tickBoxes.map((data) => ({ box: boxOf(data), ticked: isTicked(data) })),
    signatures: annotations.filter(isSignature).map(boxOf),
    strikes: annotations.flatMap((data) => strikesOf(data, display)),
    unpainted: all
      .filter(({ appearance, data }) => !appearance && !withText.has(data.id))
      .filter((annotation) => annotation.mustBeViewed())
      .flatMap(({ data }) => runsOfValue(data, boxOf(data))),
  };
}

function isTicked({ checkBox, fieldValue, exportValue, buttonValue }: AnnotationData): boolean {
  if (!fieldValue || fieldValue === 'Off') return false;
  return fieldValue === (checkBox ? (exportValue ?? fieldValue) : buttonValue);
}

function strikesOf({ subtype, quadPoints: corners }: AnnotationData, display: Matrix): DrawnLine[] {
  if (subtype !== 'StrikeOut' || !corners) return [];
  const lines: DrawnLine[] = [];
  for (let at = 0; at < corners.length; at += 8) {
    const { left, top, right, bottom } = boxOfPoints(corners.slice(at, at + 8));
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const across = [...apply(display, left, y), ...apply(display, right, y)] as const;
    const down = [...apply(display, x, top), ...apply(display, x, bottom)] as const;
    // Only the one that runs along the text will strike it.
    lines.push(lineBetween([...across], 0), lineBetween([...down], 0));
  }
  return lines;
}

function runsOfValue(data: AnnotationData, box: Box): TextRun[] {
  const lines = linesOfValue(data);
  const wanted = data.defaultAppearanceData?.fontSize || USUAL_FONT_SIZE;
  const size = Math.min(wanted, heightOf(box) / lines.length);
  const pitch = Math.min(LINE_PITCH * size, heightOf(box) / lines.length);
  const isOneLineField = data.subtype === 'Widget' && lines.length === 1;
  const first = box.top + (isOneLineField ? (heightOf(box) - size) / 2 : 0);
  return lines.map((line, index) => {
    const top = first + index * pitch;
    const width = Math.min(widthOf(box), AVERAGE_GLYPH_WIDTH * size * line.length);
    return plainRun(line, { left: box.left, top, right: box.left + width, bottom: top + size });
  });
}

function linesOfValue(data: AnnotationData): string[] {
  if (data.subtype === 'FreeText') return data.textContent ?? [];
  if (data.password || (data.fieldType !== 'Tx' && data.fieldType !== 'Ch')) return [];
  return [data.fieldValue]
    .flat()
    .flatMap((value) => (typeof value === 'string' && value ? value.split(/\r\n?|\n/) : []));
}
