import type { ClauseLabel, LabelSense } from './labels';

/** A label that later ones may still stand under. */
export interface OpenLevel {
  label: ClauseLabel;
  reading: LabelSense;
  indent: number;
  isHeading: boolean;
}

interface LabelContext {
  indent: number;
  /** The paragraph before ends in a colon. */
  isLedIn: boolean;
  next: ClauseLabel | undefined;
  /** What the numbers of the whole paper say of it. */
  counts?: 'on' | 'inside';
}

/** Where a label goes: under the first `depth` of the open levels. */
interface Placement {
  depth: number;
  reading: LabelSense;
}

type Levels = readonly OpenLevel[];

/** In points. */
const INDENTED = 8;
/** A list may lose a few of its numbers to amendments. */
const LONGEST_SKIP = 3;
const DEEPEST = 12;
const WHOLE_NUMBER = 'decimal 1';
const CAPITAL_AND_STOP = /^(?:roman|letter) A\.$/;

/** Where the label belongs, or `undefined` where it is only a figure that starts a paragraph. */
export function placeLabel(
  levels: Levels,
  label: ClauseLabel,
  context: LabelContext,
): Placement | undefined {
  const placement = place(levels, label, context);
  return placement && { ...placement, depth: Math.min(placement.depth, DEEPEST) };
}

function place(levels: Levels, label: ClauseLabel, context: LabelContext): Placement | undefined {
  const [reading] = label.readings;
  const alike = levels.findLastIndex((level) => level.reading.style === reading.style);
  switch (label.kind) {
    case 'attachment':
      return { depth: 0, reading };
    case 'division':
      return { depth: alike < 0 ? depthOfNamed(levels) : alike, reading };
    case 'bullet':
      return { depth: alike < 0 ? levels.length : alike, reading };
    case 'item':
      return placeItem(levels, label, context);
    case 'decimal':
      if (reading.style === WHOLE_NUMBER) return placeWholeNumber(levels, label, context);
      return { depth: depthOfDotted(levels, label), reading };
  }
}

/** How many of the levels are schedules, parts and articles. */
function depthOfNamed(levels: Levels): number {
  return (
    levels.findLastIndex(({ label }) => label.kind === 'attachment' || label.kind === 'division') +
    1
  );
}

/** "4.2.1" stands under "4.2", or "4", or failing those the open article. */
function depthOfDotted(levels: Levels, { number }: ClauseLabel): number {
  const parent = levels.findLastIndex(
    ({ label }) =>
      label.kind === 'decimal' && number.startsWith(`${label.number.replace(/\.0+$/, '')}.`),
  );
  return parent < 0 ? depthOfNamed(levels) : parent + 1;
}

function placeWholeNumber(
  levels: Levels,
  label: ClauseLabel,
  context: LabelContext,
): Placement | undefined {
  const { indent, isLedIn, next, counts } = context;
  const [reading] = label.readings;
  if (counts === 'inside') {
    const list = reading.position > 1 ? findSibling(levels, reading, indent, 1) : undefined;
    return { depth: list ?? levels.length, reading };
  }
  const leadsOn = next?.number.startsWith(`${label.number}.`) === true;
  const sibling =
    findSibling(levels, reading, indent, 1) ?? findSibling(levels, reading, indent, LONGEST_SKIP);
  if (sibling !== undefined && !leadsOn) return { depth: sibling, reading };

  const outermost = levels.find((level) => level.label.kind === 'decimal');
  const startsList = reading.position === 1 && !leadsOn;
  if (startsList && outermost && (isLedIn || indent > outermost.indent + INDENTED)) {
    return { depth: levels.length, reading };
  }
  const hasStop = label.length > label.number.length;
  const follows =
    counts === 'on' || parseInt(outermost?.label.number ?? '') + 1 === reading.position;
  if (!(hasStop || leadsOn || follows || reading.position === 1 || isFollowed(reading, next))) {
    return undefined;
  }
  const capital = levels.findLastIndex(
    (level) => startsList && level.isHeading && CAPITAL_AND_STOP.test(level.reading.style),
  );
  return { depth: Math.max(depthOfNamed(levels), capital + 1), reading };
}

function placeItem(
  levels: Levels,
  label: ClauseLabel,
  { indent, next }: LabelContext,
): Placement | undefined {
  const first = label.readings.find(({ position }) => position === 1);
  // After "(h)", an "(i)" that "(ii)" follows starts a list of its own.
  const readings = first && isFollowed(first, next) ? [first] : label.readings;
  for (const skip of first ? [1] : [1, LONGEST_SKIP]) {
    for (const reading of readings.toReversed()) {
      const depth = findSibling(levels, reading, indent, skip);
      if (depth !== undefined) return { depth, reading };
    }
  }
  const reading = first ?? label.readings.reduce((a, b) => (b.position < a.position ? b : a));
  const alike = levels.findLastIndex((level) => level.reading.style === reading.style);
  const isInitial = CAPITAL_AND_STOP.test(reading.style) && !first && !isFollowed(reading, next);
  if (isInitial) return undefined;
  const isNested = first && indent > (levels[alike]?.indent ?? 0) + INDENTED;
  const underList = levels.findLastIndex((level) => level.label.kind !== 'bullet') + 1;
  return { depth: alike < 0 || isNested ? underList : alike, reading };
}

function isFollowed({ style, position }: LabelSense, next: ClauseLabel | undefined): boolean {
  return !!next?.readings.some((other) => other.style === style && other.position === position + 1);
}

/** The open level that the reading counts on from. Of several, the one whose indent is nearest. */
function findSibling(
  levels: Levels,
  reading: LabelSense,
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
export function citationOf(levels: Levels): string {
  if (levels.at(-1)?.label.kind === 'bullet') return '';
  let attachment = '';
  let citation = '';
  let outer: ClauseLabel['kind'] | undefined;
  for (const { label, reading } of levels) {
    const { kind, number } = label;
    const isInnerList = reading.style === WHOLE_NUMBER && (outer === 'decimal' || outer === 'item');
    const bracketed = citation && !number.startsWith('(') ? `(${number})` : number;
    if (kind === 'attachment') attachment = number;
    else if (kind === 'item' || isInnerList) citation += bracketed;
    else if (kind !== 'bullet') citation = number;
    outer = kind;
  }
  return [attachment, citation].filter(Boolean).join(', ');
}
