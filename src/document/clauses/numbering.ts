import type { Label, Reading } from './labels';

/** A label that later ones may still stand under. */
export interface Level {
  label: Label;
  reading: Reading;
  indent: number;
}

/** Where a label goes: under the first `depth` of the open levels. */
export interface Placement {
  depth: number;
  reading: Reading;
}

/** In points. */
const INDENTED = 8;
/** A list may lose a few of its numbers to amendments. */
const LONGEST_SKIP = 3;

/** Where the label belongs, or `undefined` where it is only a figure that starts a paragraph. */
export function placeLabel(
  levels: readonly Level[],
  label: Label,
  indent: number,
  next: Label | undefined,
): Placement | undefined {
  const [reading] = label.readings;
  if (label.kind === 'attachment') return { depth: 0, reading };
  if (label.kind === 'item') return placeItem(levels, label, indent, next);
  const sibling = levels.findLastIndex((level) => level.reading.style === reading.style);
  if (label.kind === 'bullet') return { depth: sibling < 0 ? levels.length : sibling, reading };
  if (label.kind === 'division')
    return { depth: sibling < 0 ? depthOfNamed(levels) : sibling, reading };
  if (reading.style !== 'decimal 1') return { depth: depthOfDotted(levels, label), reading };
  return placeWholeNumber(levels, label, indent, next);
}

/** How many of the levels are schedules, parts and articles. */
function depthOfNamed(levels: readonly Level[]): number {
  return (
    levels.findLastIndex(({ label }) => label.kind === 'attachment' || label.kind === 'division') +
    1
  );
}

/** "4.2.1" stands under "4.2", or "4", or failing those the open article. */
function depthOfDotted(levels: readonly Level[], { number }: Label): number {
  const parent = levels.findLastIndex(
    ({ label }) =>
      label.kind === 'decimal' && number.startsWith(`${label.number.replace(/\.0+$/, '')}.`),
  );
  return parent < 0 ? depthOfNamed(levels) : parent + 1;
}

function placeWholeNumber(
  levels: readonly Level[],
  label: Label,
  indent: number,
  next: Label | undefined,
): Placement | undefined {
  const [reading] = label.readings;
  const leadsOn = next?.number.startsWith(`${label.number}.`) === true;
  const sibling =
    findSibling(levels, reading, indent, 1) ?? findSibling(levels, reading, indent, LONGEST_SKIP);
  if (sibling !== undefined && !leadsOn) return { depth: sibling, reading };
  const outermost = levels.findIndex((level) => level.label.kind === 'decimal');
  const owner = levels[outermost];
  const isInnerList =
    reading.position === 1 &&
    !leadsOn &&
    owner &&
    indent > owner.indent - INDENTED &&
    !/^\p{L}/u.test(label.number);
  if (isInnerList) return { depth: levels.length, reading };

  const isFollowed =
    next?.readings[0].style === reading.style && next.readings[0].position === reading.position + 1;
  const hasStop = label.length > label.number.length;
  const followsDotted = parseInt(owner?.label.number ?? '') + 1 === reading.position;
  const isPlausible = hasStop || leadsOn || isFollowed || followsDotted || reading.position === 1;
  if (!isPlausible) return undefined;
  const underCapital = levels.findLastIndex(
    (level) =>
      /^(roman|letter) A\.$/.test(level.reading.style) && reading.position === 1 && !leadsOn,
  );
  return { depth: Math.max(depthOfNamed(levels), underCapital + 1), reading };
}

function placeItem(
  levels: readonly Level[],
  label: Label,
  indent: number,
  next: Label | undefined,
): Placement {
  const first = label.readings.find(({ position }) => position === 1);
  const isSecondNext = next?.readings.some(
    ({ style, position }) => style === first?.style && position === 2,
  );
  // After "(h)", an "(i)" that "(ii)" follows starts a list of its own.
  const readings = first && isSecondNext ? [first] : label.readings;
  for (const skip of first ? [1] : [1, LONGEST_SKIP]) {
    for (const reading of readings.toReversed()) {
      const depth = findSibling(levels, reading, indent, skip);
      if (depth !== undefined) return { depth, reading };
    }
  }
  const reading = first ?? label.readings.reduce((a, b) => (b.position < a.position ? b : a));
  const alike = levels.findLastIndex((level) => level.reading.style === reading.style);
  const isNested = first && indent > (levels[alike]?.indent ?? 0) + INDENTED;
  const underList = levels.findLastIndex((level) => level.label.kind !== 'bullet') + 1;
  return { depth: alike < 0 || isNested ? underList : alike, reading };
}

/** The open level that the reading counts on from. Of several, the one whose indent is nearest. */
function findSibling(
  levels: readonly Level[],
  reading: Reading,
  indent: number,
  longestStep: number,
): number | undefined {
  const distance = (depth: number): number => Math.abs((levels[depth]?.indent ?? 0) - indent);
  const depths = levels.flatMap(({ reading: { style, position } }, depth) => {
    const step = reading.position - position;
    return style === reading.style && step >= 1 && step <= longestStep ? depth : [];
  });
  return depths.reverse().sort((a, b) => distance(a) - distance(b))[0];
}

/** How the innermost level is cited: "1.9(b)", "Article IV(a)", "Schedule 2, 3". */
export function citationOf(levels: readonly Level[]): string {
  if (levels.at(-1)?.label.kind === 'bullet') return '';
  let attachment = '';
  let citation = '';
  let outer: Label | undefined;
  for (const { label, reading } of levels) {
    const { kind, number } = label;
    const isInnerList =
      reading.style === 'decimal 1' && (outer?.kind === 'decimal' || outer?.kind === 'item');
    if (kind === 'attachment') attachment = number;
    else if (kind === 'item' || isInnerList)
      citation += citation && !number.startsWith('(') ? `(${number})` : number;
    else if (kind !== 'bullet') citation = number;
    outer = label;
  }
  return [attachment, citation].filter(Boolean).join(', ');
}
